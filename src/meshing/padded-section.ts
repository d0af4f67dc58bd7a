// The section being meshed, with one cell of its neighbours all round. A thread has just one: the JIT compiles the
// address and length of a constant array into the code that reads it.
import { BAKED_STATES } from '../blocks/baked-states';
import { IS_OPAQUE, tabulate } from '../blocks/state-tables';
import { AIR } from '../blocks/states';
import { SECTION_VOLUME, type Vec3 } from '../core/coordinates';
import { FACE_NORMALS } from '../core/faces';

export const PADDED_SIZE = 18;
export const PADDED_LAYER = PADDED_SIZE * PADDED_SIZE;
/** One spare cell at each end puts each row's sixteen inner cells on a 32-bit boundary, to be handled in pairs. */
const PADDED_VOLUME = PADDED_LAYER * PADDED_SIZE + 2;

/** Places in `notes`. */
export const Note = {
  /** Differs from section to section, for blocks that are drawn in several ways. */
  seed: 0,
  /** 0 if all cells have the same light, which leaves smooth lighting nothing to do. */
  unevenLight: 1,
} as const;

/** All that meshing a section needs, in one piece to be copied between threads. The arrays below are its parts. */
export const padded = new Int32Array(PADDED_VOLUME + PADDED_LAYER + Object.keys(Note).length);
/** By `paddedIndex`. */
export const states = new Uint16Array(padded.buffer, 0, PADDED_VOLUME);
export const light = new Uint16Array(padded.buffer, states.byteLength, PADDED_VOLUME);
/** By `paddedRow`: the `ROW_BITS` of the sixteen inner cells of each row along x, each shifted by its x. */
export const rows = padded.subarray(PADDED_VOLUME, PADDED_VOLUME + PADDED_LAYER);
export const notes = padded.subarray(PADDED_VOLUME + PADDED_LAYER);

/** A bit for each cell of a row. */
export const WHOLE_ROW = 0xffff;

/** The low half of a row's mask marks what is opaque. The high half marks what is drawn as anything but a plain cube. */
export const ROW_BITS = tabulate(Int32Array, ({ id }) => {
  if (!IS_OPAQUE[id]) return id === AIR ? 0 : 0x10000;
  return BAKED_STATES[id].isCube ? 1 : 0x10001;
});

/** From coordinates in the section, each −1 to 16. */
export function paddedRow(y: number, z: number): number {
  return (y + 1) * PADDED_SIZE + z + 1;
}

/** The padded index of a row's cell at x = 0. */
export function rowStart(row: number): number {
  return row * PADDED_SIZE + 2;
}

export function paddedIndex(x: number, y: number, z: number): number {
  return rowStart(paddedRow(y, z)) + x;
}

/** By `cellIndex`. */
export const PADDED_INDICES = Uint16Array.from({ length: SECTION_VOLUME }, (_, cell) =>
  paddedIndex(cell & 15, cell >> 8, (cell >> 4) & 15),
);

/** Built on a buffer, since V8 keeps other small arrays in its heap, where each read must first find their address. */
export function smallTable(values: readonly number[]): Int16Array {
  const table = new Int16Array(new ArrayBuffer(values.length * 2));
  table.set(values);
  return table;
}

/** The step in a padded array that each direction is. */
export function paddedStrides(directions: readonly Vec3[]): Int16Array {
  return smallTable(directions.map(([x, y, z]) => y * PADDED_LAYER + z * PADDED_SIZE + x));
}

export const FACE_STRIDES = paddedStrides(FACE_NORMALS);
