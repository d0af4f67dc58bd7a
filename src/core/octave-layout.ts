// A pair of octaves of noise, as `assembly/noise.ts` reads them. Each field is two float64s, one for each octave. These
// are the fields' offsets in bytes.
export const COSINE = 0;
export const SINE = 16;
export const SHIFT_U = 32;
export const SHIFT_V = 48;
export const AMPLITUDE = 64;
export const SEED = 80;
/** The last cell visited. Samples come in runs, so most need no hashing. */
export const CELL_U = 96;
export const CELL_V = 112;
/** Eight fields: the x and z of the gradient at each corner of that cell. */
export const CORNERS = 128;
export const FIELD_BYTES = 16;
export const PAIR_BYTES = 256;

/** The kernel's memory starts with this many gradients, each an x and a z. */
export const GRADIENT_COUNT = 256;
/** As many follow from this address for noise in space, each an x, a y and a z. */
export const SPACE_GRADIENTS = GRADIENT_COUNT * 16;
