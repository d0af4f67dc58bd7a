import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Site } from '../../common/biome';
import { GRAVEL, TURF } from '../../common/covers';
import type { Shape } from '../../common/features/brush';
import { BOULDER } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { BLUE_ICE, PALE_ICE, RUBBLE, STEEP_SNOW } from './grounds';
import { spire } from './rocks';
import { KRUMMHOLZ, STUNTED_FIR } from './trees';
import type { Lowland } from './zones';

const SERAC = spire([BLOCK.packed_ice, BLOCK.packed_ice, BLOCK.blue_ice], 13, 2.8, 0.7);

/** Blue ice under streaks of snow, with moraine along its edges and fields of seracs. */
export class Glacier implements Lowland {
  readonly tints = { grass: 0x84a484, foliage: 0x588a5c, water: 0x48b4d0 };
  readonly beach = GRAVEL;
  private readonly drifts: Fbm;
  private readonly flow: Fbm;

  constructor(seed: number) {
    this.drifts = new Fbm(seed, 'glacier drifts', 130, 3);
    this.flow = new Fbm(seed, 'glacier flow', 520, 2, 0.25);
  }

  ground({ x, z, patch }: Site): Ground | null {
    return this.drifts.at(x, z) + 0.1 * patch > 0.15 ? GRAVEL : TURF;
  }

  onIce({ x, z, ice, slope, patch, elevation }: Site): Ground {
    if (slope > 0.8) return BLUE_ICE;
    if (ice + 2 * patch < 2 || Math.abs(this.flow.at(x, z) + 0.008 * patch) < 0.014)
      return patch > 0.4 ? RUBBLE : GRAVEL;
    return this.drifts.at(x, z) + 0.1 * patch + 0.6 * smoothstep(100, 220, elevation) > 0.05 ? STEEP_SNOW : PALE_ICE;
  }

  treeCover({ ice }: Site): number {
    return ice > 0 ? 0 : 0.06;
  }

  tree(_: Site, roll: number): Shape {
    return roll < 0.5 ? KRUMMHOLZ : STUNTED_FIR;
  }

  clutter({ x, z, ice }: Site, roll: number): Shape | null {
    if (ice < 3) return roll < 0.07 ? BOULDER : null;
    return roll < 0.3 * smoothstep(-0.3, -0.6, this.drifts.at(x, z)) ? SERAC : null;
  }

  plant(): number {
    return AIR;
  }
}
