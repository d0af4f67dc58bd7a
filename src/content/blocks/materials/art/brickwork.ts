// Bricks, tiles and polished slabs.
import { CRACKS, CUT_SANDSTONE, PITS, POLISH, slates, TILE_SLATE } from '../../village/art/walling';
import { colorize, ramp } from '../../painting/ink';
import { marble, QUARTZ } from '../../building/art/masonry';
import { framed, scatter } from '../../painting/painters';
import { RED_SANDSTONE } from '../../ground/art/rock';
import { flat, over, tile, type Tones } from '../../painting/tones';
import { courses, dressed, type Material, paint, recipesFor, rings } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

export const DEEPSLATE: Material = ['47484b', 11];
export const BLACKSTONE: Material = ['353039', 8.5];
export const NETHER_BRICK: Material = ['371e23', 8];
export const TUFF: Material = ['63685f', 11];
export const RESIN: Material = ['cd5b1e', 17, { gloss: 120 }];
export const PURPUR: Material = ['a97ea9', 11];

const END_STONE_BRICKS = `
  .4444444444444..
  444444444444444.
  444444444444444.
  444444444444444.
  444444444444444.
  444444444444444.
  .4444444444444..
  ................
  444444...4444444
  4444444.44444444
  4444444.44444444
  4444444.44444444
  4444444.44444444
  4444444.44444444
  444444...4444444
  ................`;

/** Four bevelled leaves about a boss. */
const PRISMARINE_BRICKS = `
  444444444.33333.
  444444444.33333.
  444444444.33333.
  444444444.33333.
  444444444.33333.
  ..........33333.
  33333.555.33333.
  33333.555.33333.
  33333.555.33333.
  33333...........
  33333.444444444.
  33333.444444444.
  33333.444444444.
  33333.444444444.
  33333.444444444.
  ................`;

const SMALL_BRICKS = '3333333.4444444. 444.3333333.4444 4444444.3333333. 333.4444444.3333';

/** These also come cracked. */
const CRACKING: Record<string, [() => Tones, Material]> = {
  deepslate_bricks: [() => dressed(courses('4444444444.33333 333.44444444444. 4444444.3333333.', 5, 6, 5)), DEEPSLATE],
  nether_bricks: [() => dressed(courses(SMALL_BRICKS, 4), ['22', '0']), NETHER_BRICK],
  polished_blackstone_bricks: [() => dressed(courses('444444444.33333. 3333.44444444443', 8), PITS), ['312c34', 8]],
};

/** A slab with bevelled edges, and the rock's own markings. */
const POLISHED: Record<string, [markings: string[], Material]> = {
  granite: [
    ['.44 442', '22. .21', '54 4.', '.2 22'],
    ['9a6c5a', 10, POLISH],
  ],
  diorite: [
    ['.444 444.', '22. 212', '.44 44.', '.2 21'],
    ['c1c1c2', 11, POLISH],
  ],
  andesite: [
    ['4444. ..44.', '222.', '.44', '.222 22..'],
    ['848886', 9, POLISH],
  ],
  deepslate: [
    ['44444', '2222. ...22', '.444', '222'],
    ['48494c', 10, POLISH],
  ],
  tuff: [
    ['22. 2.4 .44', '444', '.22', '4. 44'],
    ['626864', 9, POLISH],
  ],
  blackstone: [
    ['.44 44.', '222 .2.', '454', '2. 22'],
    ['363139', 7, POLISH],
  ],
};

export const BRICKWORK: Recipes = {
  ...recipesFor(CRACKING, (name, [tones, material]) => ({
    [name]: () => paint(tones(), material),
    [`cracked_${name}`]: () => paint(over(tones(), CRACKS), material),
  })),
  ...recipesFor(POLISHED, (rock, [markings, material]) => ({
    [`polished_${rock}`]: () => paint(framed(scatter(flat(3), markings, 'medium'), 5, 0), material),
  })),
  cracked_deepslate_tiles: () => paint(over(slates(), CRACKS), TILE_SLATE),
  red_nether_bricks: () =>
    colorize(dressed(courses(SMALL_BRICKS, 4), ['22', '0']), ramp('2a1416 341517 451719 52191a 611d1c 742621')),
  resin_bricks: () => paint(dressed(courses(SMALL_BRICKS, 4), ['222', '.2']), RESIN),
  tuff_bricks: () => paint(dressed(courses('44444444444.333. 33333.4444444444 444444444.33333.', 6, 4, 6), PITS), TUFF),
  end_stone_bricks: () => paint(dressed(tile(END_STONE_BRICKS), PITS), ['d7dca0', 11]),
  quartz_bricks: () =>
    paint(dressed(courses('333333333333333. 3333333.33333333', 8), ['.', '00.', '.', '.22']), ['e4dfd8', 8, POLISH]),
  quartz_block_bottom: () => colorize(marble(), QUARTZ),
  purpur_block: () => paint(dressed(courses('4444444.3333333. 3333333.4444444.', 8)), PURPUR),
  prismarine_bricks: () => paint(dressed(tile(PRISMARINE_BRICKS), ['22', '.', '0']), ['63ab9d', 13, POLISH]),
  cut_red_sandstone: () => colorize(tile(CUT_SANDSTONE), RED_SANDSTONE),
  polished_basalt_side: () =>
    paint(scatter(tile('4331243312433120'), ['2 2 2', '. 3 3 3', '3 3'], 'sparse'), ['59595d', 12, POLISH]),
  polished_basalt_top: () => paint(dressed(rings('33.44.33')), ['636366', 11, POLISH]),
};
