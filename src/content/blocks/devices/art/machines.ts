import { colorize, ramp } from '../../painting/ink';
import { framed } from '../../painting/painters';
import { over, tile, type Tones } from '../../painting/tones';
import { OAK_TIMBER } from '../../trees/art/wood';
import { flipped, forEach, layered, mirrored, offAndOn, quartered, rings } from './drawing';
import { casing } from './furnaces';
import { DEAD_REDSTONE, LIVE_REDSTONE, SOOT, STEEL, STONE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const PISTON_BOARDS = `
  CC44443444434DCB
  CA33233332333BBA
  3222222122222221
  3000000000000001
  4443444444344442
  3333322333333231
  3222222222122221
  3000000000000001
  4444434444443442
  3323333333233331
  3222122222222221
  3000000000000001
  4434444443444442
  3333333233333321
  DC22222222212DCB
  BA11111111111BAA`;

const PISTON_EDGE = `
  DCeeeedDCeeeedDC
  CBddcddCBdddcdCB
  BAcccbcBAcbcccBA
  AAaaaaaAAaaaaaAA
  0000000000000000`;

const PISTON_SOCKET = '55555554 5DCCCCB1 5CAAAAB1 5CA00AB1 5CA00AB1 5CAAAAB1 5BBBBBA1 41111110';

const SLIME_PAD = `
  ...cddc..cc...
  .cddeddccddcb.
  .dedddccccccb.
  cddcccccdecccb
  cdccbcccddcccb
  .cccccccccbcb.
  .ccdeccccccca.
  cccddcccbccccb
  cdcccccccccdcb
  .cccbcccdcccba
  .bcccccccccba.
  ..bbabccbbaa..
  ......ba......`;

const OBSERVER_FACE = `
  33333333
  21111111
  10000000
  24555555
  24444444
  2bbbbb34
  23aaa544
  23aab544
  24555434
  24444434
  23333333
  2400000b
  23444444
  10000000
  21122112
  00000000`;

const OBSERVER_SIDE = `
  33333333
  21111111
  10000000
  1c01c01c
  1c01c01c
  1c01c01c
  1c01c01c
  10000000
  11121111
  10111101
  1cccccc0
  10000000
  11111111
  1ccccccc
  21122112
  00000000`;

/** It points down the texture, the way that the signal goes. */
const OBSERVER_ARROW = '..5543.. ..5443.. ..5443.. ..5443.. 55544443 .544432. ..5432.. ...42...';

const CRAFTER_FRAME = `
  BA555555
  A4444444
  42111111
  53dedeed
  43cdccdc
  43bbbbbb
  53deedde
  43ccdccc
  43bbbbbb
  53eddeed
  43cdccdc
  42000000
  54444444
  43333333
  41222222
  11111111`;

const CRAFTER_MOUTH = '.55555555. 5433333342 5302020232 5313131332 5324242432 5311111132';
const CRAFTER_OPEN_MOUTH = 'aaaaaa aaaaaa aaaaaa aaaaaa';
const CRAFTER_CRANK = '5554. 5BA2. 4222. .43.. .43.. .5443';
const CRAFTER_SPINE = '5443 4332 4BA2 4BA2 4332 4BA2 4BA2 4332 3221';
const CRAFTER_GRID = 'A5555555 54333333 53BBBBBB 53B44B44 53B33B33 53BBBBBB 53B44B44 53B33B33';
const CRAFTER_TIMBER = ramp('241c18 735534 8c6b41 a3804d b89560');

/** Panes of glass in a lattice of dark brass. */
const LAMP = `
  1111111111111110
  1cd21bccccb12dc0
  1d21bcddddcb12c0
  121bcdeeddccb120
  11b12cdeddc21b10
  1bcb12cddc21bcb0
  1cddc12cc21cddb0
  1cdedc1221cdedb0
  1cdedc2112cdedb0
  1cddc21cc12cddb0
  1bcb21cddc12bcb0
  11b21cdeedc12b10
  121bccdeddccb120
  1c21bccddccb12b0
  1cb21bbbbbb12ba0
  0000000000000000`;

function observerSide(): Tones {
  return mirrored(OBSERVER_SIDE);
}

function crafterSide(): Tones {
  return over(mirrored(CRAFTER_FRAME), CRAFTER_CRANK, 9, 4);
}

function crafterFront(): Tones {
  return over(mirrored(CRAFTER_FRAME), CRAFTER_MOUTH, 3, 7);
}

const CRAFTER_FACES: Record<string, () => Tones> = {
  top: () => quartered(CRAFTER_GRID),
  north: crafterFront,
  south: () => over(mirrored(CRAFTER_FRAME), CRAFTER_SPINE, 6, 3),
  east: crafterSide,
  west: () => flipped(crafterSide()),
};

export const MACHINES: Recipes = {
  piston_top: () => colorize(tile(PISTON_BOARDS), OAK_TIMBER, STONE, STEEL),
  piston_top_sticky: () =>
    colorize(
      over(tile(PISTON_BOARDS), SLIME_PAD, 1, 2),
      OAK_TIMBER,
      ramp('47763a 578f45 6aa854 84c068 b4e096', { gloss: 190 }),
      STEEL,
    ),
  piston_side: () => colorize(over(casing(), PISTON_EDGE), STONE, OAK_TIMBER, STEEL),
  piston_bottom: () => colorize(layered(casing(), rings('21......', '01......')), STONE),
  piston_inner: () => colorize(over(casing(), PISTON_SOCKET, 4, 4), STONE, SOOT, STEEL),
  observer_front: () => colorize(mirrored(OBSERVER_FACE), STONE, SOOT),
  observer_side: () => colorize(observerSide(), STONE, SOOT),
  observer_top: () => colorize(over(rings('32011111', '01211111'), OBSERVER_ARROW, 4, 4), STONE),
  ...offAndOn(
    'observer_back',
    () => over(observerSide(), '.3332. 3aaaa1 3aDCa1 3aCBa1 2aaaa1 .1111.', 5, 5),
    STONE,
    SOOT,
  ),
  ...forEach(CRAFTER_FACES, (side, draw) => ({
    [`crafter_${side}`]: () => colorize(draw(), STONE, CRAFTER_TIMBER, DEAD_REDSTONE),
    [`crafter_${side}_triggered`]: () => colorize(draw(), STONE, CRAFTER_TIMBER, LIVE_REDSTONE),
    [`crafter_${side}_crafting`]: () =>
      colorize(
        side === 'north' ? over(draw(), CRAFTER_OPEN_MOUTH, 5, 9) : draw(),
        STONE,
        CRAFTER_TIMBER,
        LIVE_REDSTONE,
      ),
  })),
  crafter_bottom: () => colorize(framed(rings('21011011'), 3, 0), STONE),
  redstone_lamp: () =>
    colorize(tile(LAMP), ramp('2a1a15 3a2318 4c2d1c'), ramp('4e2c1c 623820 784626 8e562e a56c3c', { gloss: 190 })),
  redstone_lamp_on: () =>
    colorize(
      tile(LAMP),
      ramp('40261a 57331d 754623'),
      ramp('a8662e c4823a e0a650 f0cc80 f0e8bc', (step) => ({ glow: 135 + step * 30 })),
    ),
};
