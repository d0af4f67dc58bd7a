import { upon } from '../../village/art/farm';
import type { Recipes } from '../../../../engine/blocks/textures';
import { ramp } from '../../painting/ink';
import { framed } from '../../painting/painters';
import { over, tile, type Tones } from '../../painting/tones';
import { BLANK, paint, strewn } from './drawing';

const MELON_SIDE = `
  1210231012102310
  2431342124313421
  2441343123413431
  1341244113412441
  1342134213421342
  2431134224311342
  3421243134212431
  3410343134103431
  2431342124313421
  1341242113412421
  1342134213421342
  2331133223311332
  2321232123212321
  2310232023102320
  1210121012101210
  0110011001100110`;

const MELON_TOP = `
  1210231012102310
  2431342124313421
  1343134124313310
  0134314214213101
  3113431313131134
  4431132222211443
  1134422112234311
  2111121cb1211112
  3443321ba1233443
  2211122112211122
  1134312222134211
  3431131313113442
  2113413214311132
  1134213314232101
  2332123213213321
  0110011001100110`;

/** Dark inside, with the cut flesh catching the light along each lower edge. */
const CARVED_FACE = `
  ..00......00..
  .0110....0110.
  012210..012210
  .aaaa....aaaa.
  ......00......
  .....0110.....
  00....aa....00
  0100.0000.0010
  a122012210221a
  .a1222222221a.
  ..a11a11a11a..
  ...aa.aa.aa...`;

const NEST_SIDE = `
  3444334443344433
  3333323333233332
  2221222212222122
  bbabbbabbbbabbba
  4334443344433444
  3323333233332333
  2222122222122222
  1111111101111011
  3444433444334443
  3333233332333323
  2122222122222212
  babbbbabbbabbbab
  4433444334443344
  3333323333323333
  2221222221222122
  1101111011111101`;

const NEST_TOP = `
  2333333333333332
  3444344443444431
  3422222222222231
  3423444344433131
  3323b1bbb1b32131
  3424b34443312131
  34231432232b2131
  3424b42ab32b2121
  3323b42bb3212131
  3424133333212131
  3424b22222212131
  34233b1bbb1b2121
  3423222222222131
  3311111111111121
  3333323333323321
  2111111111111110`;

const HIVE_SIDE = `
  3444333344443333
  2333322233333222
  1111111111111111
  bcbbbbcbbbbbcbbb
  3344443333344433
  3333223333333322
  2222222322222222
  0011000001100010
  4433334444333344
  3322333333223333
  2222232222222322
  1111111111111111
  bbcbbbbbcbbbbcbb
  3334444333344433
  2233333222333332
  0110000110000110`;

const NEST = [
  '94692e b0823a c69a46 d6ae54 e4c46c',
  '6b4826 87602f',
  ramp('3a2616 d9821c eea928 f0d05a', (step) => ({ gloss: step && 200 })),
];
const HIVE = ['6b4f2f 85663c 9c7c49 ae8d55 be9e64', '5c4329 745734 86683f', NEST[2]];
const MELON = ['3f5f1c 52741d 6c8e20 8aa828 a6bd3c', '4a4620 6a6a2c 8c8c40'];

const nestFront = (): Tones => over(tile(NEST_SIDE), '.bbbb. bAAAAb bAAAAb .4444.', 5, 7);
const hiveFront = (): Tones => over(tile(HIVE_SIDE), 'aaaaaaaa aAAAAAAa aAAAAAAa 44444444', 4, 6);

function honeyed(front: Tones): Tones {
  return strewn(over(front, 'CDDC DCCB CB.B C..B B...', 6, 8), 'DC CB C. B.', 1, 3, 12, 11);
}

export const FARM: Recipes = {
  melon_side: () => paint(tile(MELON_SIDE), ...MELON),
  melon_top: () => paint(tile(MELON_TOP), ...MELON),
  carved_pumpkin: () => upon('pumpkin_side', paint(over(BLANK, CARVED_FACE, 1, 2), '2b1714 3d1f15 4f2916', 'e8ae4c')),
  jack_o_lantern: () =>
    upon(
      'pumpkin_side',
      paint(over(BLANK, CARVED_FACE, 1, 2), ramp('eeb434 f0d85e f0eca6', { glow: 255 }), ramp('8a3f18')),
    ),
  bee_nest_side: () => paint(tile(NEST_SIDE), ...NEST),
  bee_nest_front: () => paint(nestFront(), ...NEST),
  bee_nest_front_honey: () => paint(honeyed(nestFront()), ...NEST),
  bee_nest_top: () => paint(tile(NEST_TOP), ...NEST),
  bee_nest_bottom: () => paint(tile(NEST_TOP), '74573a 8b6b47 9f7e54 b08e61 be9e70', '5c432c 705336'),
  beehive_side: () => paint(tile(HIVE_SIDE), ...HIVE),
  beehive_front: () => paint(hiveFront(), ...HIVE),
  beehive_front_honey: () => paint(honeyed(hiveFront()), ...HIVE),
  beehive_end: () =>
    paint(framed(tile('44344443 33333233 33233333 22222122'), 3, 1), '6b4f2f 8c6c40 a3824d b6935a c4a368'),
  flower_pot: () =>
    paint(
      over(BLANK, '444443 4....3 4....2 4....2 3....2 444332 333221 100000 232210 232110 121100', 5, 5),
      '572f26 6b3a2d 7e4635 92553e a6674a',
    ),
};
