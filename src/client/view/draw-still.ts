import { InputError } from '../../core/input-error';
import type { ViewSettings } from '../../render/settings';
import type { Stats } from '../../api/stats';
import type { Viewer } from './viewer';

/** Draws the scene as it is, owing nothing to earlier frames. The picture can be read until this task ends. */
export function drawStill(
  viewer: Viewer,
  width: number,
  height: number,
  settings: ViewSettings = viewer.settings,
): Stats {
  const { display, renderer } = viewer;
  if (!display.resize(width, height))
    throw new InputError(`this GPU cannot draw at ${width}x${height}; give a smaller size`);
  const { scene } = viewer;
  scene.isStill = true;
  const { stillFrames, progress } = renderer.prepare(scene, settings).graph;
  renderer.resetHistory();
  const start = performance.now();
  let frameCount = 0;
  for (; frameCount < stillFrames || (progress?.() ?? 1) < 1; frameCount++) {
    viewer.draw(frameCount > 0, settings);
    renderer.waitForGpu();
  }
  scene.isStill = false;
  if (!display.canDraw) throw new InputError('the GPU gave up on the picture; give a smaller size or a lower preset');
  return renderer.stats((performance.now() - start) / frameCount);
}

/** A canvas that is hidden, or has no size, would give a picture of one pixel. */
export function checkLaidOut({ clientWidth, clientHeight }: HTMLCanvasElement): void {
  if (clientWidth * clientHeight === 0)
    throw new InputError('the canvas is hidden or has no size; show it, or give screenshot({ width, height })');
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('the browser could not read the canvas')))),
  );
}
