// What houses are built of.
import type { Recipes } from '../../../../engine/blocks/textures';
import { colorize, type Ramp, ramp, rampAround } from '../../painting/ink';
import { emboss, framed, scatter } from '../../painting/painters';
import { flat, over, tile, type Tones } from '../../painting/tones';
import { DRESSED_STONE, SANDSTONE } from '../../ground/art/rock';
import { ASHLAR } from '../../building/art/masonry';
import { END_GRAIN, TIMBERS } from '../../trees/art/wood';
import { courses, dressed, type Material, mirrored, paint, recipesFor, rings } from '../../materials/art/patterns';

export const POLISH = { gloss: 110 };

export const CRACKS = `
  .....0..........
  .....04.....0...
  ....04......04..
  ....00.......0..
  ...04.00.....04.
  ..04....0...04..
  ........04..0...
  ................
  ..........0.....
  .0.......04.....
  .04.....004.....
  ..00...04..00...
  ....0..0.....0..
  ....04.04.......
  ...04...0.......`;

export const CUT_SANDSTONE = `
  4444344444434443
  4333333333333331
  3332233333223331
  3222222222222221
  3222211222222321
  3233222222112221
  2111111111111110
  0000110000011000
  4443444443444443
  4333333333333331
  3333332233333231
  3222222222222221
  3221122223322221
  3222222222221121
  2111111111111110
  0011000001100000`;

export const PITS = ['00 02', '22.', '0. .2', '.222'];

/** A stern mask between two bands. */
const MASK = `
  44444444
  33333333
  ........
  3.3.4444
  3.3.4444
  .3.....4
  3.3.4..4
  .3..4444
  3.3.44.4
  .3..444.
  3.33.444
  333.3...
  ........
  44444444
  33333333
  ........`;

export function relief(map: string): Tones {
  return emboss(mirrored(map));
}

/** Bare sapwood, with a knot. */
const STRIPPED = `
  2332122332223321
  2342122332123321
  2342223322123421
  2332123321223422
  2232123321233322
  2232223421233222
  1232233422232212
  1233233222322212
  1233232213112312
  2233222123102312
  2332212223213322
  2332212322333222
  3342212332232123
  3342122332222123
  2332122342223122
  2332122342223221`;

const SAPWOODS = {
  oak_log: 'b19058',
  spruce_log: '745936',
  birch_log: 'c6b27a',
  cherry_log: 'd69495',
  dark_oak_log: '493824',
};

export function strippedTrunks(sapwoods: Record<string, string>, timbers: Record<string, Ramp>): Recipes {
  return recipesFor(sapwoods, (trunk, sapwood) => ({
    [`stripped_${trunk}`]: () => paint(tile(STRIPPED), [sapwood, 10]),
    [`stripped_${trunk}_top`]: () =>
      colorize(tile(END_GRAIN), timbers[trunk.replace(/_[a-z]+$/, '')], rampAround(sapwood, 7)),
  }));
}

export const TILE_SLATE: Material = ['37383b', 9];
export const slates = (): Tones =>
  emboss(courses('4444.33333.4444. 33.4444.333.4444 3333.444.333333. 4.33333.4444.333', 4));

const STRAW = ramp('7c6319 94781d ab8d24 c0a330 d4bb4a');

const TWINE = ramp('63301c 853f22 a3552b');

const STALKS = `
  3243132423314232
  3233142323413232
  4232143313423132
  4132233213323141
  3142323124323241
  3143313224232331
  2143413323232432
  2233412323141423`;

const BINDING = 'cbccbccbccbcccbc abbabbabbabbabba 0100110010011001';

function strawEnds(): Tones {
  return scatter(flat(1), ['43 32', '.4 30', '34. 220', '3 0'], 'dense');
}

export const WALLING: Recipes = {
  ...strippedTrunks(SAPWOODS, TIMBERS),
  deepslate_tiles: () => paint(slates(), TILE_SLATE),
  cracked_stone_bricks: () => colorize(over(tile(ASHLAR), CRACKS), DRESSED_STONE),
  mud_bricks: () =>
    paint(dressed(courses('44444444.333333. 333.44444444.333 444444.33333333.', 5, 5, 6), PITS), ['8a694f', 10]),
  dark_prismarine: () =>
    paint(emboss(courses('333.444.333.333. 444.333.333.444. 333.333.444.333. 333.444.333.444.', 4)), [
      '345c4d',
      9,
      POLISH,
    ]),
  cut_sandstone: () => colorize(tile(CUT_SANDSTONE), SANDSTONE),
  chiseled_stone_bricks: () => colorize(framed(emboss(rings('33.44.33')), 5, 0), DRESSED_STONE),
  chiseled_sandstone: () => paint(relief(MASK), ['d2bf90', 12]),
  packed_mud: () =>
    paint(scatter(flat(2), ['.333 3322 .11.', '44.. ..43', '11. .10', '..4 43.'], 'dense'), ['8e6b50', 8]),
  hay_block_side: () => colorize(over(over(tile(STALKS), BINDING, 0, 3), BINDING, 0, 11), STRAW, TWINE),
  hay_block_top: () => colorize(strawEnds(), STRAW),
};
