// Trunks, planks and leaves.
import { strippedTrunks } from '../../village/art/walling';
import { colorize, type Ramp, ramp } from '../../painting/ink';
import { foliage, ROUND_LEAVES, TINTED_LEAF, WAXY } from '../../trees/art/leaves';
import { animated } from '../../../../engine/blocks/texture';
import { at, grid, tile, type Tones } from '../../painting/tones';
import { END_GRAIN, FURROWED_BARK, PLANKS } from '../../trees/art/wood';
import { recipesFor, transposed } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

export const MORE_TIMBERS = {
  jungle: ramp('704a33 8f6345 a27452 b1825d be916a'),
  acacia: ramp('783e25 96502d a95b33 b7673a c47545'),
  mangrove: ramp('4f2223 672d2a 763631 834039 904c41'),
  pale_oak: ramp('b0a3a1 d0c5c2 dfd5d2 e8e0dc f0eae6'),
  poplar: ramp('6b5f57 877a6f 988b7e a5998b b3a899'),
  crimson: ramp('41202f 572a3e 653147 743a53 83455e'),
  warped: ramp('1b4342 245a56 2b6963 327970 3d8a7e'),
  bamboo: ramp('8c7a34 ae9a44 c2ae50 d0be5e ddcd74'),
};

const GREEN_CANE = ramp('4f6026 6a7d30 7f9139 92a345 aab75c');

/** Bark in rings, with moss in them. */
const RINGED_BARK = `
  2334332122343321
  1222221012222210
  0011001bb0110001
  3321233ab3443233
  2210122112322122
  1bb0011000110011
  2ab3443212333432
  1222322101222221
  00011000110bb100
  3432123343abb233
  2221012222212222
  1100bb0110001100
  2333ab3321234433
  1222212210123222
  1122101221012211
  0011000110001100`;

/** Long plates that lean as they climb. */
const PLATED_BARK = `
  3321034321033210
  3210343321343210
  3210333210333211
  2103332210332103
  2103322103322103
  1034321103321034
  1033321033221033
  0333210343210333
  0332210333210332
  1332103332101332
  3321103322103321
  4321033221034321
  3321033211033321
  3210332210133210
  3210232103332210
  3211132103322110`;

const STRINGY_BARK = `
  2312331203212321
  2412321213213421
  1322321313203321
  1321210323212310
  2321311323122310
  2310412232132211
  3210322131133122
  3211321232032132`;

/** Smooth bark, split into lozenges. */
const LOZENGED_BARK = `
  3321233432212343
  3210123332123332
  2104012322233322
  2103013322332123
  3210123432321012
  3321233332210401
  3322332123210301
  4323321012321012
  3323210401332123
  3223210301343233
  2123321012333233
  1012332123322332
  0401343233212332
  0301333232101233
  1012332332101343
  2123322333212333`;

/** The second ramp is for the veins that glow in a fungus's stem. */
const VEINED_STEM = `
  23b12332a1232b12
  23c12321b1221c12
  12b02321c0121b03
  121b1210b1232a13
  231c0322a1332113
  331b1332112321b2
  320a1232b12210c2
  2211232c0132b1b1
  1b2232b12332c121
  1c1221a12321b032
  0b1321121210a132
  1a2332b1232b1233
  212321c0332c0232
  232210b1321b1221
  33a132a1221a2b11
  23b1233112322c02`;

const CANES = `
  3431343134313321
  3421343144413321
  4441332111103421
  1110332134313421
  3431342134213321
  3421342133214441
  3321332133211110
  3321444133213431
  3421111034213421
  3421343134213321
  3321342133213321
  3321332144413321
  4441332111103421
  1110342134313421
  3431332134213321
  3421332133213321`;

/** The hollow ends of four canes, in a skin of the second ramp. */
const CANE_ENDS = 'abccccba bc4443cb c410032b c400132b c401232b c333322b bc2222ba abbbbbaa';

const FRONDS = ['4..4. 3433. .3321 33210 .1.0.', '.443.. 433321 .22110 ...0..', '..4. .432 4321 321. .0..'];
const PINNATE_LEAVES = ['4.4.. 33332 .2.10', '.4.3 4332 .21.', '43. 321 .10', '3.3. 2221 1.0.'];
const LONG_LEAVES = ['.4. 433 332 321 .21 .0.', '43. 332 321 .10', '.33 432 321 21. 0..'];

