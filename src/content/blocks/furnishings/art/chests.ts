import { BOARDS, chestRecipes, IRON_BANDS, STEEL, TIMBER } from '../../village/art/chest';
import { METAL, ramp } from '../../painting/ink';
import { COPPER_AGES } from '../parts';
import { copperRamp } from './finishes';
import type { Recipes } from '../../../../engine/blocks/textures';

const PLATES = '22222432 22224322 22243222 22432222 24322221 43222212 32222124 22221243';
const GLASSY_STONE = '22122321 23221222 12222213 22312222 21222122 32221232 22132222 12222321';

export const CHEST_ART: Recipes = Object.assign(
  chestRecipes('trapped_chest', {
    panel: BOARDS,
    ramps: [TIMBER, IRON_BANDS, ramp('8a3a22 a34a28')],
    latch: STEEL,
    emblem: '.B..B. ...... BA..AB BA..AB .BAAB.',
  }),
  chestRecipes('ender_chest', {
    panel: GLASSY_STONE,
    ramps: [
      ramp('14191d 162126 1b2b30 24393d 2f484a', { gloss: 150 }),
      ramp('14181b 1e3232 2a4644 375a54 558572', { gloss: 150 }),
      ramp('23604f 3f9a6e 8fd69a 142420', (step) => ({ glow: [60, 130, 200, 0][step] })),
    ],
    latch: ramp('9a7226 c79e38 e2c455 f0e394', METAL),
    emblem: '...... ...... ...... ...... .ABBA. ABCDBA ABDDBA .ABBA.',
  }),
  ...COPPER_AGES.map((age) => {
    const copper = copperRamp(age);
    const [darkest, dark, , light, lightest] = copper;
    const ramps = [copper, [darkest, darkest, dark, dark, lightest], [darkest, light]];
    const emblem = '...... ...... .A..A. .A..A. ..AA.. ...... B....B';
    return chestRecipes(`${age}copper_chest`, { panel: PLATES, ramps, latch: STEEL, emblem });
  }),
);
