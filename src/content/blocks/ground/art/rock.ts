import { colorize, type Finish, METAL, ramp } from '../../painting/ink';
import { emboss, scatter } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { flat, over, tile, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

export const STONE = ramp('62646b 717277 808082 8e8d8c 9c9a96');
export const BLACKSTONE = ramp('19161b 211c22 2a252b 353037 45404a');
export const SANDSTONE = ramp('b39b70 c4ae80 d2be8e dcca9a e5d6a9');
export const RED_SANDSTONE = ramp('8e4829 a15530 b06335 bc713e c7814a');

/** Ledges: each has a lit lip above a plain face, and a shadow under it. */
export const LEDGES = `
  3443333222222133
  3332222221123332
  2222222211333222
  2222211123322222
  1111001222222211
  2333321111101123
  2222333443333222
  2222223332222222
  2221222222222112
  1112222222211012
  3331011222223343
  2233332100112333
  2222223333322222
  2222222222222222
  1222222211122222
  2110011123321112`;

const BEDDING = `
  3344433333443333
  3333333233333333
  2233222222223322
  1122211112222211
  3311133331101133
  3333333333333343
  2222332222233222
  2222222222222222
  2111222221112222
  1000111110001111
  3443333443333433
  3332233333322333
  2222222222222222
  2221122222222112
  1122222211122222
  1111001111111001`;

export const SHARDS = `
  3322.44444.2.333
  322.444433..3333
  22.3443333.33333
  ...33333...3332.
  44..33...44.32.4
  443....44443..44
  4333.2.444333.44
  333.222.43333..3
  33.22222.333.2.3
  ...22222....222.
  .33.222.333.222.
  3333...33333.2.3
  33332.333332...3
  3322.2.3322.44..
  .22.222....4443.
  3.......44..33..`;

export const GEM: Finish = { gloss: 225 };

/** Each ore has a shape of its own, so that it can be told by more than colour. */
export const COAL_SEAMS = `
  ................
  .........dc.....
  ..dcb...cbbab...
  .cbbbab..0aa0...
  ..0aaa0...00....
  ...000..........
  ..........dcb...
  .....dc..cbbbab.
  ....cbba..0aaa0.
  .....aa0...000..
  .cb...0.........
  .ba0....dcb.....
  ..0...cbbbab....
  .......0aaa0.cb.
  ........000..00.`;

export const IRON_NODULES = `
  ................
  ..dc............
  .dccb.....ddc...
  .cbba0...dccba..
  ..aa0....cbba0..
  ...0......a00...
  ......dc........
  .....dccb....dc.
  .....cbba0...ba0
  ......a00.....0.
  .dc.............
  .cba.....ddc....
  ..00....dccba...
  .....cb..bba0...
  .....00...00....`;

export const GOLD_VEINS = `
  ................
  .....dc.........
  ...dcba0....dc..
  ..dcb00....dcb0.
  ..ba0.....cba0..
  ...0......a00...
  .......dc.......
  ......dccb......
  ....dcbba0...dc.
  ....ba000....b0.
  .....0..........
  ...........ddc..
  ..dc.....dccba0.
  ..cba0...ba000..
  ...00.....0.....`;

export const DIAMOND_CRYSTALS = `
  ................
  ...d............
  ..dcb......dc...
  .dccba.....ba0..
  ..bba0......0...
  ...a0...........
  ..........d.....
  .....dc..dcb....
  .....ba0dccba...
  ......0..bba0...
  ..........a0....
  ...d............
  ..dcb........dc.
  ..cba0..cb...ba0
  ...a0...00....0.`;

function ore(deposit: string, colors: string, finish: Finish): () => Texture {
  return () => colorize(over(tile(LEDGES), deposit), STONE, ramp(colors, finish));
}

function sandstoneTop(): Tones {
  return scatter(flat(2), ['.3333. 334333 .33322 ..111.', '333. 3332 .111', '.33 332'], 'sparse');
}

function sandstoneBottom(): Tones {
  return emboss(tile(SHARDS)).map((tone) => (tone + 1) >> 1);
}

export const DRESSED_STONE = ramp('4e5057 5d5f65 6f7075 818183 92918f a3a19c');

export const COBBLES = `
  4444.3333333.444
  4444.3333333.444
  444..333333...44
  ...44.3333.44...
  3.4444....4444.3
  3.444444.44444.3
  3.444444.44444.3
  3..44444..444..3
  .33.....33....3.
  33333.333333.333
  33333.333333.333
  33333.333333..33
  .333...3333.44..
  ....444....4444.
  44.44444..4444..
  444.....33....44`;

/** Thin leaves of rock, split along the level. */
export const CLEAVAGE = `
  3344332112333221
  2222221003222110
  1100012332110023
  3332122222213443
  2221011110122222
  1123344332101100
  0122222222233321
  3321100111222210
  2223332100011012
  1112222234433222
  3210011222222111
  2223443211001233
  0012222213332222
  3321110022221100
  2222123321110123
  1001222210012211`;

export function blackstone(): Tones {
  return scatter(tile(CLEAVAGE), ['.343. 32221 .1100', '33. 210'], 'sparse');
}

export const ROCK: Recipes = {
  cobblestone: () => colorize(emboss(tile(COBBLES)), DRESSED_STONE),
  stone: () => colorize(tile(LEDGES), STONE),
  granite: () =>
    colorize(
      scatter(
        flat(2),
        ['.33. 3432 3321 .11.', '.11. 1101 .1..', '.ba baa .11', '333. 3322 .211', '11. 101 .11'],
        'dense',
      ),
      ramp('6d4d47 845c50 966b5b a77c69 b9927e'),
      ramp('a08676 b39d8d'),
    ),
  diorite: () =>
    colorize(
      scatter(
        flat(3),
        [
          '.44. 4444 4432 .22.',
          '.22. 2112 .21.',
          '444. 4443 .322',
          '.44 443 32.',
          '21. 102 .22',
          '.444 4433 .22.',
          '.12 211 22.',
        ],
        'dense',
      ),
      ramp('929398 a3a3a6 b6b5b5 c7c6c3 d8d7d2'),
    ),
  andesite: () =>
    colorize(
      scatter(
        flat(2),
        ['.333. 34332 33221 .110.', '.11. 1111 ..1.', '333. 3321 .11.', '.343 3332 2211 .10.', '111. .111'],
        'medium',
      ),
      ramp('6a706f 787e7c 868b88 949893 a4a7a0'),
    ),
  calcite: () =>
    colorize(
      scatter(flat(2), ['..44. .4433 44331 .331. ..1..', '33.. 1333 .101', '.4 43 31'], 'medium'),
      ramp('bfc0c1 cdcdcb d9d9d4 e2e1db ecebe4', { gloss: 40 }),
    ),
  tuff: () =>
    colorize(
      scatter(
        flat(2),
        ['.111. 10013 .1233 ..33.', '.33. 3432 .211', '.11. 1013 .33.', '333.. 33332 .1111', '.33 332 11.'],
        'medium',
      ),
      ramp('4e514d 5c5f58 696c63 77796d 88897b'),
    ),
  smooth_basalt: () =>
    colorize(
      scatter(flat(2), ['.333. 33322 .2211', '111. .110', '.34 332'], 'medium'),
      ramp('383841 404048 48484e 515155 5a5a5c'),
    ),
  blackstone: () => colorize(blackstone(), BLACKSTONE),
  blackstone_top: () =>
    colorize(scatter(flat(2), ['.343. 33321 .2110', '.33. 3321 .10.', '11. 100'], 'dense'), BLACKSTONE),
  bedrock: () => colorize(emboss(tile(SHARDS)), ramp('222227 2e2e33 3e3e42 505053 656466 7d7b79')),
  obsidian: () => colorize(emboss(tile(SHARDS)), ramp('15141d 191624 1d192b 251e37 302548 443364', { gloss: 225 })),
  sandstone: () => colorize(tile(BEDDING), SANDSTONE),
  sandstone_top: () => colorize(sandstoneTop(), SANDSTONE),
  sandstone_bottom: () => colorize(sandstoneBottom(), SANDSTONE),
  red_sandstone: () => colorize(tile(BEDDING), RED_SANDSTONE),
  red_sandstone_top: () => colorize(sandstoneTop(), RED_SANDSTONE),
  red_sandstone_bottom: () => colorize(sandstoneBottom(), RED_SANDSTONE),
  coal_ore: ore(COAL_SEAMS, '1d1d22 2a2a30 3a3b42 52545d', { gloss: 150 }),
  iron_ore: ore(IRON_NODULES, '8a6048 b5876a d2a98b e8cdb3', METAL),
  gold_ore: ore(GOLD_VEINS, 'a06f22 d09f2e e8c44c f0e294', METAL),
  diamond_ore: ore(DIAMOND_CRYSTALS, '27808f 3fb1b8 78dad6 cbf0ec', GEM),
};
