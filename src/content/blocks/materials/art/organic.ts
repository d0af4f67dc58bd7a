// Blocks that living things make.
import { colorize, ramp } from '../../painting/ink';
import { emboss, scatter } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { flat, over, tile } from '../../painting/tones';
import { FEW_SEEDS, lumps, type Material, mirrored, paint, rings } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

const DRIED_KELP: Material = ['2c3723', 8];
const KELP_CORD = ramp('4c5638 6a7350');
const BONE: Material = ['e0ddca', 8];

const PORES = ['.11. 1004 .44.', '10 04', '.33 334', '11. 104 .4.', '1 4'];

const COMB = `
  20134431
  01344443
  01343333
  01333332
  20133321
  33011110
  44310013
  44430134
  33330134
  33320133
  33212013
  11103301
  00134431
  01344443
  01333332
  20122221`;

function kelpEnd(): Texture {
  const crossed = rings('21321321').map((tone, texel) => {
    const nearest = Math.min(Math.abs((texel & 15) - 7.5), Math.abs((texel >> 4) - 7.5));
    return nearest < 1 ? 10 + (((texel >> 4) + texel + 1) & 1) : tone;
  });
  return paint(crossed, DRIED_KELP, KELP_CORD);
}

export const ORGANIC: Recipes = {
  sponge: () => paint(scatter(flat(3), PORES, 'dense'), ['c5bf4c', 15]),
  wet_sponge: () =>
    paint(
      scatter(scatter(flat(3), PORES, 'dense'), ['b a', '.'], 'sparse'),
      ['a8b247', 16, { gloss: 130 }],
      ramp('56877a 7fb0a4', { gloss: 220 }),
    ),
  dried_kelp_side: () =>
    paint(
      over(tile('33432233 22322122 10110010 23332343 12221232 01001101 34323332 11011100'), 'ba '.repeat(16), 7),
      DRIED_KELP,
      KELP_CORD,
    ),
  dried_kelp_top: kelpEnd,
  dried_kelp_bottom: kelpEnd,
  honeycomb_block: () => colorize(tile(COMB), ramp('b8641a d07e1c e0941f ecaa2c f0c650', { gloss: 130 })),
  resin_block: () => colorize(lumps(FEW_SEEDS, 0.8), ramp('a83f16 c04f17 d46019 e2731e ec8e2c f0b858', { gloss: 190 })),
  bone_block_side: () => paint(scatter(tile('1343323443233431'), ['2 2 2', '3 3', '. 4 4 4'], 'sparse'), BONE),
  bone_block_top: () =>
    paint(emboss(mirrored('34444444 44333333 433..... 43..2222 43.22222 43.22... 43.22.33 43.22.33')), ['d1cdb3', 12]),
};
