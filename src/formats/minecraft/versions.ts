// The `DataVersion` at which each thing changed.

export const RELEASE_1_12 = 1343;
/** Names took the place of numeric ids, and banners' colours were turned round. */
export const FLATTENING = 1451;
export const RELEASE_1_13 = 1631;
/** `stone_slab` became `smooth_stone_slab`, and a new block took its name. */
export const NEW_STONE_SLAB = 1802;
/** A chunk's indices stopped spanning longs. */
export const PADDED_LONGS = 2527;
/** Redstone dust began to store the whole line that it draws. */
export const WHOLE_WIRES = 2531;
export const RELEASE_1_16 = 2586;
/** The overworld grew to −64..319. */
export const DEEP_WORLDS = 2825;
export const RELEASE_1_20 = 3465;
/** Text became NBT, where it had been JSON in a string. */
export const NBT_TEXT = 4290;
/** The overworld, the nether and the end moved to folders in `dimensions/`. */
export const DIMENSION_FOLDERS = 4772;
