import { createBiomes as createOldBiomes } from '../../v1/biomes';
import type { Biome, Ground, Site } from '../../common/biome';
import { GRAVEL, SAND } from '../../common/covers';

/** In the order of `BIOME_NAMES`. */
export function createBiomes(seed: number): Biome[] {
  const land = createOldBiomes(seed);
  const [taiga, mountains, forest, , grassland] = land;
  return [...land, grassland, forest, forest, taiga, mountains];
}

/** As `Terrain.groundAt`. */
export function groundAt(biomes: Biome[], site: Site): Ground | null {
  const biome = biomes[site.biome];
  if (site.height < site.waterY) return site.patch > 0.3 ? GRAVEL : SAND;
  return site.elevation < site.waterY + 2 && site.slope < 1 ? biome.beach : biome.ground(site);
}
