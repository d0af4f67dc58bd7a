import { colorize, ramp, rampAround } from '../../painting/ink';
import { framed } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { at, flat, grid, over, tile, type Tones } from '../../painting/tones';
import { OAK_TIMBER } from '../../trees/art/wood';
import { CLOTH_COLORS, collage, inColors, SHELL_COLORS } from './palette';
import type { Recipes } from '../../../../engine/blocks/textures';

const LINEN = ramp('9fa3ab bcc0c5 d2d5d6 e2e3e1 eeeeea');

const QUILT = tile('32222222 21222221 22122212 22232122 22221222 22212322 22122212 21222221');
const BLANKET = grid((x, y) => at(QUILT, x + 4, y) - Number(x === 0 || x === 15));

const PILLOW = `
  bbccccccccccccbb
  bcbddeeeeedddbcb
  ccdeeeeeeeeeddcb
  ccdeeeddddeeddcb
  ccdeedddddddddcb
  ccddddddddddccbb
  bcbbccccccccbabb
  bbbaaaaaaaaaabbb
  3444444444444443
  2333333333333332
  0111111111111110`;

/** The edges of a bed, each from its top down to the frame. The head is on the left. */
const FRAME = 'DEEDDDEEEDDDDEED BCCCBBCCCCCBBCCB';
const HEAD_SIDE = `ddeeeddc44322332 cdddddcb33222222 ccccccbb32212221 bbbbbbba21101110 ${FRAME}`;
const FOOT_SIDE = `2332233223322332 2222222222222222 2221222122212221 1110111011101110 ${FRAME}`;
const HEAD_END = `cddeeeeeeeeeeddc cddddddddddddddc bccccccccccccccb bbbbbbbbbbbbbbbb ${FRAME}`;

/** The mattress is textured standing up, so its sides lie on end and its head is upside down. */
function bedSides(): Tones {
  const level = collage(flat(2), [HEAD_SIDE, 0, 2], [FOOT_SIDE, 0, 10]);
  return grid((x, y) => at(level, y, (x & 8) + 7 - (x & 7)));
}

function bedEnds(): Tones {
  const headEnd = HEAD_END.split(' ').reverse().join(' ');
  return collage(flat(22), [headEnd, 0, 0], [FOOT_SIDE, 0, 6], ['BBA DCB DCB', 0, 13]);
}

function bed(draw: () => Tones): (hex: string) => Texture {
  return (hex) => colorize(draw(), rampAround(hex, 10), LINEN, OAK_TIMBER);
}

/** The lid comes down at the corners, and the base rises between them. */
const SHELL_SIDE = `
  3444444444444443
  4333333333333332
  3322332222332231
  3222222332222221
  3232222222222321
  3222223223222221
  3222222222222221
  3221111111111221
  3221000000003221
  3221233333323221
  3221222222213221
  1111222222211111
  0000222112220000
  2332222222222331
  2212212222122121
  1111111111111110`;

const SHELL_LID = `
  1111111111
  1333333334
  1322222224
  1322332224
  1323222124
  1323222124
  1322211224
  1322222224
  1322222224
  2444444444`;

function shell(draw: () => Tones): (hex: string) => Texture {
  return (hex) => colorize(draw(), rampAround(hex, 12, { gloss: 70 }));
}

const SHELL_FACES = {
  '*shulker_box_side': shell(() => tile(SHELL_SIDE)),
  '*shulker_box_top': shell(() => framed(over(flat(2), SHELL_LID, 3, 3), 4, 1)),
  '*shulker_box_bottom': shell(() => grid((x, y) => [2, 1, 0][Math.min(x, y, 15 - x, 15 - y) % 3])),
};

export const DYED_ART: Recipes = {
  ...inColors(CLOTH_COLORS, {
    '*_bed_head': bed(() => over(BLANKET, PILLOW)),
    '*_bed_foot': bed(() => BLANKET),
    '*_bed_sides': bed(bedSides),
    '*_bed_ends': bed(bedEnds),
  }),
  ...inColors(
    new Map([['', '8c648e'], ...[...SHELL_COLORS].map(([dye, hex]) => [`${dye}_`, hex] as const)]),
    SHELL_FACES,
  ),
};
