import { bubbles, chips, gulps, type Layer, noise, repeated, ring, shards } from '../../engine/sound/layers';
import type { BlockRecipes, SoundSet } from '../../engine/sound/sound-set';

// The ratios of each body's modes. Those of a plank are near a free bar's; the others are as crowded as a plate's.
export const PLANK_MODES = [1, 1.6, 2.76, 3.9, 5.4];
const ROCK_MODES = [1, 1.47, 2.09, 2.9, 3.7];
const PLATE_MODES = [1, 1.59, 2.3, 3.16, 4.3, 5.9];

const TOE_DELAY = 0.07;

/** The weight behind a blow. */
export const thud = (gain: number, start = 0): Layer => ring(gain, 105, [1, 1.55], 0.022, start);

/** Every use of a material is made from one touch of it and the debris that it leaves. `level` evens out how loud they seem. */
function recipes(level: number, weight: number, touch: Layer[], debris: Layer[]): BlockRecipes {
  return {
    step: { level: 0.055 * level, layers: [...touch, thud(0.4 * weight), ...repeated(touch, TOE_DELAY, 0.35)] },
    place: { level: 0.1 * level, layers: [...touch, thud(weight)] },
    break: { level: 0.125 * level, layers: [...touch, thud(0.7 * weight), ...debris] },
  };
}

export const MATERIAL_RECIPES: SoundSet['blocks'] = {
  stone: recipes(
    0.9,
    0.8,
    [ring(0.7, 560, ROCK_MODES, 0.008), noise(0.7, [500, 3200], 0.013)],
    [chips(1.1, [500, 2600], 28, 0.3, 0.015), noise(0.5, [200, 1500], 0.07, { grains: 200 })],
  ),
  wood: recipes(
    1,
    0.7,
    [ring(1.2, 215, PLANK_MODES, 0.028), noise(0.35, [400, 2000], 0.007)],
    [
      chips(1.1, [600, 2400], 14, 0.11),
      ring(0.7, 290, PLANK_MODES, 0.024, 0.11),
      ring(0.35, 250, PLANK_MODES, 0.024, 0.22),
    ],
  ),
  grass: recipes(
    0.7,
    0.6,
    [noise(0.6, [900, 4200], 0.035, { attack: 0.015, grains: 700 })],
    [noise(0.6, [600, 3600], 0.065, { attack: 0.04, grains: 260, start: 0.02 })],
  ),
  leaves: recipes(
    0.6,
    0.1,
    [noise(0.6, [2200, 6000], 0.05, { attack: 0.03, grains: 450 })],
    [noise(0.5, [1600, 5500], 0.08, { attack: 0.06, grains: 200, start: 0.04 }), chips(0.8, [1100, 3000], 5, 0.14)],
  ),
  dirt: recipes(
    0.9,
    0.8,
    [noise(0.8, [150, 900], 0.028, { attack: 0.005 }), noise(0.12, [900, 2800], 0.03, { grains: 300 })],
    [noise(0.7, [200, 1300], 0.07, { attack: 0.02, grains: 140, start: 0.02 })],
  ),
  gravel: recipes(
    0.85,
    0.5,
    [noise(0.55, [450, 2600], 0.042, { attack: 0.01, grains: 240 }), chips(0.8, [900, 3600], 18, 0.13)],
    [noise(0.45, [400, 2400], 0.08, { attack: 0.04, grains: 150 }), chips(0.9, [800, 3400], 40, 0.36)],
  ),
  sand: recipes(
    0.6,
    0.3,
    [noise(0.5, [700, 3200], 0.04, { attack: 0.03, grains: 3000 })],
    [noise(0.4, [1100, 4200], 0.085, { attack: 0.06, grains: 2000, start: 0.02 })],
  ),
  snow: recipes(
    0.75,
    0.3,
    [noise(0.5, [400, 1500], 0.028, { attack: 0.05, grains: 330 }), chips(0.45, [950, 1500], 22, 0.11, 0.015)],
    [noise(0.5, [350, 1700], 0.06, { attack: 0.05, grains: 220, start: 0.05 })],
  ),
  glass: recipes(
    0.7,
    0.45,
    [ring(0.9, 1650, ROCK_MODES, 0.016), noise(0.25, [1500, 5000], 0.005)],
    [shards(0.65, [2100, 6500], 26, 0.38), noise(0.5, [2000, 6500], 0.04, { grains: 500 })],
  ),
  wool: recipes(
    0.65,
    0.5,
    [noise(0.8, [90, 450], 0.032, { attack: 0.014 })],
    [noise(0.4, [200, 1000], 0.055, { attack: 0.04, start: 0.03 })],
  ),
  metal: recipes(
    0.85,
    0.7,
    [ring(0.7, 520, PLATE_MODES, 0.06), noise(0.4, [1000, 4000], 0.006)],
    [ring(0.55, 390, PLATE_MODES, 0.11, 0.07), chips(0.7, [1400, 4000], 8, 0.18)],
  ),
  water: recipes(
    0.85,
    0,
    [bubbles(0.7, [420, 1500], 9, 0.2), noise(0.25, [700, 3400], 0.05, { attack: 0.025, grains: 900 })],
    [bubbles(0.6, [320, 1000], 8, 0.28, 0.05)],
  ),
  lava: recipes(
    0.8,
    0.2,
    [gulps(1.1, [150, 340], 4, 0.2), noise(0.3, [80, 420], 0.05, { attack: 0.04 })],
    [chips(0.3, [1200, 3200], 7, 0.35)],
  ),
};
