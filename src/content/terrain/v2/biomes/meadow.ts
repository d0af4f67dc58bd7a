import { clamp, smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { pick } from '../../../../core/random';
import { AIR } from '../../../../engine/blocks/states';
import type { Site } from '../../common/biome';
import { BLOCK } from '../../common/palette';

/** Grass, with flowers in drifts. Each drift is of one or two kinds. */
export class Meadow {
  private readonly drifts: Fbm;
  private readonly species: Fbm;

  constructor(
    seed: number,
    private readonly flowers: readonly number[],
  ) {
    this.drifts = new Fbm(seed, 'flower drifts', 34, 2);
    this.species = new Fbm(seed, 'flower species', 85);
  }

  /** With a `richness` of 0 there is a small drift here and there, and with 1 they run together. */
  plant({ x, z, patch }: Site, roll: number, richness: number): number {
    if (roll > 0.5) return AIR;
    const drift = this.drifts.at(x, z) + 0.6 * richness;
    if (roll < 0.002 + 0.38 * smoothstep(0.35, 0.75, drift))
      return pick(this.flowers, clamp(0.42 + 0.75 * this.species.at(x, z) + 0.45 * roll, 0, 0.99));
    if (drift < -0.45 && roll < 0.08) return BLOCK.tall_grass;
    return roll > 0.38 - 0.12 * patch ? BLOCK.short_grass : AIR;
  }
}
