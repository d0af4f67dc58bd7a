import type { JSX } from 'preact';
import type { App } from '../../app';
import { isJoined, type Session } from '../../session';
import { FailureScreen, LoadingScreen } from '../covers';
import { MENUS, PHOTO_PANEL } from '../lazy-menus';
import { TOGETHER } from '../together/lazy';
import { useLazy } from '../use-lazy';
import { useStore } from '../use-store';
import { Banners } from './banners';
import { FirstRunHint, StartPrompt } from './controls-hint';
import { HotbarView } from './hotbar-view';

export function Hud({ app, session }: { app: App; session: Session }): JSX.Element {
  const { loading, failure } = useStore(session.world.status);
  const { mode, showsDebug, hidesHud } = useStore(session.state);
  const { look, panel } = useStore(session.photoMode);
  const { kind } = useStore(app.devices);
  // Without its menu, a mode would have no way out.
  const giveUp = (instead: 'ready' | 'pause') => (error: Error) => {
    app.notices.say(error.message);
    session.state.update({ mode: instead, showsDebug: false });
  };
  // They are fetched ahead, once the world shows. Whoever opens one is told of a failure.
  useLazy(MENUS, loading === null, () => {});
  const menus = useLazy(
    MENUS,
    showsDebug ||
      ['pause', 'inventory', 'map', 'command', 'chat'].includes(mode) ||
      (mode === 'playing' && kind === 'touch'),
    giveUp('ready'),
  );
  const photo = useLazy(PHOTO_PANEL, mode === 'photo', giveUp('pause'));
  const together = useLazy(TOGETHER, isJoined(session), giveUp('ready'));
  const joined = isJoined(session) && together && <together.TogetherHud session={session} />;
  if (failure) {
    return (
      <FailureScreen message={failure}>
        {session.save && <button onClick={() => session.report(session.exportWorld())}>Export the world</button>}
        <button onClick={() => location.reload()}>Reload</button>
      </FailureScreen>
    );
  }
  if (loading !== null) {
    return (
      <>
        <LoadingScreen
          share={loading}
          label={session.record.source ? 'Lighting the blocks' : undefined}
          onCancel={() => void app.quit(session)}
        />
        <Banners app={app} session={session} />
      </>
    );
  }
  const isPlaying = mode === 'playing';
  return (
    <>
      {!hidesHud && isPlaying && <div class="crosshair" />}
      {!hidesHud && showsDebug && menus && <menus.DebugPanel session={session} />}
      {!hidesHud && !['inventory', 'pause', 'photo'].includes(mode) && <HotbarView session={session} />}
      {!hidesHud && isPlaying && <FirstRunHint session={session} />}
      {isPlaying && kind === 'touch' && menus && (
        <menus.TouchControls
          board={app.devices.board}
          offersMap={!session.record.source}
          offersChat={Boolean(joined)}
          offersUndo={session.mayBuild}
        />
      )}
      {mode === 'ready' && !hidesHud && <StartPrompt session={session} />}
      {mode === 'pause' && menus && <menus.PauseMenu app={app} session={session} />}
      {mode === 'inventory' && menus && <menus.Inventory session={session} />}
      {mode === 'photo' && look && photo && <photo.PhotoPanel session={session} look={look} />}
      {panel?.isOpen && <span class="room-for-panel" />}
      {mode === 'map' && menus && <menus.MapScreen session={session} />}
      {joined}
      {(mode === 'command' || mode === 'chat') && !joined && menus && <menus.CommandLine session={session} />}
      {hidesHud && mode !== 'photo' && <span class="hides-notices" />}
      <Banners app={app} session={session} />
    </>
  );
}
