import { RAIL_STEEL, SLEEPERS, track } from '../../mines/art/ironwork';
import { colorize, METAL, ramp, TINTED } from '../../painting/ink';
import { framed, scatter } from '../../painting/painters';
import { flat, over, standing, tile, type Tones } from '../../painting/tones';
import { OAK_TIMBER } from '../../trees/art/wood';
import { alone, drawn, flipped, offAndOn } from './drawing';
import { DARK_WOOD, STEEL } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const DUST = ramp('b4b4b4 d2d2d2 f0f0f0', TINTED);
const BOARD_STONE = ramp('7c7d82 959597 9f9f9e a8a8a5 b8b6b1');
const RAIL_GOLD = ramp('a06f22 d4a632 ecd060', METAL);

const DUST_HEAP = `
  ...1..0.
  .0122...
  .122221.
  1222121.
  .2212221
  .121210.
  0.0110..
  ....0..1`;

const DUST_TRAIL = '.21. .12. 121. .221 .11. .21. .120 022. .21. .12. .221 .11. 121. .22. .120 .21.';

const REPEATER_TRACE = `
  ..1BB1..
  .1BCCB1.
  .1BCCB1.
  ..1BB1..
  ...BA...
  ..0CB4..
  ..0CB4..
  .10CB41.
  ..0CB4..
  .10CB41.
  ..0CB4..
  .10CB41.
  ..0BA4..
  ...44...`;

const COMPARATOR_TRACE = `
  ....1BB1....
  ...1BCCB1...
  ...1BCCB1...
  ....1BB1....
  ....bccb....
  ...bccccb...
  ...bcbbca...
  ..bccbbcca..
  ..aaaaaaaa..
  .1BB1..1BB1.
  1BCCBCCBCCB1
  1BCCBBBBCCB1
  .1BB1..1BB1.`;

const POWER_STRIP = '....B......B.... ....CB.CB.BC.... ....B..BA..B.... ....A......A....';
const ACTIVATOR_STRIP = '.......CB....... .....BCDCBB..... .....A.BA.A..... .......BA.......';
const DETECTOR_PLATE = 'cccccb cBCCBa cCDCBa cCCBBa cBBBAa baaaaa';

/** One of nine lenses. */
const DAYLIGHT_CELL = '22222 2ddcc 2dccb 2cccb 2cbba';

function board(trace: string, left: number): Tones {
  return over(framed(scatter(flat(2), ['.333 333.', '11. .11'], 'sparse'), 4, 0), trace, left, 1);
}

function daylightDetector(lenses: string): Recipes[string] {
  return () => colorize(framed(tile(DAYLIGHT_CELL), 3, 1), DARK_WOOD, ramp(lenses, { gloss: 220 }));
}

export const CIRCUITS: Recipes = {
  redstone_dust_dot: () => colorize(alone(DUST_HEAP, 4, 4), DUST),
  redstone_dust_line0: () => colorize(standing(DUST_TRAIL), DUST),
  redstone_dust_line1: () => colorize(flipped(standing(DUST_TRAIL)), DUST),
  ...offAndOn('repeater', () => board(REPEATER_TRACE, 4), BOARD_STONE, []),
  ...offAndOn('comparator', () => board(COMPARATOR_TRACE, 2), BOARD_STONE, ramp('b4aaa4 d8d0c8 e8e4dd')),
  ...offAndOn('powered_rail', () => track(POWER_STRIP), SLEEPERS, RAIL_GOLD),
  ...offAndOn('activator_rail', () => track(ACTIVATOR_STRIP), SLEEPERS, RAIL_STEEL),
  ...offAndOn('detector_rail', () => over(track(), DETECTOR_PLATE, 5, 5), SLEEPERS, RAIL_STEEL),
  daylight_detector_top: daylightDetector('a8926e c4b08c dccdb0 eee6d4'),
  daylight_detector_inverted_top: daylightDetector('64789c 7f96b8 a2b6d0 d0dce8'),
  daylight_detector_side: drawn('33343333 22222122 44344434 32223222 22122212 11111111 32232232 11011101', DARK_WOOD),
  lever: () => colorize(standing('cb ba 10 32 21 32 21 21 10 10'), OAK_TIMBER, STEEL),
  tripwire: () =>
    colorize(
      alone('2121221212212121 1010110101101010 2222122222212222 1101111101111011', 0, 4),
      ramp('9c9c98 bcbcb6 dcdcd4'),
    ),
  tripwire_hook: () =>
    colorize(
      over(standing('32 21 32 21 21 32 10'), 'ddddcc dcbbcb db..cb db..cb ccccba cbbbaa', 5, 3),
      OAK_TIMBER,
      STEEL,
    ),
};
