import type { Biome, Ground, Site } from '../../common/biome';
import { BIOME_NAMES, type BiomeName } from '../../common/biome-names';
import { AutumnWood } from './autumn-wood';
import { Badlands } from './badlands';
import { Desert } from './desert';
import { Forest } from './forest';
import { Glacier } from './glacier';
import { Grassland } from './grassland';
import { Heights } from './heights';
import { Jungle } from './jungle';
import { Mountains } from './mountains';
import { Ocean } from './ocean';
import { COUNTRY_ROCK, foldedStrata } from './rocks';
import { SnowyTaiga } from './snowy-taiga';
import { Volcano } from './volcano';
import { Wetland } from './wetland';
import { type Lowland, Zoned } from './zones';

const LOWLANDS: Record<BiomeName, new (seed: number, heights: Heights) => Lowland> = {
  snowy_taiga: SnowyTaiga,
  mountains: Mountains,
  forest: Forest,
  wetland: Wetland,
  grassland: Grassland,
  desert: Desert,
  badlands: Badlands,
  ocean: Ocean,
  jungle: Jungle,
  autumn_wood: AutumnWood,
  glacier: Glacier,
  volcano: Volcano,
};

/** In the order of `BIOME_NAMES`. */
export function createBiomes(seed: number): Biome[] {
  const heights = new Heights(seed);
  const strata = foldedStrata(seed, COUNTRY_ROCK);
  return BIOME_NAMES.map((name) => new Zoned(seed, new LOWLANDS[name](seed, heights), heights, strata));
}

/** As `Terrain.groundAt`. */
export function groundAt(biomes: Biome[], site: Site): Ground | null {
  return biomes[site.biome].ground(site);
}
