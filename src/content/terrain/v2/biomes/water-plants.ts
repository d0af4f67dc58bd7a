import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import { pick } from '../../../../core/random';
import { Water } from '../../common/biome';
import { BIOME_NAMES } from '../../common/biome-names';
import type { WaterPlants } from '../../common/ground-cover';
import { BLOCK } from '../../common/palette';
import { reefs } from './ocean';
import { TROPICAL } from './zones';

const MARSHES = [BIOME_NAMES.indexOf('wetland'), BIOME_NAMES.indexOf('jungle')];

/** Reeds and lilies in fresh water; kelp forests, seagrass meadows and corals in the sea. */
export function createWaterPlants(seed: number): WaterPlants {
  const beds = new Fbm(seed, 'water plant beds', 23);
  const forests = new Fbm(seed, 'kelp forests', 130, 2);
  return {
    hasCane: ({ x, z, biome, water, warmth }) =>
      MARSHES.includes(biome) ? beds.at(x, z) > -0.1 : water !== Water.sea && warmth > 0.28 && beds.at(x, z) > 0.2,
    plant({ x, z, height, waterY, water, biome, warmth, reef, patch }, roll) {
      const depth = waterY - height;
      if (depth >= 2 && roll < 0.07 * reef) return pick(reefs().GROWTHS, (roll * 997) % 1);
      const isStill = MARSHES.includes(biome) || (water === Water.lake && warmth > 0.35);
      if (isStill && depth <= 3 && roll > 0.4 - 0.15 * smoothstep(0, -0.5, beds.at(x, z))) return BLOCK.lily_pad;
      const suitsKelp = depth >= 6 && depth < 26 && (water !== Water.sea || warmth < TROPICAL);
      if (suitsKelp && roll < 0.055 && roll < 0.055 * smoothstep(-0.15, 0.25, forests.at(x, z) + 0.3 * patch))
        return BLOCK.kelp;
      if (depth < 2 || depth > 20) return AIR;
      return roll < 0.025 + 0.25 * smoothstep(0.05, 0.45, beds.at(x, z) + 0.3 * patch) ? BLOCK.seagrass : AIR;
    },
  };
}
