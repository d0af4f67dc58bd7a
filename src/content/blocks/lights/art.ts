import { colorize, type Finish, ramp } from '../painting/ink';
import type { Texture } from '../../../engine/blocks/texture';
import { CLEAR, flat, over, standing, tile } from '../painting/tones';
import type { Recipes } from '../../../engine/blocks/textures';
import type { BlockArt } from '../../../engine/blocks/textures';

const GLOWING: Finish = { glow: 255 };
const STICK = ramp('33241c 573f27 745532 916e41 ad8b55');
const WROUGHT_IRON = ramp('25262d 363841 4b4e58 666a74', { gloss: 120, metallic: 255 });

/** A flame, a charred neck, a binding of cord and the stick. */
const TORCH = 'dc ba 10 43 21 32 32 31 22 21';

/** The cage and its lid on the left, and on the right the links of its chain, which hang crosswise. */
export const LANTERN = `
  .3221...........
  .2110......232..
  332221.....2.1..
  2bccb1.....2.1..
  2cddc1.....110..
  2cddc0..........
  1bccb0.....2.1..
  1abba0.....121..
  221110..........
  333322..........
  322221.....232..
  321121.....2.1..
  321121..........
  222221..........
  211110..........`;

/** Crystals, brightest at the heart, packed in a dull crust. */
const GLOW_CRYSTALS = `
  5544313444321345
  5443214554432134
  4332145543321223
  2211344433213311
  1344122332145431
  3455431211455443
  4554432133144332
  3443321345413321
  1233213455441112
  3112145544332144
  4431134433321455
  5443212332211344
  4333213112344123
  3322145431455431
  2111455443144322
  4432134332123214`;

function torch(head: string, finish: Finish): () => Texture {
  return () => colorize(standing(TORCH), STICK, ramp(head, finish));
}

const recipes: Recipes = {
  torch: torch('e87a22 f0a434 f0ca5a f0e6a4', GLOWING),
  soul_torch: torch('2596bb 3fbfd8 7fdfe8 c8f0f0', GLOWING),
  redstone_torch: torch('b81e18 dc2c1e f04c30 f0906c', GLOWING),
  redstone_torch_off: torch('401817 521c1a 662420 7a3028', {}),
  lantern: () => colorize(over(flat(CLEAR), LANTERN), WROUGHT_IRON, ramp('d9782a eb9f3a f0c65e f0e4a6', GLOWING)),
  glowstone: () =>
    colorize(
      tile(GLOW_CRYSTALS),
      ramp('7a4e28 96622e be8639 dcab4e eecd76 f0e7b4', (step) => ({ glow: 55 + step * 40 })),
    ),
};

export const ART: BlockArt = { recipes };
