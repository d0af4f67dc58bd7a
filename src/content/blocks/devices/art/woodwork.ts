// Coopers' and weavers' work.
import { BARREL_HEAD } from '../../mines/art/ironwork';
import { colorize, ramp } from '../../painting/ink';
import { framed, scatter } from '../../painting/painters';
import { flat, over, tile, type Tones } from '../../painting/tones';
import { drawn, layered, mirrored, quartered, rings, transposed } from './drawing';
import { DARK_WOOD, PAPER, SOOT } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const COMPOSTER_WOOD = ramp('3e2616 5c391d 744922 8a592b a06c38');
const LOOM_WOOD = ramp('4c3822 735534 937245 ac8a55 c4a46c');
const BAMBOO = ramp('80702e a38f3c c0aa4c d4c062 e4d684');
const ROSEWOOD = ramp('2a1b16 452b1f 5c3a28 744a31 8e5e3e');
const COMPOST = ramp('382616 4a331b 5c4120 6e5028');
const SCRAPS = ramp('4c5c24 687a2e c4bc9c e4dec8');

const SLATS = `
  4434444443444443
  3333323333333231
  3222222221222221
  3100000000000031
  4444434444444343
  3323333333233331
  3222221222222221
  3100000000000031
  4443444444434443
  3333333233333331
  3212222222222121
  3100000000000031
  4444444344444443
  3332333333323331
  3222222122222221
  1111111111111110`;

const LOOM_FRONT = `
  44444444
  32222222
  430c0c0c
  320b0b0b
  430c0c0c
  320b0b0b
  430a0a0a
  34444444
  32222222
  43BCCBCC
  32ABBABB
  43000000
  34444444
  32333233
  32222222
  11111111`;

const LOOM_SIDE = `
  44444444
  32222222
  43AAAAAA
  32BCCBCC
  43BBCBBC
  32CBBCBB
  43AAAAAA
  34444444
  32222222
  43AAAAAA
  32CCBCCB
  43BCBBCB
  32BBCBBC
  43AAAAAA
  32333233
  11111111`;

const LOOM_CLOTH = ramp('6c4034 8c5542 a2664c');

const SCAFFOLD_SIDE = `
  4334431443344134
  3212210222122021
  43.3........3.32
  323..........221
  10............10
  43............43
  32............32
  32............32
  32............32
  10............10
  43............43
  32............32
  32............32
  32............32
  10............10
  32............32`;

const MAT = ramp('7c5a30 9c7640 b89054');
const WEAVE = 'ccb. bba. .cbc .bab';

function cabinet(inside: Tones): Tones {
  return layered(inside, rings('31......', '13......'));
}

function compost(...scraps: string[]): Recipes[string] {
  return () => colorize(scatter(flat(1), ['.33 322 .00', '22. 100', ...scraps], 'dense'), COMPOST, SCRAPS);
}

const soundBox: Recipes[string] = () => colorize(cabinet(tile('4303 3212 0343 1232')), ROSEWOOD);

export const WOODWORK: Recipes = {
  composter_side: drawn(SLATS, COMPOSTER_WOOD),
  composter_top: () => colorize(rings('43......', '24......'), COMPOSTER_WOOD),
  composter_bottom: () => colorize(cabinet(tile(BARREL_HEAD)), COMPOSTER_WOOD),
  composter_compost: compost('ba .a', '32 20'),
  composter_ready: compost('dd. dcc .c0', 'ba .a', 'dc c0'),
  loom_front: () => colorize(mirrored(LOOM_FRONT), LOOM_WOOD, PAPER, LOOM_CLOTH),
  loom_side: () => colorize(mirrored(LOOM_SIDE), LOOM_WOOD, PAPER, LOOM_CLOTH),
  loom_top: () =>
    colorize(over(cabinet(tile('0b 0c 0c 0b 1a 0b 0c 0b')), '44444444444444 22222222222222', 1, 10), LOOM_WOOD, PAPER),
  loom_bottom: () => colorize(framed(transposed(tile(BARREL_HEAD)), 4, 1), DARK_WOOD),
  scaffolding_side: drawn(SCAFFOLD_SIDE, BAMBOO),
  scaffolding_top: () => colorize(layered(tile(WEAVE), rings('42......', '13......')), BAMBOO, MAT),
  scaffolding_bottom: () =>
    colorize(quartered('10333133 02222022 32...... 32...... 32...... 10...... 32...... 32......'), BAMBOO),
  note_block: soundBox,
  jukebox_side: soundBox,
  jukebox_top: () =>
    colorize(
      over(rings('31333333', '13233333'), '1111 1aa4 1aa4 1aa4 1ab4 1ab4 1aa4 1aa4 1bb4 4444', 6, 3),
      ROSEWOOD,
      SOOT,
    ),
};
