import { smoothstep } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import { AIR } from '../../../engine/blocks/states';
import { BIOME_NAMES } from '../common/biome-names';
import type { WaterPlants } from '../common/ground-cover';
import { BLOCK } from '../common/palette';

const WETLAND = BIOME_NAMES.indexOf('wetland');

export function createWaterPlants(seed: number): WaterPlants {
  const beds = new Fbm(seed, 'water plant beds', 19);
  return {
    hasCane: ({ x, z, biome }) => beds.at(x, z) >= (biome === WETLAND ? 0.1 : 0.45),
    plant({ x, z, height, waterY, biome, patch }, roll) {
      const depth = waterY - height;
      const bed = beds.at(x, z);
      if (biome === WETLAND && depth <= 4 && roll > 0.4 - 0.17 * smoothstep(0.05, -0.5, bed)) return BLOCK.lily_pad;
      if (depth >= 5 && roll < 0.1 * smoothstep(0.15, 0.5, bed)) return BLOCK.kelp;
      return depth >= 2 && roll < 0.03 + 0.26 * smoothstep(0, 0.5, patch) ? BLOCK.seagrass : AIR;
    },
  };
}
