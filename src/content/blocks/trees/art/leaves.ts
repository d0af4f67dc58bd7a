import { colorize, type Finish, ramp } from '../../painting/ink';
import { type Layout, scatter } from '../../painting/painters';
import { at, CLEAR, flat, grid, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

export const WAXY: Finish = { gloss: 60 };
export const TINTED_LEAF: Finish = { ...WAXY, tint: 255 };

const BROAD_LEAVES = [
  '443.. 43331 .3221 ..210 ...00',
  '..443 .4332 43221 3210. .0...',
  '.43.. 44331 33221 .2210 ..0..',
  '332.. 32221 .2211 ..100',
  '..43. .4332 33321 3210. .0...',
];
export const ROUND_LEAVES = ['.443. 43332 33221 .2110', '.43.. 4332. 33221 .2210 ..00.', '.332. 33221 12210 .10..'];
export const SMALL_LEAVES = [
  '443. 4331 .321 ..10',
  '.43. 4332 3221 .10.',
  '43.. 3331 1221 .110',
  '.33. 2332 1221 .01.',
  '44.. 4332 .221 ..00',
];
const HEART_LEAVES = [
  '..4.. .443. 43332 33221 .1.0.',
  '.44. 4433 3321 .21. .0..',
  '443. 4332 3221 .110',
  '..3.. .432. 33221 .210.',
];
const NEEDLE_SPRAYS = ['..4... .433.. 33232. 312122 2.101. ..0...', '..43.. .3332. 321221 2.11.0 ..0...'];
const BLOSSOMS = ['.44.. 44332 33a32 23221 .110.', '.333. 34332 23221 .110.', '.43.. 43332 3a321 .221. ..0..'];

const OPEN_TEXELS = 51;

/**
 * Leaves over deep shade, with a fifth of the tile cut out where it is darkest all round. That gives a few compact
 * holes between leaves, where cutting out every gap would give thin cracks that shimmer at a distance.
 */
export function foliage(leaves: readonly string[], layout: Layout): Tones {
  const cover = scatter(flat(CLEAR), leaves, layout);
  const capped = cover.map((tone) => Math.min(tone, 2));
  const density = grid(
    (x, y) =>
      at(capped, x, y) + at(capped, x - 1, y) + at(capped, x + 1, y) + at(capped, x, y - 1) + at(capped, x, y + 1),
  );
  const tones = cover.map((tone) => Math.max(tone, 0));
  const sparsestFirst = [...tones.keys()].sort((first, second) => density[first] - density[second]);
  for (const texel of sparsestFirst.slice(0, OPEN_TEXELS)) tones[texel] = CLEAR;
  return tones;
}

const poplar = (inks: string) => () => colorize(foliage(HEART_LEAVES, 'dense'), ramp(inks, WAXY));

export const LEAVES: Recipes = {
  oak_leaves: () => colorize(foliage(BROAD_LEAVES, 'medium'), ramp('76828a 929b9c b0b5ae cbccbe e6e2ca', TINTED_LEAF)),
  dark_oak_leaves: () =>
    colorize(foliage(ROUND_LEAVES, 'medium'), ramp('6f7b84 899396 a6aca8 c0c3b8 dad9c4', TINTED_LEAF)),
  birch_leaves: () => colorize(foliage(SMALL_LEAVES, 'dense'), ramp('43612f 547436 688a3e 7fa049 9ab75a', WAXY)),
  spruce_leaves: () => colorize(foliage(NEEDLE_SPRAYS, 'medium'), ramp('203a30 2a4a37 355a3e 446d47 588253', WAXY)),
  red_poplar_leaves: poplar('64201c 832821 a03426 b9482d cf663a'),
  orange_poplar_leaves: poplar('853f18 a5531b c26b20 d8862b e8a444'),
  yellow_poplar_leaves: poplar('8f6a1c b08722 cba42b dfbe3c edd660'),
  cherry_leaves: () =>
    colorize(foliage(BLOSSOMS, 'medium'), ramp('843f68 b05f8a d283a6 e6aac4 f0d4de', WAXY), ramp('c2507c', WAXY)),
};
