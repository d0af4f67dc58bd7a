import { TEXTURE_SIZE } from '../../../engine/blocks/texture';
import { at, CLEAR, grid, sprite, stamp, type Tones } from './tones';

/** Spots that stay evenly spread across the tile's edges but never line up, so a field shows no clumps or stripes. */
const LAYOUTS = {
  sparse: { xs: [1, 9, 5, 13, 1, 7, 12, 4], ys: [0, 1, 4, 5, 8, 9, 12, 13] },
  medium: { xs: [0, 11, 5, 14, 8, 3, 11, 6, 0, 3, 13, 8], ys: [0, 0, 1, 4, 4, 5, 8, 8, 9, 12, 12, 13] },
  dense: {
    xs: [0, 9, 4, 13, 1, 7, 11, 4, 15, 8, 2, 12, 6, 15, 10, 3],
    ys: [0, 0, 1, 2, 4, 4, 5, 6, 7, 8, 10, 9, 11, 12, 13, 14],
  },
};

export type Layout = keyof typeof LAYOUTS;

/** Spreads motifs over `base`, taking the pixel maps in turn. Lower ones overlap higher ones. */
export function scatter(base: Tones, maps: readonly string[], layout: Layout): Tones {
  const tones = base.slice();
  const motifs = maps.map(sprite);
  const { xs, ys } = LAYOUTS[layout];
  xs.forEach((x, index) => stamp(tones, motifs[index % motifs.length], x, ys[index]));
  return tones;
}

/** Raises flat shapes out of the clear joints between them, lit from the top left. Joints take tones 0 and 1. */
export function emboss(shapes: Tones): Tones {
  const joint = (x: number, y: number): number => Number(at(shapes, x, y) === CLEAR);
  return grid((x, y) => {
    if (joint(x, y)) return joint(x, y - 1);
    const light = joint(x, y - 1) * 2 + joint(x - 1, y) - joint(x, y + 1) * 2 - joint(x + 1, y);
    return at(shapes, x, y) + Math.sign(light);
  });
}

/** Gives the tile a one-texel edge: `lit` along the top and left, `shaded` along the bottom and right. */
export function framed(inside: Tones, lit: number, shaded: number): Tones {
  const last = TEXTURE_SIZE - 1;
  return grid((x, y) => {
    if (x === last || y === last) return shaded;
    return x === 0 || y === 0 ? lit : at(inside, x, y);
  });
}
