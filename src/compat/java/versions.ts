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

// The first release of each of these numbers.
export const V1_14 = 1952;
export const V1_16 = 2566;
export const V1_17 = 2724;
export const V1_18 = 2860;
export const V1_19 = 3105;
export const V1_20 = 3463;
export const V1_20_2 = 3578;
export const V1_20_3 = 3698;
export const V1_20_5 = 3837;
export const V1_21 = 3953;
export const V1_21_2 = 4080;
export const V1_21_4 = 4189;
export const V1_21_5 = 4325;
export const V1_21_7 = 4438;
export const V1_21_9 = 4554;
export const V1_21_11 = 4671;
export const V26_1 = 4786;
export const V26_2 = 4903;
export const V26_3 = 5023;
