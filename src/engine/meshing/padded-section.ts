// The section being meshed, with one cell of its neighbours all round. A thread has just one, in the kernel's memory.
import { SECTION_VOLUME, type Vec3 } from '../../core/coordinates';
import { FACE_NORMALS, FACE_RIGHT, FACE_UP } from '../../core/faces';
import { kernelArray } from './kernel';
import { PADDED_LAYER, PADDED_SIZE, PADDED_VOLUME, PADDED_WORDS } from './padded-layout';

/** Places in `notes`. */
export const Note = {
  /** Differs from section to section, for blocks that are drawn in several ways. */
  seed: 0,
  /** 0 if all cells have the same light, which leaves smooth lighting nothing to do. */
  unevenLight: 1,
} as const;

/** All that meshing a section needs, in one piece to be copied between threads. The arrays below are its parts. */
export const padded = kernelArray(Int32Array, 'PADDED', PADDED_WORDS);
/** By `paddedIndex`. */
export const states = new Uint16Array(padded.buffer, padded.byteOffset, PADDED_VOLUME);
export const light = new Uint16Array(padded.buffer, padded.byteOffset + states.byteLength, PADDED_VOLUME);
/** By `paddedRow`: `OPAQUE_BIT` and `SHAPED_BIT` for the sixteen inner cells of each row along x, shifted by their x. */
export const rows = padded.subarray(PADDED_VOLUME, PADDED_VOLUME + PADDED_LAYER);
export const notes = padded.subarray(PADDED_VOLUME + PADDED_LAYER);

/** From coordinates in the section, each −1 to 16. */
export function paddedRow(y: number, z: number): number {
  return (y + 1) * PADDED_SIZE + z + 1;
}

export function paddedIndex(x: number, y: number, z: number): number {
  return paddedRow(y, z) * PADDED_SIZE + 2 + x;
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
function paddedStrides(directions: readonly Vec3[]): Int16Array {
  return smallTable(directions.map(([x, y, z]) => y * PADDED_LAYER + z * PADDED_SIZE + x));
}

export const FACE_STRIDES = paddedStrides(FACE_NORMALS);
export const RIGHT_STRIDES = paddedStrides(FACE_RIGHT);
export const UP_STRIDES = paddedStrides(FACE_UP);
