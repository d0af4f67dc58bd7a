/** The y of the highest water block. Ground whose top block is at this y or above is dry. */
export const WATER_LEVEL = 138;
export const MAX_WATER_DEPTH = 12;
/** The y of the deepest lake's bed. */
export const LOWEST_GROUND = WATER_LEVEL - MAX_WATER_DEPTH;
