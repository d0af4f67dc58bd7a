// The materials that devices share.
import { type Finish, METAL, ramp } from '../../painting/ink';

export const GLOWING: Finish = { glow: 255 };
export const DULL_METAL: Finish = { gloss: 120, metallic: 255 };

export const STONE = ramp('4a4c53 5a5c62 6a6b70 7a7b7d 8a8a89 9f9d99');
export const SOOT = ramp('18171b 242228 36343a');
export const IRON = ramp('25262b 323339 3f4047 4c4d53 5c5e64 74767c', { gloss: 110, metallic: 160 });
export const STEEL = ramp('5c606a 868a92 aeb1b5 d2d4d4', METAL);
export const DARK_WOOD = ramp('281c16 38271a 493220 5a3f27 6e4f31');
export const PAPER = ramp('b5a888 d6ccb0 ebe5d2');

export const FIRE = ramp('c4481a e87a22 f0a434 f0ca5a f0e6a4', GLOWING);
export const SOUL_FIRE = ramp('1c7fa2 27a2c4 43c4da 84e0e8 c8f0f0', GLOWING);
export const LIVE_REDSTONE = ramp('9c1c16 c8261a ec3c24 f08058', { glow: 200 });
export const DEAD_REDSTONE = ramp('38161a 4e1a1b 662020 7e2c26');
