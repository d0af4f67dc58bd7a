import { smoothstep } from '../../core/math';

/** Mean sRGB brightness, from 0 to 255, between which a texture goes from being left alone to being fully changed. */
const PALE_FROM = 150;
const PALE_TO = 215;
const DIMMING = 0.14;
const EXTRA_CONTRAST = 1.1;

/**
 * In the sun, a pale texture lands on the tone curve's shoulder, where differences shrink to a third. This dims such
 * a texture a little and spreads its tones, so that sand and snow show on screen much as they were painted.
 */
export function fitForSunlight(color: Uint8Array): Uint8Array {
  const mean = [0, 0, 0];
  for (let at = 0; at < color.length; at++) {
    if ((at & 3) < 3) mean[at & 3] += (color[at] * 4) / color.length;
    else if (color[at] < 255) return color;
  }
  const paleness = smoothstep(PALE_FROM, PALE_TO, 0.2126 * mean[0] + 0.7152 * mean[1] + 0.0722 * mean[2]);
  if (paleness === 0) return color;
  const fitted = new Uint8ClampedArray(color).map((value, at) => {
    if ((at & 3) === 3) return value;
    // Dark marks, as on birch bark, already stand out.
    const faintDetail = Math.tanh((value - mean[at & 3]) / 20) * 20;
    return (value + faintDetail * EXTRA_CONTRAST * paleness) * (1 - DIMMING * paleness);
  });
  return new Uint8Array(fitted.buffer);
}
