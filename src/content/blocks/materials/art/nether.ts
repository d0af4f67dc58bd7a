import { colorize, METAL, ramp } from '../../painting/ink';
import { emboss, scatter } from '../../painting/painters';
import { BLACKSTONE, blackstone, GOLD_VEINS } from '../../ground/art/rock';
import { GRASS_FRINGE } from '../../ground/art/soil';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { CLEAR, flat, grid, over, tile, type Tones } from '../../painting/tones';
import { cells, dressed, FEW_SEEDS, lumps, MANY_SEEDS, paint, recipesFor } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

const NETHERRACK = ramp('431a1d 512022 602727 6e2f2d 7e3b37 904d46');
const GOLD = ramp('a06f22 d09f2e e8c44c f0e294', METAL);
const SMALL_SEEDS = '00 51 90 d2 24 75 b5 f6 38 89 0a 5c ca 2e 9d ed';

const NYLIUMS = { crimson: '5a161b 701b1e 852121 9c2b26 b8402f', warped: '1f4f4e 25615a 2b7366 348873 48a583' };
const WARTS = {
  nether: '4a1416 5c1415 701616 841a18 9b241d b53828',
  warped: '145057 156267 177576 1a8783 239c8f 3db8a0',
};

const NUGGETS = ['dc. cba .0.', '.', 'dc b0', '.dc cba 00.', 'c 0'];
const QUARTZ_SHARDS = ['...dc ..dc0 .db0. cb0.. .0...', 'dc. 0cb .00', '.', '.dd dcb b00', 'd.. cd. 0ba .00'];

/** Faces, sunk in the sand. */
const SOULS = [
  '.3443. 303032 313132 .3032. .2022. ..11..',
  '.33. 3221 .11.',
  '.344. 30302 33322 .202. .111.',
  '433. .211',
];

const COLUMNS = `
  3320234310332210
  3420233210343210
  3321233211332211
  3321100021332200
  2210344320221133
  1100333210110343
  3410332210341332
  3320332211332332
  3321232101332221
  3321221003321210
  2321110343320100
  2210342332210331
  0001332332211342
  3320332221100332
  4321232100342321
  3321221230332210`;

/** Plates, wound over one another. */
const DEBRIS = `
  4554443104455443
  3333332203333322
  2222211102222111
  0001000000010000
  4431045544431044
  3322033333322033
  3221032233221023
  2111022111111022
  0000100000100000
  1045554443104541
  2033333333203332
  1022332221102211
  1021111111001110
  0100000100000001
  3445431034454433
  1111100011111100`;

function netherrack(): Tones {
  return lumps(SMALL_SEEDS, 1.2);
}

/** A square spiral, as in a rolled sheet. */
function coil(): Tones {
  return emboss(
    grid((x, y) => {
      const turn = Math.atan2(y - 7.5, x - 7.5) / (2 * Math.PI);
      const reach = (Math.abs(x - 7.5) ** 3 + Math.abs(y - 7.5) ** 3) ** (1 / 3);
      return (reach / 3.4 + turn + 1) % 1 < 0.3 ? CLEAR : 3;
    }),
  );
}

/** Plates of crust. The heat in the cracks between them moves round with `phase`. */
function magma(phase: number): Texture {
  const tones = cells(MANY_SEEDS, ({ margin, right, down, index }) => {
    if (margin < 0.62) return 11 + ((index + phase) % 3);
    return margin < 1.1 ? 3 : right + down < 0 ? 2 : Number(margin < 2.5);
  });
  const heat = ramp('a83a18 c9521a e47720 f0a336', (step) => ({ glow: 130 + step * 40 }));
  return colorize(tones, ramp('45191a 55201c 67281e 853219'), heat);
}

export const NETHER: Recipes = {
  netherrack: () => colorize(netherrack(), NETHERRACK),
  nether_gold_ore: () => colorize(scatter(netherrack(), NUGGETS, 'medium'), NETHERRACK, GOLD),
  nether_quartz_ore: () =>
    colorize(
      scatter(netherrack(), QUARTZ_SHARDS, 'sparse'),
      NETHERRACK,
      ramp('a8867c c7b0a4 dfd3c8 f0ebe3', { gloss: 170 }),
    ),
  ...recipesFor(NYLIUMS, (fungus, colors) => ({
    [`${fungus}_nylium`]: () =>
      colorize(scatter(flat(2), ['.43. 3321 .10.', '11. .10', '4. 31', '.33 321 10.'], 'dense'), ramp(colors)),
    [`${fungus}_nylium_side`]: () => colorize(over(netherrack(), GRASS_FRINGE), NETHERRACK, ramp(colors)),
  })),
  ...recipesFor(WARTS, (fungus, colors) => ({
    [`${fungus}_wart_block`]: () =>
      colorize(
        scatter(
          lumps(SMALL_SEEDS).map((tone) => Math.min(tone, 3)),
          ['54 43', '4'],
          'sparse',
        ),
        ramp(colors),
      ),
  })),
  soul_sand: () => paint(scatter(flat(2), SOULS, 'sparse'), ['523f34', 17]),
  soul_soil: () =>
    paint(scatter(flat(2), ['...33 .3321 3210. .0...', '33.. 1233 .011', '.4 31'], 'dense'), ['4c3b30', 12]),
  basalt_side: () => paint(tile(COLUMNS), ['4a4a50', 13]),
  basalt_top: () =>
    paint(dressed(cells(FEW_SEEDS, ({ margin, index }) => (margin < 0.9 ? CLEAR : 3 + (index & 1)))), ['515157', 11]),
  gilded_blackstone: () =>
    colorize(over(blackstone(), GOLD_VEINS), BLACKSTONE, ramp('5e3e1e 9c6c24 d6a436 f0d56c', METAL)),
  ancient_debris_side: () => paint(tile(DEBRIS), ['60423a', 14, { gloss: 90 }]),
  ancient_debris_top: () => paint(coil(), ['60433b', 15, { gloss: 90 }]),
  magma: () => animated([0, 1, 2].map(magma), 24, true),
};
