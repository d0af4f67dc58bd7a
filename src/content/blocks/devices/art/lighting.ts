import { BARK, campfire } from '../../mines/art/campfire';
import { BLUED_IRON, chain } from '../../mines/art/ironwork';
import { colorize, ramp, rampAround } from '../../painting/ink';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { standing } from '../../painting/tones';
import { alone, forEach } from './drawing';
import { DULL_METAL, FIRE, GLOWING, SOUL_FIRE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const COPPERS: Record<string, string> = {
  '': '6e3a28 944e34 b96b49 dc9670',
  exposed_: '5e4a3c 7e6450 9f7c68 bc9c86',
  weathered_: '3e5646 52745a 689070 8cac86',
  oxidized_: '2c5a4c 3e7a64 52a084 7cc4a4',
};

const COPPER_FIRE = ramp('3c9a44 5cc058 90dc78 c4ec9c e4f0d0', GLOWING);

/** Side, cap and base at the left; the handle and a hanging link at the right. */
const LANTERN = `
  .3321...........
  .2110......232..
  333221.....2.1..
  2bccb1.....2.1..
  2cdec1.....110..
  2deed0......2...
  1cddc0.....232..
  1abba0.....2.1..
  221110.....110..
  333332..........
  322221.....232..
  323121.....2.1..
  321021..........
  322221..........
  211110..........`;

const LIGHTNING_ROD = '3332 3221 3211 2110 10.. 21.. 31.. 31.. 21.. 21.. 10.. 32.. 21.. 21.. 21.. 10..';
const END_ROD =
  '2222.. 2121.. 21ccca 21cbba 22cbba 21aaaa 21bbaa 21.... 22.... 21.... 21.... 21.... 11.... 10.... 10....';

const CANDLE_FLAMES = ['..1. .11. .221 1331 2442 2442 .33. .aa.', '.1.. .11. 122. 1331 2432 2442 .33. .aa.'];

const WAXES: Record<string, string> = {
  '': 'e2c696',
  white_: 'dcdfdc',
  light_gray_: '8e8e88',
  gray_: '53595e',
  black_: '2a2932',
  brown_: '70472a',
  red_: 'a02c28',
  orange_: 'dc7420',
  yellow_: 'dcb434',
  lime_: '6cae28',
  green_: '4c6a22',
  cyan_: '1e8286',
  light_blue_: '3c96cc',
  blue_: '384ca2',
  purple_: '702ca2',
  magenta_: 'aa3ca0',
  pink_: 'd87c9c',
};

/** A wick, the top, the side and the foot. A flame shines through the wax below it. */
function candle(wax: string, isLit: boolean): Texture {
  const map = isLit ? 'a. CC CB CB BA 31 21 21 10 11 10' : 'a. 44 43 43 32 31 21 21 10 11 10';
  const warm = rampAround(wax, 22, { glow: 150 }).slice(2);
  return colorize(alone(map, 0, 5), rampAround(wax, 11, { gloss: 70 }), ramp('2c2422'), warm);
}

export const LIGHTING: Recipes = {
  soul_lantern: () => colorize(alone(LANTERN), BLUED_IRON, SOUL_FIRE),
  ...forEach(COPPERS, (age, colors) => ({
    [`${age}copper_lantern`]: () => colorize(alone(LANTERN), ramp(colors, DULL_METAL), COPPER_FIRE),
    [`${age}copper_chain`]: () => chain(ramp(colors, DULL_METAL)),
    [`${age}lightning_rod`]: () => colorize(alone(LIGHTNING_ROD), ramp(colors, DULL_METAL)),
  })),
  lightning_rod_on: () => colorize(alone(LIGHTNING_ROD), ramp('b8d0f0 d0e0f0 e4ecf0 f0f0f0', GLOWING)),
  copper_torch: () =>
    colorize(standing('ed cb BA CB 21 32 32 31 22 21'), BARK, COPPER_FIRE, ramp(COPPERS[''], DULL_METAL).slice(1)),
  end_rod: () => colorize(alone(END_ROD), ramp('dcc8b8 e8dfd2 f0eee6', GLOWING), ramp('6c5870 8e7890 b09cac')),
  ...campfire('soul_campfire', SOUL_FIRE),
  candle_flame: () =>
    animated(
      CANDLE_FLAMES.map((map) => colorize(standing(map), FIRE, ramp('2c2422'))),
      5,
    ),
  ...forEach(WAXES, (dye, wax) => ({
    [`${dye}candle`]: () => candle(wax, false),
    [`${dye}candle_lit`]: () => candle(wax, true),
  })),
};
