import type { Vec3 } from '../../core/coordinates';
import type { WorldShape } from '../../protocol/host-messages';

/** The light of a dimension, in linear colours. */
export interface Sky {
  /** The light that is everywhere. In the overworld, enough to make out the walls of an unlit cave, and no more. */
  leastLight: Vec3;
  hazeFactor: number;
  /** For a dimension where no day passes. Shadows fall as they would at `hours`. */
  sunless?: { hours: number; color: Vec3; lightColor: Vec3; skyLightColor: Vec3; starlight: number };
}

export const SKIES: Record<WorldShape['sky'], Sky> = {
  overworld: { leastLight: [0.0125, 0.014, 0.019], hazeFactor: 1 },
  nether: {
    leastLight: [0.2, 0.135, 0.11],
    hazeFactor: 7,
    sunless: {
      hours: 12,
      color: [0.1, 0.016, 0.01],
      lightColor: [0, 0, 0],
      skyLightColor: [0.1, 0.04, 0.03],
      starlight: 0,
    },
  },
  end: {
    leastLight: [0.05, 0.045, 0.065],
    hazeFactor: 2,
    sunless: {
      hours: 10,
      color: [0.016, 0.009, 0.03],
      lightColor: [0.42, 0.36, 0.52],
      skyLightColor: [0.24, 0.21, 0.34],
      starlight: 1,
    },
  },
};
