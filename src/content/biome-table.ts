// Every biome that a column can name, with its climate and its colours.
import { clamp } from '../core/math';
import { BIOME_NAMES, type BiomeName } from './terrain/common/biome-names';
import type { Biome, Climate } from '../engine/world/biomes';

type Row = [names: string, temperature: number, downfall: number, water?: number, grass?: number, foliage?: number];

const COLD_WATER = 0x35709e;
const ICY_WATER = 0x3a619c;
const MILD_WATER = 0x2f97b4;

/** The climates are Minecraft's, and the colours Sunhewn's. */
const MINECRAFT_BIOMES: Row[] = [
  ['plains sunflower_plains beach deep_dark dripstone_caves', 0.8, 0.4],
  [
    'ocean deep_ocean river lush_caves the_void the_end end_barrens end_highlands end_midlands small_end_islands',
    0.5,
    0.5,
  ],
  ['cold_ocean deep_cold_ocean', 0.5, 0.5, COLD_WATER],
  ['frozen_ocean deep_frozen_ocean frozen_river', 0, 0.5, ICY_WATER],
  ['lukewarm_ocean deep_lukewarm_ocean', 0.5, 0.5, MILD_WATER],
  ['warm_ocean', 0.5, 0.5, 0x2fb2b8],
  ['forest flower_forest', 0.7, 0.8],
  ['birch_forest old_growth_birch_forest', 0.6, 0.6],
  ['dark_forest', 0.7, 0.8, undefined, 0x557f36],
  ['pale_garden', 0.7, 0.8, 0x6c8090, 0x7d8878, 0x878d76],
  ['dappled_forest', 0.6, 0.6, 0x3c5f68, 0xc7772f, 0xd88c32],
  ['sulfur_caves', 0.8, 0.4, 0x36ae88],
  ['jungle bamboo_jungle', 0.95, 0.9],
  ['sparse_jungle', 0.95, 0.8],
  ['mushroom_fields', 0.9, 1],
  ['swamp', 0.8, 0.9, 0x51745f, 0x6e7c3e, 0x687538],
  ['mangrove_swamp', 0.8, 0.9, 0x377d6c, 0x6e7c3e, 0x86a930],
  ['meadow', 0.5, 0.8, 0x2468b0],
  ['cherry_grove', 0.5, 0.8, MILD_WATER, 0xa4cb58, 0x9cc455],
  ['taiga old_growth_spruce_taiga old_growth_pine_taiga', 0.25, 0.8],
  ['windswept_hills windswept_forest windswept_gravelly_hills stony_shore', 0.2, 0.3],
  ['stony_peaks', 1, 0.3],
  ['snowy_plains ice_spikes grove snowy_slopes frozen_peaks jagged_peaks', 0, 0.5],
  ['snowy_taiga snowy_beach', 0, 0.4, COLD_WATER],
  ['desert savanna savanna_plateau windswept_savanna', 2, 0],
  ['nether_wastes soul_sand_valley crimson_forest warped_forest basalt_deltas', 2, 0],
  ['badlands eroded_badlands wooded_badlands', 2, 0, undefined, 0x9c8f50, 0x9e8a4b],
];

/** Generated land has its own colours. These place it on a resource pack's colour maps. */
const OWN_CLIMATES: Record<BiomeName, Climate> = {
  snowy_taiga: { temperature: 0, downfall: 0.4 },
  mountains: { temperature: 0.3, downfall: 0.5 },
  forest: { temperature: 0.7, downfall: 0.8 },
  wetland: { temperature: 0.8, downfall: 0.9 },
  grassland: { temperature: 0.8, downfall: 0.4 },
  desert: { temperature: 2, downfall: 0 },
  badlands: { temperature: 2, downfall: 0 },
  ocean: { temperature: 0.5, downfall: 0.5 },
  jungle: { temperature: 0.95, downfall: 0.9 },
  autumn_wood: { temperature: 0.6, downfall: 0.6 },
  glacier: { temperature: 0, downfall: 0.5 },
  volcano: { temperature: 1, downfall: 0.3 },
};

const CLIMATES: readonly (Climate & { name: string })[] = [
  ...BIOME_NAMES.map((name) => ({ name, ...OWN_CLIMATES[name] })),
  ...MINECRAFT_BIOMES.flatMap(([names, temperature, downfall, water, grass, foliage]) =>
    names.split(' ').map((name) => ({ name: `minecraft:${name}`, temperature, downfall, water, grass, foliage })),
  ),
];

/** For grass and foliage: the colours where it is hot and wet, hot and dry, and cold. */
const EXTREMES = [
  [0x5cb238, 0xb6b655, 0x7aa578],
  [0x42a426, 0x93a043, 0x588a5c],
];
const USUAL_WATER = 0x2f7fa6;

function channelsOf(color: number): number[] {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

function colorsOf({ temperature, downfall, grass, foliage, water = USUAL_WATER }: Climate): number[][] {
  const warmth = clamp(temperature, 0, 1);
  const weights = [warmth * downfall, warmth * (1 - downfall), 1 - warmth];
  const blend = (extremes: number[]): number[] =>
    [0, 1, 2].map((channel) => extremes.reduce((sum, color, at) => sum + channelsOf(color)[channel] * weights[at], 0));
  return [grass, foliage, water].map((own, kind) => (own === undefined ? blend(EXTREMES[kind]) : channelsOf(own)));
}

export const ALL_BIOMES: readonly Biome[] = CLIMATES.map((biome) => ({ ...biome, colors: colorsOf(biome) }));
