import type { VerticalRange } from '../../../engine/world/column';

export const RANGE: VerticalRange = { minSection: 0, sectionCount: 20 };
export const WORLD_HEIGHT = RANGE.sectionCount * 16;

/** Caves are carved below this y. */
export const CAVE_CEILING = 128;
/** Carved space below this y is lava. */
export const LAVA_CEILING = 25;
