import { createBadlands } from './badlands';
import type { ShapedBiome } from './shaped-biome';
import { createDesert } from './desert';
import { createForest } from './forest';
import { createGrassland } from './grassland';
import { createMountains } from './mountains';
import { LAND_BIOMES, type LandBiome } from '../../common/biome-names';
import { createSnowyTaiga } from './snowy-taiga';
import { createWetland } from './wetland';

const FACTORIES: Record<LandBiome, (seed: number) => ShapedBiome> = {
  snowy_taiga: createSnowyTaiga,
  mountains: createMountains,
  forest: createForest,
  wetland: createWetland,
  grassland: createGrassland,
  desert: createDesert,
  badlands: createBadlands,
};

/** In the order of `LAND_BIOMES`. */
export function createBiomes(seed: number): ShapedBiome[] {
  return LAND_BIOMES.map((name) => FACTORIES[name](seed));
}
