import { VANILLA, withoutNamespace } from '../state-text';

const pairsIn = (text: string): [string, string][] =>
  text.split(/,\s+/).map((pair) => pair.split(' ') as [string, string]);

/** Biomes that only changed their names in 1.18: the old one, and today's. */
export const RENAMED_BIOMES = new Map(
  pairsIn(`mountains windswept_hills, snowy_tundra snowy_plains, jungle_edge sparse_jungle, stone_shore stony_shore,
  giant_tree_taiga old_growth_pine_taiga, wooded_mountains windswept_forest, wooded_badlands_plateau wooded_badlands,
  gravelly_mountains windswept_gravelly_hills, tall_birch_forest old_growth_birch_forest,
  giant_spruce_taiga old_growth_spruce_taiga, shattered_savanna windswept_savanna`),
);

/** Biomes that 1.18 merged into others. They keep their names until they are written for it. */
export const MERGED_BIOMES = new Map(
  pairsIn(`snowy_mountains snowy_plains, mushroom_field_shore mushroom_fields, desert_hills desert, wooded_hills forest,
  taiga_hills taiga, mountain_edge windswept_hills, jungle_hills jungle, birch_forest_hills birch_forest,
  snowy_taiga_hills snowy_taiga, giant_tree_taiga_hills old_growth_pine_taiga, badlands_plateau badlands,
  deep_warm_ocean warm_ocean, desert_lakes desert, taiga_mountains taiga, swamp_hills swamp, modified_jungle jungle,
  modified_jungle_edge sparse_jungle, tall_birch_hills old_growth_birch_forest, dark_forest_hills dark_forest,
  snowy_taiga_mountains snowy_taiga, giant_spruce_taiga_hills old_growth_spruce_taiga,
  modified_gravelly_mountains windswept_gravelly_hills, shattered_savanna_plateau windswept_savanna,
  modified_wooded_badlands_plateau wooded_badlands, modified_badlands_plateau badlands,
  bamboo_jungle_hills bamboo_jungle`),
);

/** Today's name for the same biome. Any other stays as it is. */
export function currentBiome(name: string): string {
  const renamed = name === 'minecraft:nether' ? 'nether_wastes' : RENAMED_BIOMES.get(withoutNamespace(name));
  return renamed ? VANILLA + renamed : name;
}
