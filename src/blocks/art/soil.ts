import { colorize, ramp, type Recipes, TINTED } from './ink';
import { scatter } from './painters';
import { flat, over, tile, type Tones } from './tones';

const DIRT = ramp('58402f 694b35 7a593d 896746 997853');
const GRIT = ramp('6f6358 8a7d6d a0937f');
const TURF = ramp('98a09e a8aea8 b8bbb2 c7c8ba d8d5c2', TINTED);
const SNOW = ramp('c3cfe0 d7dfea e1e7ee e9edf0 f0f0f0', { gloss: 60 });
const NEEDLE_LITTER = ramp('46311f 573c22 684826 7c582c 906a36');
export const MOSS = ramp('3f5a2b 4b692d 587931 688a38 7c9c44');

const CLODS = `
  2233212222332122
  2332211223343212
  1221102222332102
  2112233211211222
  2222343321022332
  3212233212222332
  2101221122221211
  2221102233222112
  2332222343321222
  3433212233211223
  2332102121102222
  1211222211222331
  2112332222332112
  2222112212343222
  3222222101232123
  2122332222110222`;

const DUNE_RIPPLES = `
  2222233433222222
  3223332112332223
  3443211222113333
  1111222222221111
  2222222222332222
  2333222233443322
  3211333321111233
  1222101122222211
  2222222222222222
  2223343222222332
  3332112333233213
  2111222211331121
  2222222222102222
  3322222222222233
  1233322223332321
  2211122222111122`;

const DRIFTS = `
  3333344433333333
  3334443333322333
  2333333332221222
  2222333333322333
  3333333333333333
  4433333334444333
  3333223344333334
  3322212223333333
  3333222333333223
  3333333333322122
  3444433333333233
  4433333344333333
  3333333443333333
  2333233333333322
  2221222333334333
  3322333333444333`;

function turf(): Tones {
  return scatter(flat(2), ['.4.. .3.3 3323 .11.', '3.. 33. .21 ..1', '..4 3.3 332 10.', '.3 33 21 1.'], 24, 3);
}

/** Dirt under a cover that hangs over its top edge and casts a shadow on it. */
function coveredDirt(cover: string): Tones {
  return over(tile(CLODS), cover);
}

const GRASS_FRINGE = `
  cddcdedccddcdedc
  dcdccdcdcdccddcd
  ccbcdcbccbcdcbcc
  bcabcbabcabccabb
  0b00bb00b00bb00a
  1a11ab11011ab110
  .0..0a.....00...
  .....0..........`;

const SNOW_CAP = `
  eeedeeeedeeeeede
  dddddddddddddddd
  dcdddddccddddcdd
  cbbcddcbbbcdcbbc
  a00abcba00abba0a
  0110aaa011000010
  ....000.........`;

const PEBBLES = ['.44. 4332 3321 .10.', '.cc. cbbb bba0 .00.', '33. 321 .10', '.43 332 210', 'cb. ba0 .0.'];

export const SOIL: Recipes = {
  dirt: () => colorize(tile(CLODS), DIRT),
  coarse_dirt: () => colorize(scatter(tile(CLODS), ['cb ba 00', '.43 332 100', 'cb 00'], 12, 5), DIRT, GRIT),
  grass_block_top: () => colorize(turf(), TURF),
  grass_block_side: () => colorize(coveredDirt(GRASS_FRINGE), DIRT, TURF),
  grass_block_snow: () => colorize(coveredDirt(SNOW_CAP), DIRT, SNOW),
  podzol_top: () =>
    colorize(scatter(flat(2), ['4.. 13. .13', '..3 .31 31.', '334 011', '.4 31 3. 0.'], 28, 2), NEEDLE_LITTER),
  podzol_side: () => colorize(coveredDirt(GRASS_FRINGE), DIRT, NEEDLE_LITTER),
  moss_block: () => colorize(scatter(flat(1), ['.33. 3432 3322 .210', '.32 322 210', '.33. 3322 .21.'], 20, 4), MOSS),
  mud: () =>
    colorize(
      scatter(flat(2), ['.333.. 322221 .1100.', '.34. 3221 .11.', '333.. .1111'], 13, 6),
      ramp('352c2a 3f3430 493d36 55483e 645649', (step) => ({ gloss: step * 20 })),
    ),
  clay: () =>
    colorize(
      scatter(flat(2), ['.3333. 332221 .2111.', '.343. 32221 .101.', '333. .111'], 11, 8),
      ramp('878d9d 9198a6 9ca2ae a6acb5 b1b6bc'),
    ),
  gravel: () =>
    colorize(
      scatter(flat(1), PEBBLES, 30, 7),
      ramp('5d5a5b 706c6a 827e7a 95918b aaa69d'),
      ramp('776a5e 8d7f6f a29480'),
    ),
  sand: () => colorize(tile(DUNE_RIPPLES), ramp('c6b085 d0bc8e d9c797 e0d0a1 e7d9ad')),
  red_sand: () => colorize(tile(DUNE_RIPPLES), ramp('a25730 ad6134 b86c39 c17741 ca844b')),
  snow: () => colorize(tile(DRIFTS), SNOW),
};
