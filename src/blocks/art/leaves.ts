import { colorize, type Finish, ramp, type Recipes } from './ink';
import { scatter } from './painters';
import { CLEAR, flat, type Tones } from './tones';

const WAXY: Finish = { gloss: 60 };
const TINTED_LEAF: Finish = { ...WAXY, tint: 255 };

const BROAD_LEAVES = ['.43.. 44331 33221 .2210 ..10.', '..34. .3432 33321 2210. .0...', '.32. 3221 1210 .10.'];
const SMALL_LEAVES = ['.4. 432 321 .10', '43. 332 .21 ..0', '.33 321 210'];
const NEEDLE_SPRAYS = ['..4.. .332. 32121 1.1.0', '..3.. .322. 21110 ..0..', '4...3 23.32 .121. ..0..'];
const BLOSSOMS = ['.44.. 43432 34a32 .3221 ..11.', '.33. 3432 2321 .110', '.32 321 10.'];

/** Whatever the leaves do not cover stays open, so the holes take the shapes between leaves. */
function foliage(leaves: readonly string[], count: number, seed: number): Tones {
  return scatter(flat(CLEAR), leaves, count, seed);
}

export const LEAVES: Recipes = {
  oak_leaves: () => colorize(foliage(BROAD_LEAVES, 16, 1), ramp('76828a 929b9c b0b5ae cbccbe e6e2ca', TINTED_LEAF)),
  dark_oak_leaves: () =>
    colorize(foliage(BROAD_LEAVES, 17, 2), ramp('6f7b84 899396 a6aca8 c0c3b8 dad9c4', TINTED_LEAF)),
  birch_leaves: () => colorize(foliage(SMALL_LEAVES, 28, 3), ramp('43612f 547436 688a3e 7fa049 9ab75a', WAXY)),
  spruce_leaves: () => colorize(foliage(NEEDLE_SPRAYS, 27, 4), ramp('203a30 2a4a37 355a3e 446d47 588253', WAXY)),
  cherry_leaves: () =>
    colorize(foliage(BLOSSOMS, 21, 5), ramp('b86f92 cf86a6 e0a0ba ebb9cc f0d4de', WAXY), ramp('cf6f90', WAXY)),
};
