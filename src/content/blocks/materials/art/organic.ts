// Blocks that living things make.
import { colorize, ramp } from '../../painting/ink';
import { emboss, framed, scatter } from '../../painting/painters';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { flat, grid, over, tile, type Tones } from '../../painting/tones';
import { cells, FEW_SEEDS, lumps, type Material, mirrored, paint, recipesFor, rings } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

const STRAW = ramp('7c6319 94781d ab8d24 c0a330 d4bb4a');
const TWINE = ramp('63301c 853f22 a3552b');
const DRIED_KELP: Material = ['2c3723', 8];
const KELP_CORD = ramp('4c5638 6a7350');
const BONE: Material = ['e0ddca', 8];

const FROGLIGHTS = {
  ochre: 'd9b565 e6cb82 eedea2 f0e8bc f0eed6',
  verdant: '8fc494 aed8ac c9e6c4 dcedd6 e9f0e6',
  pearlescent: 'bf9fc4 d3b9d4 e3d2e0 ece2e9 f0edee',
};

const PORES = ['.11. 1004 .44.', '10 04', '.33 334', '11. 104 .4.', '1 4'];

const STALKS = `
  3243132423314232
  3233142323413232
  4232143313423132
  4132233213323141
  3142323124323241
  3143313224232331
  2143413323232432
  2233412323141423`;

const BINDING = 'cbccbccbccbcccbc abbabbabbabbabba 0100110010011001';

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

function strawEnds(): Tones {
  return scatter(flat(1), ['43 32', '.4 30', '34. 220', '3 0'], 'dense');
}

function kelpEnd(): Texture {
  const crossed = rings('21321321').map((tone, texel) => {
    const nearest = Math.min(Math.abs((texel & 15) - 7.5), Math.abs((texel >> 4) - 7.5));
    return nearest < 1 ? 10 + (((texel >> 4) + texel + 1) & 1) : tone;
  });
  return paint(crossed, DRIED_KELP, KELP_CORD);
}

/** A pane of light in a frame, with a ripple that spreads from its middle. */
function seaLantern(phase: number): Texture {
  const tones = grid((x, y) => {
    const [across, down] = [Math.abs(x - 7.5), Math.abs(y - 7.5)];
    const reach = Math.max(across, down);
    if (reach > 7) return Number(Math.min(across, down) < 5);
    if (reach > 5) return reach > 6 ? 2 : 1 + 2 * Number(Math.min(across, down) < 4);
    return Math.floor((across + down) / 2 + 4 - phase) % 4 === 0 ? 4 : reach > 4 ? 3 : 5;
  });
  return colorize(
    tones,
    ramp('5c9088 7caca2 9fc4b9 bcd8cf d2e5de e6f0eb', (step) => ({ glow: 55 + step * 40 })),
  );
}

export const ORGANIC: Recipes = {
  sponge: () => paint(scatter(flat(3), PORES, 'dense'), ['c5bf4c', 15]),
  wet_sponge: () =>
    paint(
      scatter(scatter(flat(3), PORES, 'dense'), ['b a', '.'], 'sparse'),
      ['a8b247', 16, { gloss: 130 }],
      ramp('56877a 7fb0a4', { gloss: 220 }),
    ),
  hay_block_side: () => colorize(over(over(tile(STALKS), BINDING, 0, 3), BINDING, 0, 11), STRAW, TWINE),
  hay_block_top: () => colorize(strawEnds(), STRAW),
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
  sea_lantern: () => animated([0, 1, 2, 3].map(seaLantern), 10, true),
  ...recipesFor(FROGLIGHTS, (hue, colors) => {
    const jelly = ramp(colors, (step) => ({ glow: 135 + step * 30 }));
    const bubbles = (): Tones => cells(FEW_SEEDS, ({ margin }) => (margin < 0.7 ? 2 : margin < 2.2 ? 3 : 4), 0.6);
    return {
      [`${hue}_froglight_side`]: () => colorize(framed(bubbles(), 1, 0), jelly),
      [`${hue}_froglight_top`]: () =>
        colorize(mirrored('01111111 12233333 12333444 13334333 13343344 13433444 13434444 13434444'), jelly),
    };
  }),
};
