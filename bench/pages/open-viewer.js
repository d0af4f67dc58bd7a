import { startHost } from '../../src/apps/web/start-host';
import { HostClient } from '../../src/game/host-client';
import { ColumnMemory } from '../../src/game/saves/column-memory';
import { Viewer } from '../../src/game/viewer';
import { parseLaunch, worldOptionsOf } from '../../src/protocol/launch';
import { resolveSettings } from '../../src/protocol/settings';

/** The world that the page's link names, wholly loaded, with no game or frame loop round it. */
export async function openViewer(display) {
  const launch = parseLaunch(Object.fromEntries(new URLSearchParams(location.search)));
  const world = worldOptionsOf(launch.world);
  display.resize(innerWidth, innerHeight);
  const host = new HostClient(startHost, { world, standsStill: true }, new ColumnMemory());
  const viewer = await Viewer.open(display, host, resolveSettings(launch.preset, launch.settings), launch);
  viewer.follow(viewer.scene.camera);
  await viewer.loadAll();
  return { viewer, world };
}
