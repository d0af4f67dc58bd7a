import { type JSX, render } from 'preact';
import type { Session } from '../game/session';
import { DebugPanel } from './debug-panel';
import { HotbarView } from './hotbar-view';
import { Inventory } from './inventory';
import { ClickPrompt, FailureScreen, LoadingScreen } from './notices';
import './style.css';
import { useStore } from './use-store';

function Hud({ session }: { session: Session }): JSX.Element {
  const { hotbar, state } = session.play;
  const { loading, failure } = useStore(session.status);
  const { mode, showsDebug } = useStore(state);
  if (failure) return <FailureScreen message={failure} />;
  if (loading !== null) return <LoadingScreen share={loading} />;
  return (
    <>
      {mode === 'playing' && <div class="crosshair" />}
      {showsDebug && <DebugPanel session={session} />}
      {(mode === 'ready' || mode === 'paused') && <ClickPrompt hasPlayed={mode === 'paused'} />}
      {mode === 'inventory' && <Inventory hotbar={hotbar} onClose={() => session.resume()} />}
      <HotbarView hotbar={hotbar} />
    </>
  );
}

export function showLoading(root: HTMLElement): void {
  render(<LoadingScreen share={0} />, root);
}

export function showHud(root: HTMLElement, session: Session): void {
  render(<Hud session={session} />, root);
}

export function showFailure(root: HTMLElement, message: string): void {
  render(<FailureScreen message={message} />, root);
}
