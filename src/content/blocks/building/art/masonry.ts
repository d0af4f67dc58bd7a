import { colorize, METAL, ramp } from '../../painting/ink';
import { emboss, framed, scatter } from '../../painting/painters';
import { MOSS } from '../../ground/art/soil';
import { flat, over, tile, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';
import { COBBLES, DRESSED_STONE } from '../../ground/art/rock';

export const ASHLAR = `
  5554455544555440
  5443444333443320
  4333333333333320
  4333223333344320
  4333333333333320
  4343333322333220
  3222222222222210
  0001100000110000
  4455544055445554
  3443332054433443
  3333332043333333
  3223332043344333
  3333332043333322
  3334322043333333
  2222221032222222
  0110000000001100`;

const BRICKS = `
  3443333b2333222b
  3222221b2111121a
  2121111a1110100a
  aabbbaaaabbbbaaa
  333b3444333b2333
  221b3333322a2222
  111a2222121a1110
  bbaaaabbbaaaaabb
  2333322b3433333b
  2211111a3222321a
  1110100a2211111a
  aabbaaaaabbbbaaa
  433b3333233b3344
  322a3222221b3333
  121a2111101a2222
  baaaabbbaaaaaabb`;

const CREEPING_MOSS = `
  .dedc.......cd..
  cdccb......cdcb.
  .cbb........ba..
  ..a......dd.....
  ........dedcc...
  .......cdccbb...
  ........bcba....
  dc.......b....cd
  ccb..........cde
  ba....de......bc
  .....cdcc......a
  ...cddcbb.......
  ....bcba...dd...
  .....a....cdcc..
  ...........bba..
  ..dd............`;

const RIVETED_PLATE = `
  3333333333333332
  3443333333333432
  3413333443333412
  3333334433333322
  3333344334333322
  3333443343333222
  3334433433332222
  3344334333322222
  3343343333222222
  3333333332222322
  3333333322223322
  3333333222233222
  3333332222332222
  3433322222222422
  3412222222222412
  2222222222222222`;

const CUT_GEM = `
  4444444444444443
  4444444444444432
  4344444444444322
  4334444444443222
  4333222222224222
  4333233443334222
  4333234433334222
  4333244334334222
  4333243343324222
  4333233433224222
  4333233332224222
  4333444444444222
  4332111111111122
  4321111111111112
  4211111111111111
  2111111111111111`;

const SMOOTH_STONE = ramp('7c7d82 959597 9c9c9c a3a3a1 b0afab');
export const QUARTZ = ramp('cdc7c1 d8d2cb e0dbd4 e8e4dd f0ede7', { gloss: 160 });
const SLAB_JOINT = '0000000000000000 4444444444444440';

function smoothFace(): Tones {
  return framed(scatter(flat(2), ['.333 333.', '111.. ..11.', '3333'], 'sparse'), 4, 0);
}

export function marble(): Tones {
  return scatter(flat(3), ['...22 .221. 22...', '.444 444.', '2... .22. ...2'], 'sparse');
}

export function plate(): Tones {
  return framed(tile(RIVETED_PLATE), 4, 0);
}

export const MASONRY: Recipes = {
  mossy_cobblestone: () => colorize(over(emboss(tile(COBBLES)), CREEPING_MOSS), DRESSED_STONE, MOSS),
  stone_bricks: () => colorize(tile(ASHLAR), DRESSED_STONE),
  mossy_stone_bricks: () => colorize(over(tile(ASHLAR), CREEPING_MOSS, 4, 7), DRESSED_STONE, MOSS),
  smooth_stone: () => colorize(smoothFace(), SMOOTH_STONE),
  smooth_stone_slab_side: () => colorize(over(smoothFace(), SLAB_JOINT, 0, 7), SMOOTH_STONE),
  bricks: () => colorize(tile(BRICKS), ramp('763c33 884637 99523e a96147 b77354'), ramp('93877c aa9e8f')),
  quartz_block_side: () => colorize(framed(marble(), 4, 0), QUARTZ),
  quartz_block_top: () => colorize(framed(marble(), 4, 1), QUARTZ),
  iron_block: () => colorize(plate(), ramp('8e929b a5a9b0 c2c5c9 d2d4d6 e6e7e6', METAL)),
  gold_block: () => colorize(plate(), ramp('b07c26 c6942c e0b63c ebc94e f0e088', METAL)),
  copper_block: () => colorize(plate(), ramp('874832 9c563a b96b49 c87c56 df9d76', METAL)),
  diamond_block: () =>
    colorize(framed(tile(CUT_GEM), 4, 0), ramp('2f8f9d 45b0b6 62cbc9 86ded7 bdefe8', { gloss: 230 })),
};
