import type { Biome, Ground, Site } from '../../common/biome';
import { BIOME_NAMES, type BiomeName } from '../../common/biome-names';
import { createAutumnWood } from './autumn-wood';
import { createBadlands } from './badlands';
import { createDesert } from './desert';
import { createForest } from './forest';
import { createGlacier } from './glacier';
import { createGrassland } from './grassland';
import { Heights } from './heights';
import { createJungle } from './jungle';
import { createMountains } from './mountains';
import { createOcean } from './ocean';
import { COUNTRY_ROCK, foldedStrata } from './rocks';
import { createSnowyTaiga } from './snowy-taiga';
import { createVolcano } from './volcano';
import { createWetland } from './wetland';
import { type Lowland, Zoned } from './zones';

const FACTORIES: Record<BiomeName, (seed: number, heights: Heights) => Lowland> = {
  snowy_taiga: createSnowyTaiga,
  mountains: createMountains,
  forest: createForest,
  wetland: createWetland,
  grassland: createGrassland,
  desert: createDesert,
  badlands: createBadlands,
  ocean: createOcean,
  jungle: createJungle,
  autumn_wood: createAutumnWood,
  glacier: createGlacier,
  volcano: createVolcano,
};

/** In the order of `BIOME_NAMES`. */
export function createBiomes(seed: number): Biome[] {
  const heights = new Heights(seed);
  const strata = foldedStrata(seed, COUNTRY_ROCK);
  return BIOME_NAMES.map((name) => new Zoned(seed, FACTORIES[name](seed, heights), heights, strata));
}

/** As `Terrain.groundAt`. */
export function groundAt(biomes: Biome[], site: Site): Ground | null {
  return biomes[site.biome].ground(site);
}
