import { colorize, type Ramp, ramp, rampAround } from '../../painting/ink';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { CLEAR, grid, over, standing, tile, type Tones } from '../../painting/tones';
import { alone, forEach } from './drawing';
import { DULL_METAL, FIRE, GLOWING, SOUL_FIRE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const COPPERS: Record<string, string> = {
  '': '6e3a28 944e34 b96b49 dc9670',
  exposed_: '5e4a3c 7e6450 9f7c68 bc9c86',
  weathered_: '3e5646 52745a 689070 8cac86',
  oxidized_: '2c5a4c 3e7a64 52a084 7cc4a4',
};

const BLUED_IRON = ramp('22252e 313644 454c5c 626b7e', DULL_METAL);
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

/** Two planes cross, and each has every other link. */
const CHAIN_LINKS = `
  2.1...
  110232
  ...2.1
  ...2.1
  ...2.1
  232110
  2.1...
  2.1...`;

const LIGHTNING_ROD = '3332 3221 3211 2110 10.. 21.. 31.. 31.. 21.. 21.. 10.. 32.. 21.. 21.. 21.. 10..';
const END_ROD =
  '2222.. 2121.. 21ccca 21cbba 22cbba 21aaaa 21bbaa 21.... 22.... 21.... 21.... 21.... 11.... 10.... 10....';

/** Bark, then a log's end, then ashes. */
const CAMPFIRE_LOG = `
  3343322333433233
  2211232212223321
  1222110122211122
  0110001100011000
  2332011000110011
  3541............
  3441............
  1110............
  bcbabbcbbabcbbab
  abbcbaabcbbaabcb
  cbaabcbbaabcbbaa
  babbbabcbbbabcbb
  bbcbabbaabcbbaab
  aabbcbabbbaabcbb
  bcbaabbcbabbbaba
  abbbabaabbabaabb`;

const SMOULDER = `
  ................
  ......A...A.....
  ....AABA.ABA....
  ...ABCCBABCBA...
  1101ABBAABBA0110
  2211011A01102211
  1222110122A11122
  0110001100011000
  ....A..AB..A....
  ...ABA.BCA.BA...
  ..ABCBACDCBCBA..
  ...ACDBBCDBA.A..
  ..A.BBA.BCA.B...
  .....A...A......`;

const BARK = ramp('33261b 4a3722 624a2c 7a5e38 a3804d c09f66');
const ASH = ramp('232328 36373d 505158');

const FLAME_HEIGHTS = [0, 0, 3, 6, 9, 10, 12, 14, 13, 11, 10, 8, 6, 3, 0, 0];
const FLAME_FRAMES = 8;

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

/** Tongues that climb as the frames go by, hottest low in the middle. */
function flame(frame: number): Tones {
  const phase = (frame / FLAME_FRAMES) * 2 * Math.PI;
  return grid((x, y) => {
    const height = 15 - y;
    const column = Math.round(x + (Math.sin(height * 0.55 - phase) * height) / 9);
    const reach = FLAME_HEIGHTS[column] ?? 0;
    const depth = reach * (1 + 0.2 * Math.sin(column * 2.1 + phase)) - height;
    return depth <= 0 ? CLEAR : Math.min(Math.floor(depth / 2.3), 4);
  });
}

function campfire(name: string, fire: Ramp): Recipes {
  return {
    [`${name}_fire`]: () =>
      animated(
        Array.from({ length: FLAME_FRAMES }, (_, frame) => colorize(flame(frame), fire)),
        2,
      ),
    [`${name}_log_lit`]: () => colorize(over(tile(CAMPFIRE_LOG), SMOULDER), BARK, ASH, fire),
  };
}

function chain(metal: Ramp): Texture {
  return colorize(over(alone(CHAIN_LINKS), CHAIN_LINKS, 0, 8), metal);
}

/** A wick, the top, the side and the foot. A flame shines through the wax below it. */
function candle(wax: string, isLit: boolean): Texture {
  const map = isLit ? 'a. CC CB CB BA 31 21 21 10 11 10' : 'a. 44 43 43 32 31 21 21 10 11 10';
  const warm = rampAround(wax, 22, { glow: 150 }).slice(2);
  return colorize(alone(map, 0, 5), rampAround(wax, 11, { gloss: 70 }), ramp('2c2422'), warm);
}

export const LIGHTING: Recipes = {
  soul_lantern: () => colorize(alone(LANTERN), BLUED_IRON, SOUL_FIRE),
  iron_chain: () => chain(BLUED_IRON),
  ...forEach(COPPERS, (age, colors) => ({
    [`${age}copper_lantern`]: () => colorize(alone(LANTERN), ramp(colors, DULL_METAL), COPPER_FIRE),
    [`${age}copper_chain`]: () => chain(ramp(colors, DULL_METAL)),
    [`${age}lightning_rod`]: () => colorize(alone(LIGHTNING_ROD), ramp(colors, DULL_METAL)),
  })),
  lightning_rod_on: () => colorize(alone(LIGHTNING_ROD), ramp('b8d0f0 d0e0f0 e4ecf0 f0f0f0', GLOWING)),
  copper_torch: () =>
    colorize(standing('ed cb BA CB 21 32 32 31 22 21'), BARK, COPPER_FIRE, ramp(COPPERS[''], DULL_METAL).slice(1)),
  end_rod: () => colorize(alone(END_ROD), ramp('dcc8b8 e8dfd2 f0eee6', GLOWING), ramp('6c5870 8e7890 b09cac')),
  campfire_log: () => colorize(tile(CAMPFIRE_LOG), BARK, ASH),
  ...campfire('campfire', FIRE),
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
