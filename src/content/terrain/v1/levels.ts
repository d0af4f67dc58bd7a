import type { VerticalRange } from '../../../engine/world/column';

export const RANGE: VerticalRange = { minSection: 0, sectionCount: 20 };
export const WORLD_HEIGHT = RANGE.sectionCount * 16;

/** The y of the highest water block. Ground whose top block is at this y or above is dry. */
export const WATER_LEVEL = 138;
export const MAX_WATER_DEPTH = 12;
/** The y of the deepest lake's bed. */
export const LOWEST_GROUND = WATER_LEVEL - MAX_WATER_DEPTH;
/** Caves are carved below this y. */
export const CAVE_CEILING = 128;
/** Carved space below this y is lava. */
export const LAVA_CEILING = 25;
