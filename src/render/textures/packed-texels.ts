// One texture that holds all that a pixel of Gouraud-shaded terrain needs, so that it takes a single read.
import { ALPHA_CUTOFF } from './mipmaps';

/** What alpha means. From `tinted` up to `plain` a texel takes ever less of the tint, and from there it glows ever more. */
export const TEXEL_CODES = { hole: 0, tinted: 2, plain: 128, glowing: 254 };
/** Distant leaves are drawn with no holes. What takes their place is as dark as the inside of a crown. */
const HOLE_ROOT_SHARE = 0.6;

/** For each sRGB byte, the square root of its light, which a shader undoes with one product. */
const ROOTS = Uint8ClampedArray.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return 255 * Math.sqrt(value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
});

/** See `Texture` for what the two hold. A texel that both glows and takes the tint only glows. */
export function packTexels(colors: Uint8Array, surfaces: Uint8Array): Uint8Array {
  const { hole, tinted, plain, glowing } = TEXEL_CODES;
  const packed = new Uint8Array(colors.length);
  for (let at = 0; at < packed.length; at += 4) {
    const share = colors[at + 3] === 0 ? HOLE_ROOT_SHARE : 1;
    for (let channel = at; channel < at + 3; channel++) packed[channel] = ROOTS[colors[channel]] * share;
    const offset = surfaces[at + 1] > 0 ? surfaces[at + 1] * (glowing - plain) : surfaces[at] * (tinted - plain);
    packed[at + 3] = colors[at + 3] < ALPHA_CUTOFF ? hole : plain + Math.round(offset / 255);
  }
  return packed;
}