const BARKS: Record<string, [map: string, bark: Ramp, ...more: Ramp[]]> = {
  jungle: [RINGED_BARK, ramp('382b17 47381a 57451d 675324 79642f'), ramp('4f5622 636b2b')],
  acacia: [PLATED_BARK, ramp('48433d 57524a 666056 736d61 847d6f')],
  mangrove: [STRINGY_BARK, ramp('392b1d 473722 54432a 625031 735f3b')],
  pale_oak: [FURROWED_BARK, ramp('3c3534 4a4240 594f4c 685e59 7d736d')],
  poplar: [LOZENGED_BARK, ramp('30251d 403125 4f3d2d 5d4936 715b44')],
};

/** The colours of each stem, and of its veins. */
const STEMS = {
  crimson: ['36161d 451a21 531e26 62252c 703036', '7c191b 9e1d1d c42a22'],
  warped: ['2a2237 332a43 3c334f 473d5b 534968', '1b5f66 1a827f 22a898'],
};

const SAPWOODS = {
  jungle_log: 'ab8456',
  acacia_log: 'af5d3c',
  pale_oak_log: 'e6dfdc',
  poplar_log: 'a39585',
  mangrove_log: '783631',
  crimson_stem: '89395a',
  warped_stem: '3a9591',
};

function timberOf(wood: string): Ramp {
  return MORE_TIMBERS[wood as keyof typeof MORE_TIMBERS];
}

/** Short lengths of cane, laid across and along in turn. */
function basketWeave(): Tones {
  const upright = tile('4441 3431 3421 3321 3321 3321 2221 0000');
  return grid((x, y) => ((x ^ y) & 8 ? at(upright, x, y) : at(upright, y, x)));
}

/** Canes that stand in the columns which `bamboo-barriers.ts` cuts posts from, and lie level in the rest. */
function postsAndRails(isPost: (x: number) => boolean): Tones {
  const canes = tile(CANES);
  return grid((x, y) => (isPost(x) ? at(canes, x, y) : at(canes, y, x)));
}

export const TIMBER: Recipes = {
  ...recipesFor(MORE_TIMBERS, (wood, timber) => ({
    [`${wood}_planks`]: () => colorize(wood === 'bamboo' ? transposed(tile(CANES)) : tile(PLANKS), timber),
  })),
  ...recipesFor(BARKS, (wood, [map, bark, ...more]) => ({
    [`${wood}_log`]: () => colorize(tile(map), bark, ...more),
    [`${wood}_log_top`]: () => colorize(tile(END_GRAIN), timberOf(wood), bark),
  })),
  ...recipesFor(STEMS, (fungus, [skin, veins]) => ({
    [`${fungus}_stem`]: () =>
      animated(
        [25, 60].map((glow) =>
          colorize(
            tile(VEINED_STEM),
            ramp(skin),
            ramp(veins, (step) => ({ glow: glow * step })),
          ),
        ),
        40,
        true,
      ),
    [`${fungus}_stem_top`]: () => colorize(tile(END_GRAIN), timberOf(fungus), ramp(skin)),
  })),
  ...strippedTrunks(SAPWOODS, MORE_TIMBERS),
  bamboo_block: () => colorize(tile(CANES), GREEN_CANE),
  bamboo_block_top: () => colorize(tile(CANE_ENDS), MORE_TIMBERS.bamboo, GREEN_CANE),
  stripped_bamboo_block: () => colorize(tile(CANES), MORE_TIMBERS.bamboo),
  stripped_bamboo_block_top: () => colorize(tile(CANE_ENDS), MORE_TIMBERS.bamboo, MORE_TIMBERS.bamboo),
  bamboo_mosaic: () => colorize(basketWeave(), MORE_TIMBERS.bamboo),
  bamboo_fence: () =>
    colorize(
      postsAndRails((x) => x < 4 || x > 12),
      MORE_TIMBERS.bamboo,
    ),
  bamboo_fence_gate: () =>
    colorize(
      postsAndRails((x) => x % 6 < 2),
      MORE_TIMBERS.bamboo,
    ),
  jungle_leaves: () => colorize(foliage(FRONDS, 'medium'), ramp('7a8688 96a09a b4baab d0d1ba eae6c4', TINTED_LEAF)),
  acacia_leaves: () =>
    colorize(foliage(PINNATE_LEAVES, 'dense'), ramp('7c8486 979c98 b3b5aa ccccba e4e0c6', TINTED_LEAF)),
  mangrove_leaves: () =>
    colorize(foliage(LONG_LEAVES, 'dense'), ramp('6a767e 858f90 a0a7a3 bbbfb4 d8d7c2', TINTED_LEAF)),
  pale_oak_leaves: () => colorize(foliage(ROUND_LEAVES, 'medium'), ramp('4f5652 626962 767c73 8b9186 a4a99b', WAXY)),
};
