// Beds, and the bell.
import type { Texture } from '../../../../engine/blocks/texture';
import type { Recipes } from '../../../../engine/blocks/textures';
import { colorize, METAL, ramp, rampAround } from '../../painting/ink';
import { at, flat, grid, over, tile, type Tones } from '../../painting/tones';
import { OAK_TIMBER } from '../../trees/art/wood';
import { CLOTH_COLORS, collage, inColors } from '../../furnishings/art/palette';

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

const BELL = `
  2343212234443222
  3443212243333222
  3443212243113122
  3433212243113122
  2221102233333122
  3443212222111122
  3433212234444332
  2222222212222110
  2222222134444443
  2000000143333332
  20aaaa0143222232
  20a32a0143222232
  20a21a0143222232
  20aaaa0143222232
  2000000143333332
  1111111132222221`;

export const FURNITURE: Recipes = {
  ...inColors(CLOTH_COLORS, {
    '*_bed_head': bed(() => over(BLANKET, PILLOW)),
    '*_bed_foot': bed(() => BLANKET),
    '*_bed_sides': bed(bedSides),
    '*_bed_ends': bed(bedEnds),
  }),
  bell_body: () =>
    colorize(tile(BELL), ramp('94631c c48d26 e0b238 eccd58 f0e394', { ...METAL, metallic: 200 }), ramp('4f3618')),
};
