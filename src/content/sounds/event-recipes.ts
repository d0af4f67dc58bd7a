import { bubbles, chips, creak, gulps, noise, ring } from '../../engine/sound/layers';
import { PLANK_MODES, thud } from './material-recipes';
import type { SoundSet } from '../../engine/sound/sound-set';

export const EVENT_RECIPES: SoundSet['events'] = {
  stroke: {
    level: 0.12,
    layers: [noise(0.4, [400, 2200], 0.07, { attack: 0.08, grains: 1200 }), bubbles(0.5, [380, 1300], 12, 0.32, 0.05)],
  },
  // The slap, the cavity closing behind the body, and the spray falling back.
  plunge: {
    level: 0.17,
    layers: [
      noise(0.7, [300, 3200], 0.07, { attack: 0.008 }),
      gulps(1.3, [160, 340], 3, 0.12, 0.05),
      noise(0.3, [1200, 4800], 0.13, { attack: 0.12, grains: 500, start: 0.08 }),
      bubbles(0.5, [500, 2400], 36, 0.75, 0.08),
    ],
  },
  doorOpening: {
    level: 0.07,
    layers: [
      chips(1, [1400, 2600], 2, 0.03),
      ring(0.5, 260, PLANK_MODES, 0.018),
      creak(0.6, [55, 130], [520, 930, 1480], 0.26, 0.05),
    ],
  },
  doorClosing: {
    level: 0.11,
    layers: [
      creak(0.15, [120, 70], [520, 930], 0.07),
      ring(1.2, 155, PLANK_MODES, 0.04, 0.07),
      thud(0.7, 0.07),
      chips(0.8, [1400, 2600], 2, 0.03, 0.11),
    ],
  },
  fizz: {
    level: 0.06,
    layers: [noise(0.6, [3000, 7000], 0.13, { attack: 0.03, grains: 2500 }), chips(0.7, [1500, 4500], 20, 0.5)],
  },
  drip: { level: 0.04, layers: [bubbles(1, [750, 1500], 1, 0)] },
};
