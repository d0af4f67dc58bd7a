// Left to convert RGB for an encoder, Firefox uses one matrix and names another, and Chromium writes the full range,
// which many players take for the limited one.

/** What `toYuv` gives, and what players assume of video that says nothing. */
export const BT_709 = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

const [RED, GREEN, BLUE] = [0.2126, 0.7152, 0.0722];
const LUMA_SCALE = 219 / 255;
/** Of the sum of four pixels. */
const BLUE_SCALE = 224 / 255 / (2 * (1 - BLUE)) / 4;
const RED_SCALE = 224 / 255 / (2 * (1 - RED)) / 4;

/** RGBA as the planes of `I420`, or with `keepsAlpha` of `I420A`. */
export function toYuv(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  keepsAlpha: boolean,
): Uint8Array {
  const pixels = width * height;
  const chromaSamples = Math.ceil(width / 2) * Math.ceil(height / 2);
  const alphaAt = pixels + 2 * chromaSamples;
  const planes = new Uint8Array(alphaAt + (keepsAlpha ? pixels : 0));
  let chromaAt = pixels;
  for (let top = 0; top < height; top += 2) {
    for (let left = 0; left < width; left += 2, chromaAt++) {
      let blueness = 0;
      let redness = 0;
      for (let corner = 0; corner < 4; corner++) {
        const pixel = Math.min(top + (corner >> 1), height - 1) * width + Math.min(left + (corner & 1), width - 1);
        const luma = RED * data[pixel * 4] + GREEN * data[pixel * 4 + 1] + BLUE * data[pixel * 4 + 2];
        planes[pixel] = 16.5 + luma * LUMA_SCALE;
        redness += data[pixel * 4] - luma;
        blueness += data[pixel * 4 + 2] - luma;
        if (keepsAlpha) planes[alphaAt + pixel] = data[pixel * 4 + 3];
      }
      planes[chromaAt] = 128.5 + blueness * BLUE_SCALE;
      planes[chromaAt + chromaSamples] = 128.5 + redness * RED_SCALE;
    }
  }
  return planes;
}
