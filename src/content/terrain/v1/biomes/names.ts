/** Indexed by `Column.biomes`, and ordered from cold to hot. */
export const BIOME_NAMES = [
  'snowy_taiga',
  'mountains',
  'forest',
  'wetland',
  'grassland',
  'desert',
  'badlands',
] as const;
export type BiomeName = (typeof BIOME_NAMES)[number];
