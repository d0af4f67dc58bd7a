import { cellIndex } from '../../core/coordinates';
import { PADDED_LAYER, PADDED_SIZE } from './padded-layout';
import { paddedIndex, paddedRow } from './padded-section';

/** The box of cells that one of 27 sections gives to the padded section. Each of its sides is 16 cells or one. */
export interface Part {
  /** Its first cell, in its own section and in the padded one, and the padded row of that. */
  from: number;
  to: number;
  firstRow: number;
  /** Whether it holds the rows' sixteen inner cells, or only one of their ends. */
  isWide: boolean;
  /** Whether it meets the section only along an edge or at a corner. */
  isEdge: boolean;
  height: number;
  depth: number;
}

/** From the lowest level up, and in each row by row from the north-west. */
export const PARTS = Array.from({ length: 27 }, (_, index): Part => {
  const [x, z, y] = [1, 3, 9].map((step) => [-1, 0, 16][Math.floor(index / step) % 3]);
  const [height, depth] = [y, z].map((start) => (start === 0 ? 16 : 1));
  return {
    from: cellIndex(x, y, z),
    to: paddedIndex(x, y, z),
    firstRow: paddedRow(y, z),
    isWide: x === 0,
    isEdge: [x, y, z].filter((start) => start !== 0).length > 1,
    height,
    depth,
  };
});

export function asWords(cells: Uint8Array | Uint16Array): Int32Array {
  return new Int32Array(cells.buffer, cells.byteOffset, cells.byteLength >> 2);
}

/** `pairs` is `cells` as words. */
export function fillPart(
  { to, isWide, height, depth }: Part,
  value: number,
  cells: Uint16Array,
  pairs: Int32Array,
): void {
  const pair = value | (value << 16);
  for (let y = 0; y < height; y++) {
    for (let z = 0, at = to + y * PADDED_LAYER; z < depth; z++, at += PADDED_SIZE) {
      if (isWide) for (let word = at >> 1, end = word + 8; word < end; word += 2) pairs[word] = pairs[word + 1] = pair;
      else cells[at] = value;
    }
  }
}
