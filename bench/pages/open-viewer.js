import { registerPageContent } from '../../src/apps/web/page-content';
import { startHost } from '../../src/apps/web/start-host';
import { lookDirection } from '../../src/core/camera';
import { HostClient } from '../../src/client/world/host-client';
import { ColumnMemory } from '../../src/client/saves/column-memory';
import { Viewer } from '../../src/client/view/viewer';
import { parseLaunch, worldOptionsOf } from '../../src/client/launch';
import { resolveSettings } from '../../src/render/settings';

const BLOCKS_A_FRAME = 0.07;
const DEGREES_A_FRAME = 0.25;
const FRAME_SECONDS = 1 / 60;

/** The world that the page's link names, wholly loaded, with no game or frame loop round it. */
export async function openViewer(display) {
  registerPageContent();
  const launch = parseLaunch(Object.fromEntries(new URLSearchParams(location.search)));
  const world = worldOptionsOf(launch.world);
  display.resize(innerWidth, innerHeight);
  const host = new HostClient(startHost, { world, simulationDisabled: true }, new ColumnMemory());
  const viewer = await Viewer.open(display, host, resolveSettings(launch.preset, launch.settings), launch);
  viewer.follow(viewer.scene.camera);
  await viewer.loadAll();
  return { viewer, world };
}

/** Draws one frame of a slow walk that turns, under a moving sun. A `pace` of 0 stands still. */
export async function walk(viewer, pace = 1) {
  const { scene, settings } = viewer;
  const { position, yaw, pitch } = scene.camera;
  const ahead = lookDirection(yaw, 0);
  const moved = position.map((value, axis) => value + ahead[axis] * BLOCKS_A_FRAME * pace);
  scene.camera = { position: moved, yaw: yaw + DEGREES_A_FRAME * pace, pitch };
  scene.elapsedSeconds = FRAME_SECONDS;
  scene.animationSeconds += FRAME_SECONDS * pace;
  scene.hours += (24 * FRAME_SECONDS * pace) / settings.dayLength;
  viewer.follow(scene.camera);
  // Waiting for the world makes the frames the same on any machine.
  await viewer.loadAll();
  viewer.draw();
}
