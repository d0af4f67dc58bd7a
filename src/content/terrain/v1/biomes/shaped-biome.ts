import type { Biome } from '../../common/biome';

/** In this version, each biome shapes its own land. */
export interface ShapedBiome extends Biome {
  /** How freely lakes and rivers form, from 0 to 1. */
  lakes: number;
  rivers: number;
  /** Blocks of roughness that the shared fractal texture adds. */
  roughness: number;
  /** Its own height field. Its claim and share go on rising inland after its weight has reached 1, so they taper it. */
  elevation(x: number, z: number, claim: number, share: number): number;
}
