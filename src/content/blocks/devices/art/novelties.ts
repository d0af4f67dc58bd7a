// Cake, jellies, the target and TNT.
import { colorize, ramp } from '../../painting/ink';
import { framed, scatter } from '../../painting/painters';
import { flat, grid, over, tile, type Tones } from '../../painting/tones';
import { alone, drawn, layered, rings } from './drawing';
import { PAPER, SOOT } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const ICING = ramp('d8ccc0 e8e0d4 f0ede6');
const SPONGE = ramp('6c351e 8a4624 a85c2c c47c40');
const BERRIES = ramp('9c2024 cc3430 e86c58', { gloss: 150 });
const GUNPOWDER_RED = ramp('7c221e a42c22 c43a28 dc5636');
const STRAW = ramp('c8b48c dccca8 eae0c8');
const TARGET_RED = ramp('a82c28 c43a30 d65242');

const CAKE_SIDE = `
  22222222222222
  21222122221222
  10c110c1101c10
  cbdc0bdc0cbd0c
  dddcbdddbcddbd
  cdcccddccccdcc
  bcbbccbbcbbcbb
  abaabaaabaabaa`;

const CAKE_INNER = `
  22222222222222
  11011101110111
  cbcbbcbcbbcbbc
  babbabbabbbabb
  1BB1ABB1BAB1B1
  bcbbcbbbcbcbbc
  bbabbbabbbabab
  aaaaaaaaaaaaaa`;

const CAKE_BERRIES = `
  ....CB......
  .CB.BA...CB.
  .BA......BA.
  ............
  .....CB.....
  CB..CBBA....
  BA..BBAA..CB
  .....AA0..BA
  ............
  .CB.........
  .BA...CB....
  ......BA....`;

const TNT_LABEL = `
  cccccccccccccccc
  ccAAAcAccAcAAAcb
  cbcAccAAcAccAccb
  cccAccAcAAccAcbb
  cbcAcbAccAcbAccb
  aaaaaaaaaaaaaaaa`;

/** The ends of sixteen sticks. */
const STICK_ENDS = '1321 3ba1 2aa1 0110';
const FUSES = 'B......B .B....B. ..BAAB.. ..ACBA.. ..ABAA.. ..BAAB.. .B....B. B......B';

/** Painted rings on bound straw. */
function target(straw: string): Tones {
  const grain = tile(straw);
  return framed(
    grid((x, y) => {
      const radius = Math.hypot(x - 7.5, y - 7.5);
      const isPainted = radius < 1.6 || (radius > 3.1 && radius < 4.5) || (radius > 6.1 && radius < 7.4);
      return grain[y * 16 + x] + (isPainted ? 10 : 0);
    }),
    2,
    0,
  );
}

function jelly(colors: string, alpha: number, marks: string[]): Recipes[string] {
  return () =>
    colorize(
      framed(scatter(flat(2), marks, 'sparse'), 3, 0),
      ramp(colors, (step) => ({ alpha: alpha + Math.abs(step - 2) * 14, gloss: 210 })),
    );
}

const BUBBLES = ['.33. 3421 .11.', '43 31', '11. .11'];
const HONEY = 'd08a1e e4a228 f0b636 f0cc58 f0e29c';

export const NOVELTIES: Recipes = {
  cake_top: () => colorize(over(rings('.2222222', '.0122222'), CAKE_BERRIES, 2, 2), ICING, SPONGE, BERRIES),
  cake_side: () => colorize(alone(CAKE_SIDE, 1, 8), ICING, SPONGE),
  cake_inner: () => colorize(alone(CAKE_INNER, 1, 8), ICING, SPONGE, BERRIES),
  cake_bottom: () => colorize(layered(tile('1121 2111 1110 1211'), rings('00......')), SPONGE),
  slime_block: jelly('4e9842 5eac4e 70c05c 8cd472 c0eca4', 170, BUBBLES),
  honey_block_top: jelly(HONEY, 185, BUBBLES),
  honey_block_side: jelly(HONEY, 185, ['3. 3. 31 41 11', '3 3 4 1', '.3 .3 34 11']),
  honey_block_bottom: jelly('cc7618 e0861a ec981e f0b034 f0d070', 125, ['.333 33..', '11. .11']),
  target_side: () => colorize(target('1201 1211 2210 1120 0121 1221 1110 2101'), STRAW, TARGET_RED),
  target_top: () => colorize(target('12211021 21102211 11220112 01112210'), STRAW, TARGET_RED),
  tnt_side: () => colorize(over(tile('2321 2321 2320 1321'), TNT_LABEL, 0, 5), GUNPOWDER_RED, PAPER, SOOT),
  tnt_top: () => colorize(over(tile(STICK_ENDS), FUSES, 4, 4), GUNPOWDER_RED, ramp('7c6c66 a09488'), SOOT),
  tnt_bottom: drawn(STICK_ENDS, GUNPOWDER_RED, ramp('7c6c66 a09488')),
};
