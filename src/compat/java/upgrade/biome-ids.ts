import { VANILLA } from '../state-text';

/** The numeric ids, from before 1.18, of the biomes that each of today's replaced. */
const IDS_BY_NAME = `ocean 0, plains 1, desert 2 17 130, windswept_hills 3 20, forest 4 18, taiga 5 19 133, swamp 6 134,
  river 7, nether_wastes 8, the_end 9, frozen_ocean 10, frozen_river 11, snowy_plains 12 13, mushroom_fields 14 15,
  beach 16, jungle 21 22 149, sparse_jungle 23 151, deep_ocean 24, stony_shore 25, snowy_beach 26, birch_forest 27 28,
  dark_forest 29 157, snowy_taiga 30 31 158, old_growth_pine_taiga 32 33, windswept_forest 34, savanna 35,
  savanna_plateau 36, badlands 37 39 167, wooded_badlands 38 166, small_end_islands 40, end_midlands 41,
  end_highlands 42, end_barrens 43, warm_ocean 44 47, lukewarm_ocean 45, cold_ocean 46, deep_lukewarm_ocean 48,
  deep_cold_ocean 49, deep_frozen_ocean 50, the_void 127, sunflower_plains 129, windswept_gravelly_hills 131 162,
  flower_forest 132, ice_spikes 140, old_growth_birch_forest 155 156, old_growth_spruce_taiga 160 161,
  windswept_savanna 163 164, eroded_badlands 165, bamboo_jungle 168 169, soul_sand_valley 170, crimson_forest 171,
  warped_forest 172, basalt_deltas 173, dripstone_caves 174, lush_caves 175`;

export const BIOME_BY_ID = new Map(
  IDS_BY_NAME.split(/,\s+/).flatMap((entry) => {
    const [name, ...ids] = entry.split(' ');
    return ids.map((id) => [Number(id), VANILLA + name]);
  }),
);
