/** The y of the sea's highest block. */
export const SEA_Y = 72;
/** The y of the deepest ocean floor. */
export const LOWEST_GROUND = 40;
/** No summit is higher. */
export const HIGHEST_GROUND = 312;
