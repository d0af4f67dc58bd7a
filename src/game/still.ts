import { InputError } from '../core/input-error';
import { decodeWorldFile } from '../formats/world-file';
import type { StartHost } from '../protocol/host-messages';
import { worldOptionsOf } from '../protocol/launch';
import { resolveSettings } from '../protocol/settings';
import type { Stats } from '../protocol/stats';
import type { StillRequest } from '../protocol/still';
import { JITTER_COUNT } from '../render/frame/frame-state';
import type { Display } from './display';
import { HostClient } from './host-client';
import { ColumnMemory } from './saves/column-memory';
import { Viewer } from './viewer';

/** Draws one settled frame. No clock runs and no history is kept, so the same request gives the same pixels. */
export async function renderStill(
  display: Display,
  request: StillRequest,
  startHost: StartHost,
): Promise<{ pngDataUrl: string; stats: Stats }> {
  const { launch, width, height, seconds, edits } = request;
  const settings = resolveSettings(launch.preset ?? 'high', launch.settings);
  const file = launch.fileUrl
    ? decodeWorldFile('the file', new Uint8Array(await (await fetch(launch.fileUrl)).arrayBuffer()))
    : undefined;
  const columns = new ColumnMemory(file?.columns);
  const host = new HostClient(startHost, file?.record.options ?? worldOptionsOf(launch.world), columns, true);
  const viewer = await Viewer.open(display, host, settings, launch, file?.record);
  try {
    if (!display.resize(width, height))
      throw new InputError(`this GPU cannot draw at ${width}x${height}; give a smaller --size`);
    viewer.scene.animationSeconds = seconds;
    if (edits) await viewer.edit(edits);
    viewer.follow(viewer.scene.camera);
    await viewer.loadAll();

    if (columns.damage.length > 0)
      throw new InputError(`${columns.damage[0]}; opening the world in the game sets it aside`);

    const frameCount = settings.antialiasing === 'taa' ? JITTER_COUNT : 1;
    viewer.renderer.prepare(settings);
    const start = performance.now();
    for (let frame = 0; frame < frameCount; frame++) {
      viewer.draw(frame > 0);
      viewer.renderer.waitForGpu();
    }
    const stats = viewer.renderer.stats((performance.now() - start) / frameCount);
    if (!display.canDraw)
      throw new InputError('the GPU gave up on the picture; give a smaller --size or a lower --preset');
    return { pngDataUrl: display.canvas.toDataURL('image/png'), stats };
  } finally {
    viewer.close();
  }
}
