import { colorize, ramp, TINTED } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { flat, over, tile, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

export const DIRT = ramp('58402f 694b35 7a593d 896746 997853');
const GRIT = ramp('6d5f52 827464 968875');
const TURF = ramp('8e989a 9fa7a4 b3b7af c7c8b9 dedac2', TINTED);
const SNOW = ramp('c3cfe0 d7dfea e1e7ee e9edf0 f0f0f0', { gloss: 60 });
const NEEDLE_LITTER = ramp('46311f 573c22 684826 7c582c 906a36');
export const MOSS = ramp('3f5a2b 4b692d 587931 688a38 7c9c44');

export const CLODS = `
  2334212222332122
  2333211223433212
  1221102223332112
  2111233212110122
  2222343321122332
  3212333212222343
  2101211012222233
  1221122223321111
  2332222234332122
  3433212233321222
  3332112121101233
  1110122222112232
  2222233222222211
  2222343321233222
  3212233211343322
  2112211012211102`;

export const DUNE_RIPPLES = `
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
  3333444443333333
  3444433333332223
  3333332222333333
  2233222333333344
  3333333333444443
  3333333344433333
  4443333333333222
  3333322223332233
  3322222333333333
  3333333333443333
  3333344444333333
  3344443333322233
  3333333322221223
  2222333333333333
  3122223333344433
  3333333334443333`;

/** Each tuft is a fan of bright tips over a patch of its own shade. */
const TUFTS = [
  '...4... .4.43.. .3333.3 .233333 1122321 .11011.',
  '..4..3. 3.43.3. 333333. 123332. .11211. ..101..',
  '.4..... .33.4.. .33343. 223333. 112221. .1011..',
];
const FALLEN_NEEDLES = ['4... 13.. .13. ..1.', '3443 .001', '..34 331. 10..', '.3 .3 31 1.', '33.. 1133 ..11'];
const MOSS_CUSHIONS = ['.343. 34332 33322 .2210', '.33. 3432 2322 .210', '.332. 33322 23221 .110.'];

/** Dirt under a cover that hangs over its top edge and casts a shadow on it. */
export function coveredDirt(cover: string): Tones {
  return over(tile(CLODS), cover);
}

export const GRASS_FRINGE = `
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

/** Packed pebbles in two kinds of rock, with shadow between them. */
export const PEBBLES = `
  1443113310ccb132
  4333213221cbba21
  3222101101baa010
  1100cc1144100443
  331cbba433214332
  321baa0332213221
  1010001121101101
  1443133100cc1331
  1332143321ba1322
  0221032221001210
  c10011211144311c
  ba133100143321cb
  a01322cb132221ba
  010110ba01100100
  321331001431cb13
  210221131321aa02`;

export const SOIL: Recipes = {
  dirt: () => colorize(tile(CLODS), DIRT),
  coarse_dirt: () =>
    colorize(scatter(tile(CLODS), ['cb. bba .00', '.43 332 100', '.cb baa 00.'], 'sparse'), DIRT, GRIT),
  grass_block_top: () => colorize(scatter(flat(2), TUFTS, 'sparse'), TURF),
  grass_block_side: () => colorize(coveredDirt(GRASS_FRINGE), DIRT, TURF),
  grass_block_snow: () => colorize(coveredDirt(SNOW_CAP), DIRT, SNOW),
  podzol_top: () => colorize(scatter(flat(2), FALLEN_NEEDLES, 'dense'), NEEDLE_LITTER),
  podzol_side: () => colorize(coveredDirt(GRASS_FRINGE), DIRT, NEEDLE_LITTER),
  moss_block: () => colorize(scatter(flat(1), MOSS_CUSHIONS, 'medium'), MOSS),
  mud: () =>
    colorize(
      scatter(flat(2), ['.333.. 322221 .1100.', '.34. 3221 .11.', '333.. .1111'], 'medium'),
      ramp('352c2a 3f3430 493d36 55483e 645649', (step) => ({ gloss: step * 20 })),
    ),
  clay: () =>
    colorize(
      scatter(flat(2), ['.3333. 332221 .2111.', '.343. 32221 .101.', '333. .111'], 'sparse'),
      ramp('878d9d 9198a6 9ca2ae a6acb5 b1b6bc'),
    ),
  gravel: () => colorize(tile(PEBBLES), ramp('575456 666362 817d79 94908a a8a49b'), ramp('7b6e62 908372 a39682')),
  sand: () => colorize(tile(DUNE_RIPPLES), ramp('c6b085 d0bc8e d9c797 e0d0a1 e7d9ad')),
  red_sand: () => colorize(tile(DUNE_RIPPLES), ramp('a25730 ad6134 b86c39 c17741 ca844b')),
  snow: () => colorize(tile(DRIFTS), SNOW),
};
