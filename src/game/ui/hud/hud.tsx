import type { JSX } from 'preact';
import type { App } from '../../app';
import type { Session } from '../../session';
import { FailureScreen, LoadingScreen } from '../covers';
import { CommandLine } from '../menus/command-line';
import { Inventory } from '../menus/inventory';
import { MapScreen } from '../menus/map-screen';
import { PauseMenu } from '../menus/pause-menu';
import { LazyPhotoPanel } from '../menus/photo/lazy-photo-panel';
import { useStore } from '../use-store';
import { Banners } from './banners';
import { FirstRunHint, StartPrompt } from './controls-hint';
import { DebugPanel } from './debug-panel';
import { HotbarView } from './hotbar-view';
import { TouchControls } from './touch-controls';

export function Hud({ app, session }: { app: App; session: Session }): JSX.Element {
  const { loading, failure } = useStore(session.world.status);
  const { mode, showsDebug, hidesHud } = useStore(session.state);
  const { look, panel } = useStore(session.photoMode);
  const { kind } = useStore(app.devices);
  if (failure) {
    return (
      <FailureScreen message={failure}>
        <button onClick={() => session.report(session.exportWorld())}>Export the world</button>
        <button onClick={() => location.reload()}>Reload</button>
      </FailureScreen>
    );
  }
  if (loading !== null) {
    return (
      <>
        <LoadingScreen
          share={loading}
          label={session.save.record.source ? 'Lighting the blocks' : undefined}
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
      {!hidesHud && showsDebug && <DebugPanel session={session} />}
      {!hidesHud && !['inventory', 'pause', 'photo'].includes(mode) && <HotbarView session={session} />}
      {!hidesHud && isPlaying && <FirstRunHint session={session} />}
      {isPlaying && kind === 'touch' && (
        <TouchControls board={app.devices.board} offersMap={!session.save.record.source} />
      )}
      {mode === 'ready' && !hidesHud && <StartPrompt session={session} />}
      {mode === 'pause' && <PauseMenu app={app} session={session} />}
      {mode === 'inventory' && <Inventory session={session} />}
      {mode === 'photo' && look && <LazyPhotoPanel session={session} look={look} />}
      {panel?.isOpen && <span class="room-for-panel" />}
      {mode === 'map' && <MapScreen session={session} />}
      {mode === 'command' && <CommandLine session={session} />}
      {hidesHud && mode !== 'photo' && <span class="hides-notices" />}
      <Banners app={app} session={session} />
    </>
  );
}
