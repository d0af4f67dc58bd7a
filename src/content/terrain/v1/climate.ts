import { lerp, smoothstep } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import { LAND_BIOMES, type LandBiome } from '../common/biome-names';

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
const CLAIMS: Record<LandBiome, Claim> = {
  snowy_taiga: { centre: 0, reach: 0.46, relief: [1, 1], ridge: [1.3, 0.2] },
  mountains: { centre: 0.14, reach: 0.6, relief: [1, 1], ridge: [0, 3] },
  forest: { centre: 0.39, reach: 0.42, relief: [0.55, 1.4], ridge: [1.1, 0.6] },
  wetland: { centre: 0.52, reach: 0.33, relief: [1.8, 0], ridge: [1.2, 0.3] },
  grassland: { centre: 0.66, reach: 0.3, relief: [1, 1], ridge: [0.8, 1.1] },
  desert: { centre: 0.96, reach: 0.37, relief: [1.7, 0.15], ridge: [1, 1] },
  badlands: { centre: 0.97, reach: 0.37, relief: [0.1, 1.8], ridge: [1, 1] },
};
const CLAIM_LIST = LAND_BIOMES.map((name) => CLAIMS[name]).map((claim) => ({
  ...claim,
  // V8 stores [1, 1] as integers and the rest as fractions, and would have to ask which at every read.
  relief: Float64Array.from(claim.relief),
  ridge: Float64Array.from(claim.ridge),
}));

/** A biome has weight only while its share is within this of the leader's, so interiors commit to one biome. */
const BLEND_SHARE = 0.24;

/** How far the ridge noise is from zero where its mask ends. */
const RANGE_HALF_WIDTH = 0.5;

/** Spreads the bell curve of `Fbm` about evenly over 0 to 1. */
function equalise(noise: number): number {
  return smoothstep(-0.9, 0.9, noise);
}

/** Chooses the biomes. `sample` leaves its results in the fields, so that it allocates nothing. */
export class Climate {
  /** Each biome's tent, scaled by the masks. */
  readonly claims = new Float64Array(LAND_BIOMES.length);
  /** Each biome's part of all the claims. They sum to one and change gradually. */
  readonly shares = new Float64Array(LAND_BIOMES.length);
  /** The shares, sharpened. They sum to one too. */
  readonly weights = new Float64Array(LAND_BIOMES.length);

  private readonly selector: Fbm;
  private readonly relief: Fbm;
  private readonly ridge: Fbm;

  constructor(seed: number) {
    this.selector = new Fbm(seed, 'selector', 940, 5, 0.38);
    this.relief = new Fbm(seed, 'relief', 470, 3, 0.36);
    this.ridge = new Fbm(seed, 'ridge', 1050, 2, 0.3);
  }

  sample(x: number, z: number): void {
    const { claims, shares, weights } = this;
    const warmth = equalise(this.selector.at(x, z));
    const relief = equalise(this.relief.at(x, z));
    // This mask peaks along its noise's zero line, so mountains come in long ranges.
    const ridge = Math.max(0, 1 - Math.abs(this.ridge.at(x, z)) / RANGE_HALF_WIDTH);

    let claimed = 0;
    let strongest = 0;
    for (let biome = 0; biome < shares.length; biome++) {
      const claim = CLAIM_LIST[biome];
      const distance = Math.abs(warmth - claim.centre);
      claims[biome] = 0;
      if (distance >= claim.reach) continue;
      claims[biome] =
        smoothstep(claim.reach, 0, distance) *
        lerp(claim.relief[0], claim.relief[1], relief) *
        lerp(claim.ridge[0], claim.ridge[1], ridge * ridge);
      claimed += claims[biome];
      if (claims[biome] > strongest) strongest = claims[biome];
    }

    const lead = strongest / claimed;
    let total = 0;
    for (let biome = 0; biome < shares.length; biome++) {
      shares[biome] = weights[biome] = 0;
      if (claims[biome] === 0) continue;
      shares[biome] = claims[biome] / claimed;
      const margin = shares[biome] - lead + BLEND_SHARE;
      if (margin > 0) total += weights[biome] = margin * margin * shares[biome];
    }
    for (let biome = 0; biome < shares.length; biome++) if (weights[biome] > 0) weights[biome] /= total;
  }
}
