import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Site } from '../../common/biome';
import { GRAVEL, SNOWCAP } from '../../common/covers';
import { BOULDER } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { BLUE_ICE, PALE_ICE, RUBBLE, STEEP_SNOW } from './grounds';
import { spire } from './rocks';
import { KRUMMHOLZ } from './trees';
import type { Lowland } from './zones';

export const SERAC = spire([BLOCK.packed_ice, BLOCK.packed_ice, BLOCK.blue_ice], 13, 2.8, 0.7);

/** Blue ice under streaks of snow, with moraine along its edges and fields of seracs. */
export function createGlacier(seed: number): Lowland {
  const drifts = new Fbm(seed, 'glacier drifts', 75, 3);
  const flow = new Fbm(seed, 'glacier flow', 260, 2, 0.25);
  return {
    isBare: true,
    tints: { grass: 0x84a484, foliage: 0x588a5c, water: 0x48b4d0 },
    beach: GRAVEL,
    ground({ x, z, ice, slope, patch, elevation }: Site) {
      const snow = drifts.at(x, z) + 0.1 * patch + smoothstep(130, 260, elevation) - 0.3;
      if (ice === 0) return slope > 1.7 ? null : snow > -0.2 ? SNOWCAP : slope > 1 ? null : GRAVEL;
      const line = Math.abs(flow.at(x, z) + 0.012 * patch);
      if (slope < 0.8 && (ice + 2 * patch < 2 || line < 0.02)) return patch > 0.4 ? RUBBLE : GRAVEL;
      if (slope > 0.9 || (line * 9) % 1 < 0.2) return BLUE_ICE;
      return snow > 0 ? STEEP_SNOW : PALE_ICE;
    },
    treeCover: () => 0,
    tree: () => KRUMMHOLZ,
    clutter({ x, z, ice }, roll) {
      if (ice < 3) return roll < 0.07 ? BOULDER : null;
      return roll < 0.3 * smoothstep(-0.3, -0.6, drifts.at(x, z)) ? SERAC : null;
    },
    plant: () => AIR,
  };
}
