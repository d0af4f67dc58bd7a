import { colorize, ramp } from '../../painting/ink';
import { CLEAR, flat, over, tile, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

const STRAW = ramp('82661f a0822a b99a35 cfb245 e2cb68');
const TWINE = ramp('5c3a1e 7a4f28 966637');

/** Stalks that lie from head to foot. */
const STALKS = `
  3243132342313423
  3243232342323423
  3233242332323322
  2133243231423312
  2323143213422323
  3422133213232343
  3412323323132343
  3313423423231332
  2323423422341232
  1233322332342323
  3232213313332423
  4231323213232422
  4232343232133312
  3322342342323213
  3213332342423233
  2233231332423332`;

/** Stalks that lie across, and the shadow under a bale's edge. */
const LEVEL_STALKS = '3344433233444333 2233322122333221 3321233332212333 1110011111001110 0011100001110000';
const CUT_ENDS = '4343343434433434 2413231423142313 3132413231323142 1201021012010210 0110100101101001';
const PILLOW = `
  2333223333223332
  3444334444334443
  3344444334444333
  4433344444333444
  3344433344443333
  3333344333333443
  2233333222333322
  1122221111222211`;

const BINDING = 'bccbbccbbccbbccb abbaabbaabbaabba';
const KNOT = 'c..c .cc. abba b..a';
const UPRIGHT_BINDING = 'cb cb ba ba aa';
const FRINGE = '2312.232132.2132 3.2...3.2.3..2.3 4.....4...4....4';

function bound(top: number): Tones {
  return over(over(tile(STALKS), BINDING, 0, top), KNOT, 6, top - 1);
}

/** A bale's long side, over its two ends. */
function sides(side: Tones, ends: string): Tones {
  return over(over(side, ends, 0, 5), ends, 0, 10);
}

const DRAWINGS: Record<string, () => Tones> = {
  pillow: () => over(over(tile(PILLOW), 'cb '.repeat(8), 2, 0), 'cb '.repeat(8), 12, 0),
  pillow_sides: () => over(over(sides(tile(CUT_ENDS), LEVEL_STALKS), 'cb '.repeat(10), 2, 5), 'cb '.repeat(10), 12, 5),
  head: () => bound(4),
  head_sides: () => sides(over(tile(LEVEL_STALKS), UPRIGHT_BINDING, 4, 0), CUT_ENDS),
  foot: () => bound(9),
  foot_sides: () => sides(over(tile(LEVEL_STALKS), UPRIGHT_BINDING, 9, 0), CUT_ENDS),
  fringe: () => over(flat(CLEAR), FRINGE),
};

export const STRAW_BED_ART: Recipes = Object.fromEntries(
  Object.entries(DRAWINGS).map(([part, draw]) => [`straw_bed_${part}`, () => colorize(draw(), STRAW, TWINE)]),
);
