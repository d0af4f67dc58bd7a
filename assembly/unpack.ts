// Turns part of a section's `INDICES` into the padded section's states. A part starts at cell `from` of the section, and
// is `height` by `depth` rows.
import { OPAQUE_BIT, PADDED_LAYER, PADDED_SIZE, SHAPED_BIT } from '../src/engine/meshing/padded-layout';
import { INDICES, PALETTE, ROWS, rowBitsOf, rowStart, STATES } from './memory';

/** A swizzle looks up sixteen bytes at once, in a table of this many. */
const SWIZZLE_ENTRIES = 16;
/** Four such tables, by place in the palette: a state's low and high bytes, and all ones if it is opaque, or shaped. */
const SWIZZLE_TABLES = memory.data(4 * SWIZZLE_ENTRIES, 16);

function sourceState(cell: i32, indexBytes: i32): i32 {
  const place: i32 = indexBytes === 1 ? <i32>load<u8>(cell, INDICES) : <i32>load<u16>(cell << 1, INDICES);
  return load<u16>(place << 1, PALETTE);
}

/** Unpacks one cell of each row, from padded index `to` on. */
export function unpackEnds(from: i32, to: i32, height: i32, depth: i32, indexBytes: i32): void {
  for (let y = 0; y < height; y++) {
    for (let z = 0; z < depth; z++) {
      const state = sourceState(from + y * 256 + z * 16, indexBytes);
      store<u16>((to + y * PADDED_LAYER + z * PADDED_SIZE) << 1, state, STATES);
    }
  }
}

/** Unpacks whole rows, from padded row `firstRow` on, and makes their masks. */
export function unpackRows(from: i32, firstRow: i32, height: i32, depth: i32, indexBytes: i32, paletteSize: i32): void {
  const swizzles = indexBytes === 1 && paletteSize <= SWIZZLE_ENTRIES;
  if (swizzles) makeSwizzleTables(paletteSize);
  for (let y = 0; y < height; y++) {
    for (let z = 0; z < depth; z++) {
      const cell = from + y * 256 + z * 16;
      const row = firstRow + y * PADDED_SIZE + z;
      const mask = swizzles ? swizzleRow(cell, rowStart(row)) : lookUpRow(cell, rowStart(row), indexBytes);
      store<i32>(row << 2, mask, ROWS);
    }
  }
}

function lookUpRow(from: i32, to: i32, indexBytes: i32): i32 {
  let mask = 0;
  for (let x = 0; x < 16; x++) {
    const state = sourceState(from + x, indexBytes);
    store<u16>((to + x) << 1, state, STATES);
    mask |= rowBitsOf(state) << x;
  }
  return mask;
}

function makeSwizzleTables(paletteSize: i32): void {
  for (let place = 0; place < paletteSize; place++) {
    const state: i32 = load<u16>(place << 1, PALETTE);
    store<u8>(place, state, SWIZZLE_TABLES);
    store<u8>(place, state >> 8, SWIZZLE_TABLES + SWIZZLE_ENTRIES);
    store<u8>(place, rowBitsOf(state) & OPAQUE_BIT ? 0xff : 0, SWIZZLE_TABLES + 2 * SWIZZLE_ENTRIES);
    store<u8>(place, rowBitsOf(state) & SHAPED_BIT ? 0xff : 0, SWIZZLE_TABLES + 3 * SWIZZLE_ENTRIES);
  }
}

function lookUp(table: i32, places: v128): v128 {
  return i8x16.swizzle(v128.load(table * SWIZZLE_ENTRIES, SWIZZLE_TABLES), places);
}

/** Does what `lookUpRow` does, to all sixteen cells at once. */
function swizzleRow(from: i32, to: i32): i32 {
  const places = v128.load(from, INDICES);
  const low = lookUp(0, places);
  const high = lookUp(1, places);
  v128.store(to << 1, i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23), STATES);
  v128.store(
    (to + 8) << 1,
    i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
    STATES,
  );
  return i8x16.bitmask(lookUp(2, places)) | (i8x16.bitmask(lookUp(3, places)) << 16);
}
