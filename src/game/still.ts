import { InputError } from '../core/input-error';
import type { StartHost } from '../protocol/host-messages';
import { resolveSettings } from '../protocol/settings';
import type { Stats } from '../protocol/stats';
import type { StillRequest } from '../protocol/still';
import { JITTER_COUNT } from '../render/frame/frame-state';
import type { Display } from './display';
import { Viewer } from './viewer';

/** Draws one settled frame. No clock runs and no history is kept, so the same request gives the same pixels. */
export async function renderStill(
  display: Display,
  request: StillRequest,
  startHost: StartHost,
): Promise<{ pngDataUrl: string; stats: Stats }> {
  const { launch, width, height, seconds, edits } = request;
  const settings = resolveSettings(launch.preset ?? 'high', launch.settings);
  const viewer = await Viewer.open(display, startHost, launch, settings);
  try {
    if (!display.resize(width, height))
      throw new InputError(`this GPU cannot draw at ${width}x${height}; give a smaller --size`);
    viewer.scene.animationSeconds = seconds;
    if (edits) await viewer.edit(edits);
    viewer.follow(viewer.scene.camera);
    await viewer.loadAll();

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
