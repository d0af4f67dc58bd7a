import { createBadlands } from './badlands';
import type { Biome } from './biome';
import { createDesert } from './desert';
import { createForest } from './forest';
import { createGrassland } from './grassland';
import { createMountains } from './mountains';
import { BIOME_NAMES, type BiomeName } from './names';
import { createSnowyTaiga } from './snowy-taiga';
import { createWetland } from './wetland';

const FACTORIES: Record<BiomeName, (seed: number) => Biome> = {
  snowy_taiga: createSnowyTaiga,
  mountains: createMountains,
  forest: createForest,
  wetland: createWetland,
  grassland: createGrassland,
  desert: createDesert,
  badlands: createBadlands,
};

/** In the order of `BIOME_NAMES`. */
export function createBiomes(seed: number): Biome[] {
  return BIOME_NAMES.map((name) => FACTORIES[name](seed));
}
