import { lerp, smoothstep } from '../../../core/math';
import { LAND_BIOMES, type LandBiome } from './biome-names';

interface Claim {
  /** The tent on the selector's axis, which runs from cold at 0 to hot at 1: its peak and its half-width. */
  centre: number;
  reach: number;
  /** What the tent is scaled by where each mask is 0 and where it is 1. */
  relief: [number, number];
  ridge: [number, number];
}

// The tents overlap widely and leave the masks to choose between them. Tents that only met would draw the selector's
// contour lines as rings. No snowy tent reaches the part of the axis where a hot one can win.
export const CLAIMS: Record<LandBiome, Claim> = {
  snowy_taiga: { centre: 0, reach: 0.46, relief: [1, 1], ridge: [1.3, 0.2] },
  mountains: { centre: 0.14, reach: 0.6, relief: [1, 1], ridge: [0, 3] },
  forest: { centre: 0.39, reach: 0.42, relief: [0.55, 1.4], ridge: [1.1, 0.6] },
  wetland: { centre: 0.52, reach: 0.33, relief: [1.8, 0], ridge: [1.2, 0.3] },
  grassland: { centre: 0.66, reach: 0.3, relief: [1, 1], ridge: [0.8, 1.1] },
  desert: { centre: 0.96, reach: 0.37, relief: [1.7, 0.15], ridge: [1, 1] },
  badlands: { centre: 0.97, reach: 0.37, relief: [0.1, 1.8], ridge: [1, 1] },
};

/** A biome has weight only while its share is within this of the leader's, so interiors commit to one biome. */
const BLEND_SHARE = 0.24;

/** Spreads the bell curve of `Fbm` about evenly over 0 to 1. */
export function equalise(noise: number): number {
  return smoothstep(-0.9, 0.9, noise);
}

/** Chooses between the land's biomes. `weigh` leaves its results in the fields, so that it allocates nothing. */
export class Selector {
  /** Each biome's tent, scaled by the masks. */
  readonly claims = new Float64Array(LAND_BIOMES.length);
  /** Each biome's part of all the claims. They sum to one and change gradually. */
  readonly shares: Float64Array;
  /** The shares, sharpened. They sum to one too. */
  readonly weights: Float64Array;

  /** For each biome: its centre, its reach, and the two ends of each mask. */
  private readonly tents: Float64Array;

  /** `biomeCount` leaves room after the land's biomes for others. */
  constructor(claims: Record<LandBiome, Claim>, biomeCount: number = LAND_BIOMES.length) {
    this.shares = new Float64Array(biomeCount);
    this.weights = new Float64Array(biomeCount);
    const tents = LAND_BIOMES.map((name) => claims[name]);
    this.tents = Float64Array.from(
      tents.flatMap(({ centre, reach, relief, ridge }) => [centre, reach, ...relief, ...ridge]),
    );
  }

  /** The selector and both masks run from 0 to 1. */
  weigh(warmth: number, relief: number, ridge: number): void {
    const { claims, shares, weights, tents } = this;
    let claimed = 0;
    let strongest = 0;
    for (let biome = 0; biome < LAND_BIOMES.length; biome++) {
      const tent = biome * 6;
      const distance = Math.abs(warmth - tents[tent]);
      const claim =
        distance >= tents[tent + 1]
          ? 0
          : smoothstep(tents[tent + 1], 0, distance) *
            lerp(tents[tent + 2], tents[tent + 3], relief) *
            lerp(tents[tent + 4], tents[tent + 5], ridge);
      claims[biome] = claim;
      claimed += claim;
      if (claim > strongest) strongest = claim;
    }

    const lead = strongest / claimed;
    let total = 0;
    for (let biome = 0; biome < LAND_BIOMES.length; biome++) {
      shares[biome] = weights[biome] = 0;
      if (claims[biome] === 0) continue;
      shares[biome] = claims[biome] / claimed;
      const margin = shares[biome] - lead + BLEND_SHARE;
      if (margin > 0) total += weights[biome] = margin * margin * shares[biome];
    }
    for (let biome = 0; biome < LAND_BIOMES.length; biome++) if (weights[biome] > 0) weights[biome] /= total;
  }
}
