import { ID_LIMIT } from '../blocks/state-registry';
import { SECTION_VOLUME } from '../core/coordinates';

/** A section's blocks. It is plain data, so it crosses threads as it is. */
export interface PalettedBlocks {
  /** State ids. After edits it may hold some that no cell uses. */
  palette: number[];
  /** Each cell's place in the palette, or null when every cell is `palette[0]`. */
  indices: Uint8Array | Uint16Array | null;
}

const BYTE_PALETTE_SIZE = 256;
const NO_INDICES = new Uint8Array(SECTION_VOLUME);

export function uniformBlocks(state: number): PalettedBlocks {
  return { palette: [state], indices: null };
}

/** Scratch: one more than each state's place in the palette being built. All zero between calls. */
const placeOfState = new Uint16Array(ID_LIMIT);
const byteIndices = new Uint8Array(SECTION_VOLUME);

function placeIn(palette: number[], state: number): number {
  return (placeOfState[state] ||= palette.push(state)) - 1;
}

/** Packs the 4,096 state ids that start at `offset`. */
export function packBlocks(states: Uint16Array | Int32Array, offset = 0): PalettedBlocks {
  const palette: number[] = [];
  const cells = states.subarray(offset, offset + SECTION_VOLUME);
  // Four at a time, since a turn of the loop costs as much as a cell.
  for (let cell = 0; cell < SECTION_VOLUME; cell += 4) {
    byteIndices[cell] = placeIn(palette, cells[cell]);
    byteIndices[cell + 1] = placeIn(palette, cells[cell + 1]);
    byteIndices[cell + 2] = placeIn(palette, cells[cell + 2]);
    byteIndices[cell + 3] = placeIn(palette, cells[cell + 3]);
  }
  let indices: PalettedBlocks['indices'] = null;
  if (palette.length > BYTE_PALETTE_SIZE) indices = Uint16Array.from(cells, (state) => placeIn(palette, state));
  else if (palette.length > 1) indices = byteIndices.slice();
  for (const state of palette) placeOfState[state] = 0;
  return { palette, indices };
}

export function unpackBlocks({ palette, indices }: PalettedBlocks, states: Int32Array): void {
  if (!indices) states.fill(palette[0]);
  else for (let cell = 0; cell < SECTION_VOLUME; cell++) states[cell] = palette[indices[cell]];
}

export function copyBlocks({ palette, indices }: PalettedBlocks): PalettedBlocks {
  return { palette: [...palette], indices: indices && indices.slice() };
}

export function blockAt({ palette, indices }: PalettedBlocks, cell: number): number {
  return palette[indices ? indices[cell] : 0];
}

export function setBlockAt(blocks: PalettedBlocks, cell: number, state: number): void {
  if (blockAt(blocks, cell) === state) return;
  let place = blocks.palette.indexOf(state);
  if (place < 0 && blocks.palette.length % BYTE_PALETTE_SIZE === 0) {
    // Repacking drops the unused entries, and widens the indices only if that is not enough.
    const states = new Int32Array(SECTION_VOLUME);
    unpackBlocks(blocks, states);
    states[cell] = state;
    Object.assign(blocks, packBlocks(states));
    return;
  }
  if (place < 0) place = blocks.palette.push(state) - 1;
  blocks.indices ??= new Uint8Array(SECTION_VOLUME);
  blocks.indices[cell] = place;
}

/** Whether any cell has a state that is marked in the table. */
export function hasAny({ palette, indices }: PalettedBlocks, table: Uint8Array): boolean {
  return palette.some((state, place) => table[state] === 1 && (indices ? indices.includes(place) : place === 0));
}

/** Whether blocks that began as a copy of `original` still match it. Once they have been repacked, it may miss that. */
export function isStillCopyOf({ palette, indices }: PalettedBlocks, original: PalettedBlocks): boolean {
  if (original.palette.some((state, place) => state !== palette[place])) return false;
  if (!indices) return !original.indices;
  const before = original.indices ?? NO_INDICES;
  for (let cell = 0; cell < SECTION_VOLUME; cell++) if (indices[cell] !== before[cell]) return false;
  return true;
}

/** How many cells have each state, of those that any has. */
export function countCells({ palette, indices }: PalettedBlocks): [state: number, count: number][] {
  if (!indices) return [[palette[0], SECTION_VOLUME]];
  const counts = new Int32Array(palette.length);
  for (let cell = 0; cell < SECTION_VOLUME; cell++) counts[indices[cell]]++;
  return palette.flatMap((state, place) => (counts[place] > 0 ? [[state, counts[place]]] : []));
}
