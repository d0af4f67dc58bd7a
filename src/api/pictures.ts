import type { TaskOptions } from './building.js';

/** What `screenshot` takes. */
export interface ScreenshotOptions extends TaskOptions {
  /** In pixels, up to 8,192. Give both sides or neither. By default they are the canvas's, or 4096×2048 for a panorama. */
  width?: number;
  /** See `width`. */
  height?: number;
  /** Path-traces it, with so many samples a pixel, from 1 to 65,536. 64 is clean in most scenes. It uses no shader pack. */
  trace?: number;
  /** With `trace`: false leaves the noise in. */
  denoise?: boolean;
  /** Shows all round the eye, as an equirectangular picture that is twice as wide as it is high. */
  panorama?: boolean;
  /** With `trace`: aborting it has the picture finished as soon as it can be whole, with fewer samples. */
  finishSignal?: AbortSignal;
}
