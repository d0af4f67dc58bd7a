// The kernel allocates nothing. These are the addresses of its arrays, which `src/engine/meshing/` fills and describes.
import { PADDED_SIZE, PADDED_VOLUME, PADDED_WORDS } from '../src/engine/meshing/padded-layout';

export const STATE_LIMIT = 0x10000;
export const SECTION_VOLUME = 4096;
export const QUAD_BYTES = 16;

// The padded section, and its parts.
export const PADDED = memory.data(PADDED_WORDS * 4, 16);
export const STATES = PADDED;
export const LIGHT = STATES + PADDED_VOLUME * 2;
export const ROWS = LIGHT + PADDED_VOLUME * 2;

// The section that is being unpacked into it.
export const PALETTE = memory.data(STATE_LIMIT * 2, 16);
export const INDICES = memory.data(SECTION_VOLUME * 2, 16);

// By state.
export const ROW_BITS = memory.data(STATE_LIMIT * 4, 16);
export const COVERED_FACES = memory.data(STATE_LIMIT, 16);
export const IS_VARIED = memory.data(STATE_LIMIT, 16);
export const IS_TURF = memory.data(STATE_LIMIT, 16);
export const IS_TOPSOIL = memory.data(STATE_LIMIT, 16);

// By face and state.
export const CLOSED_AT = memory.data(6 * STATE_LIMIT, 16);
export const CUT_OFF_FROM = memory.data(6 * STATE_LIMIT, 16);

// By a ring's closed cells.
export const OCCLUSION = memory.data(256 * 2, 16);
export const FLIP = memory.data(256, 16);
export const LIGHT_GIVERS = memory.data(256 * 16, 16);
export const AVERAGING_FACTORS = memory.data(256 * 8, 16);

// Results.
export const CORNER_LIGHTS = memory.data(8, 16);
export const CUBE_QUADS = memory.data(SECTION_VOLUME * QUAD_BYTES, 16);

export function stateAt(index: i32): i32 {
  return load<u16>(index << 1, STATES);
}

export function rowBitsOf(state: i32): i32 {
  return load<i32>(state << 2, ROW_BITS);
}

/** The padded index of a row's cell at x = 0. */
export function rowStart(row: i32): i32 {
  return row * PADDED_SIZE + 2;
}
