import { doorRecipes, type DoorDesign, WROUGHT_IRON, BRASS } from './doors';
import { colorize, ramp } from '../../painting/ink';
import { CLEAR, grid, tile } from '../../painting/tones';
import { OAK_TIMBER, TIMBERS } from '../../trees/art/wood';
import type { Recipes } from '../../../../engine/blocks/textures';

const PAPER = ramp('d5ceb4 e4dfc8 eeebda');

const OAK: DoorDesign = {
  upper: `
    ..000000..
    .09944994.
    0999449994
    0999449994
    0444444444
    0999339994
    0999339994
    0999339994
    0999339994
    .444444444`,
  lower: `
    ..........
    ........44
    ......4433
    ....443300
    ..443300..
    443300....
    3300......
    00........
    ..........
    ..........`,
  hatch:
    '9999439999 9999439999 9999439999 9999439999 4444444444 2222332222 9999439999 9999439999 9999439999 9999439999',
};

/** Paper screens. */
const BIRCH: DoorDesign = {
  upper: 'AAA3AA3AAA ACC3CC3CCB ACB3CB3CBB 4443443444 AAA3AA3AAA ACC3CC3CCB ABB3BB3BBB',
  lower: '11114 13334 13234 13234 13234 13234 13234 13234 13334 44444',
  hatch: 'AAAA43AAAA ACCC43ACCC ACCB43ACCB ACBB43ACBB 4444444444 2222332222',
};

/** Plain boards, bound with iron. */
const STRAPPED = '.......... cdcccdcccd babbbabbba 1111111111 .......... ..........';
const SPRUCE: DoorDesign = { upper: STRAPPED, lower: STRAPPED };

/** Raised panels. */
const DARK_OAK: DoorDesign = {
  upper: '00002 04432 04312 04312 04312 04312 04312 04312 03112 22222',
  lower: '00002 04432 04312 03112 22222',
};

const CHERRY_ROSE = `
  ...0000...
  ..099994..
  .04999944.
  0994994994
  0999449994
  0999449994
  0994994994
  .04999944.
  ..099994..
  ...4444...`;
const CHERRY: DoorDesign = { upper: CHERRY_ROSE, lower: '33133 31413 14341 31413 33133', hatch: CHERRY_ROSE };

const LADDER = `
  ..31........31..
  .44444344443443.
  .22b22122222b21.
  ..20........20..
  ..31........41..
  .44344444344443.
  .12b22221222b21.
  ..20........20..`;

/** A bar stands on the middle, where the arms of a corner meet, and half of one on each edge. */
export const BARS = grid((x, y) => {
  const isLitSide = x % 4 === 3;
  const isBar = isLitSide || x % 4 === 0;
  if (y === 2 || y === 12) return isBar ? 4 : 3;
  if (y === 3 || y === 13) return isBar ? 1 : 0;
  if (!isBar) return CLEAR;
  return (isLitSide ? 3 : 1) - Number(y === 4 || y === 14);
});

export const JOINERY: Recipes = {
  ...doorRecipes('oak', OAK, TIMBERS.oak, WROUGHT_IRON),
  ...doorRecipes('birch', BIRCH, TIMBERS.birch, WROUGHT_IRON, PAPER),
  ...doorRecipes('spruce', SPRUCE, TIMBERS.spruce, WROUGHT_IRON),
  ...doorRecipes('dark_oak', DARK_OAK, TIMBERS.dark_oak, BRASS),
  ...doorRecipes('cherry', CHERRY, TIMBERS.cherry, BRASS),
  ladder: () => colorize(tile(LADDER), OAK_TIMBER, WROUGHT_IRON),
  iron_bars: () => colorize(BARS, ramp('45484e 5c6067 777b83 969aa1 b9bcc1', { gloss: 150 })),
};
