import { clamp } from '../../../core/math';

/** Shadows fall to the south-east and drop this much for each block along x. */
const SHADOW_GRADE = 0.75;
/** How much of the light each channel loses in shade: less blue, as the sky still shines there. */
const SHADE_DEPTH = [1, 0.93, 0.72];

/** A map's surface at each pixel, before lighting. */
export interface Relief {
  side: number;
  blocksPerPixel: number;
  /** NaN where nothing is known. No shadow falls from there, and no slope leads there. */
  heights: Float32Array;
  rgba: Uint8ClampedArray;
}

/** Lights the relief from the north-west, as maps are, with slope shading and cast shadows. */
export function shadeRelief({ side, blocksPerPixel, heights, rgba }: Relief): void {
  const shadowTops = heights.slice();
  for (let z = 1; z < side; z++) {
    for (let x = 1; x < side; x++) {
      const pixel = z * side + x;
      const height = heights[pixel];
      const shadowTop = (shadowTops[pixel - side - 1] || 0) - SHADOW_GRADE * blocksPerPixel;
      shadowTops[pixel] = Math.max(height, shadowTop);
      const facing = (2 * height - heights[pixel - 1] - heights[pixel - side]) / blocksPerPixel || 0;
      const light = (0.4 * facing) / (0.8 + Math.abs(facing)) - 0.18 * clamp((shadowTop - height) / 3, 0, 1);
      for (let channel = 0; channel < 3; channel++) {
        rgba[pixel * 4 + channel] *= 1 + (light < 0 ? light * SHADE_DEPTH[channel] : light * 0.75);
      }
    }
  }
}
