/** The biomes that the selector chooses between, from cold to hot. Generator 1 has no others. */
export const LAND_BIOMES = [
  'snowy_taiga',
  'mountains',
  'forest',
  'wetland',
  'grassland',
  'desert',
  'badlands',
] as const;
export type LandBiome = (typeof LAND_BIOMES)[number];

/** Indexed by `Column.biomes`. */
export const BIOME_NAMES = [...LAND_BIOMES, 'ocean', 'jungle', 'autumn_wood', 'glacier', 'volcano'] as const;
export type BiomeName = (typeof BIOME_NAMES)[number];
