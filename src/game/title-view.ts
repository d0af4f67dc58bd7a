import type { StartHost } from '../protocol/host-messages';
import { worldOptionsOf } from '../client/launch';
import type { Display } from '../client/view/display';
import type { Graphics } from '../client/view/graphics';
import { HostClient } from '../client/world/host-client';
import { LiveView } from '../client/view/live-view';
import { ColumnMemory } from '../client/saves/column-memory';
import { Viewer } from '../client/view/viewer';

const SWAY_DEGREES = 16;
const SWAY_PERIOD_SECONDS = 90;

/** The morning behind the title screen: the default world's spawn, from a camera that slowly looks about. Gives null if it is no longer wanted by the time that it is found. */
export async function openTitleView(
  display: Display,
  startHost: StartHost,
  graphics: Graphics,
  isWanted: () => boolean,
): Promise<LiveView | null> {
  const host = new HostClient(startHost, { world: worldOptionsOf({}), simulationDisabled: true }, new ColumnMemory());
  const [, pose] = await Promise.all([host.shape, host.ask('findView', 'spawn')]);
  // A viewer takes the display over, and by now a world may have it.
  if (!isWanted()) {
    host.stop();
    return null;
  }
  const viewer = await Viewer.open(display, host, graphics.value.settings, { world: {}, settings: {}, ...pose });
  const { scene } = viewer;
  const startMs = performance.now();
  const view = new LiveView(viewer, graphics, (nowMs) => {
    scene.animationSeconds = (nowMs - startMs) / 1000;
    const sway = scene.reducesMotion ? 0 : Math.sin((scene.animationSeconds / SWAY_PERIOD_SECONDS) * Math.PI * 2);
    scene.camera = { ...pose, yaw: pose.yaw + sway * SWAY_DEGREES, pitch: pose.pitch - 4 };
    viewer.follow(scene.camera);
  });
  view.loop.isBehindMenu = true;
  return view;
}
