import { type Layer, noise, patter } from '../../engine/sound/layers';
import type { SoundSet } from '../../engine/sound/sound-set';

const RAIN_SECONDS = 3;

/** Thunder comes from all along the bolt and off the land, so it arrives as one swell after another, each lower. */
function rolls(starts: number[]): Layer[] {
  return starts.map((start, index) =>
    noise(0.8 ** index, [35, 330 * 0.86 ** index], 0.3 + 0.07 * index, { attack: 0.18, start, grains: 170 }),
  );
}

export const WEATHER_RECIPES: SoundSet['weather'] = {
  // The hiss of all that falls far off, the wash of it on the ground, and single drops close by.
  rain: {
    level: 0.03,
    layers: [
      noise(0.5, [1500, 6000], Infinity, { seconds: RAIN_SECONDS, grains: 2200 }),
      noise(0.3, [150, 900], Infinity, { seconds: RAIN_SECONDS, grains: 900 }),
      patter(0.9, [1300, 4600], 170, RAIN_SECONDS),
      patter(0.8, [350, 900], 45, RAIN_SECONDS),
    ],
  },
  thunderclap: {
    level: 0.16,
    layers: [
      noise(0.8, [500, 4200], 0.09, { attack: 0.02, grains: 260 }),
      noise(1.1, [80, 1100], 0.22, { attack: 0.02, start: 0.07, grains: 320 }),
      ...rolls([0.25, 0.9, 1.6, 2.5]),
    ],
  },
  rumble: { level: 0.08, layers: rolls([0, 0.55, 1.3, 1.9, 2.8]) },
};
