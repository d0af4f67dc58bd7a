import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import { GRAVEL, TURF } from '../../common/covers';
import { BOULDER } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { BLUE_ICE, PALE_ICE, RUBBLE, STEEP_SNOW } from './grounds';
import { spire } from './rocks';
import { KRUMMHOLZ, STUNTED_FIR } from './trees';
import type { Lowland } from './zones';

const SERAC = spire([BLOCK.packed_ice, BLOCK.packed_ice, BLOCK.blue_ice], 13, 2.8, 0.7);

/** Blue ice under streaks of snow, with moraine along its edges and fields of seracs. */
export function createGlacier(seed: number): Lowland {
  const drifts = new Fbm(seed, 'glacier drifts', 130, 3);
  const flow = new Fbm(seed, 'glacier flow', 520, 2, 0.25);
  return {
    tints: { grass: 0x84a484, foliage: 0x588a5c, water: 0x48b4d0 },
    beach: GRAVEL,
    ground: ({ x, z, patch }) => (drifts.at(x, z) + 0.1 * patch > 0.15 ? GRAVEL : TURF),
    onIce({ x, z, ice, slope, patch, elevation }) {
      if (slope > 0.8) return BLUE_ICE;
      if (ice + 2 * patch < 2 || Math.abs(flow.at(x, z) + 0.008 * patch) < 0.014) return patch > 0.4 ? RUBBLE : GRAVEL;
      return drifts.at(x, z) + 0.1 * patch + 0.6 * smoothstep(100, 220, elevation) > 0.05 ? STEEP_SNOW : PALE_ICE;
    },
    treeCover: ({ ice }) => (ice > 0 ? 0 : 0.06),
    tree: (_, roll) => (roll < 0.5 ? KRUMMHOLZ : STUNTED_FIR),
    clutter({ x, z, ice }, roll) {
      if (ice < 3) return roll < 0.07 ? BOULDER : null;
      return roll < 0.3 * smoothstep(-0.3, -0.6, drifts.at(x, z)) ? SERAC : null;
    },
    plant: () => AIR,
  };
}
