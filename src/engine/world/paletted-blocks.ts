import { ID_LIMIT } from '../blocks/state-registry';
import { AIR } from '../blocks/states';
import { SECTION_VOLUME } from '../../core/coordinates';

/** A section's blocks. It is plain data, so it crosses threads as it is. */
export interface PalettedBlocks {
  /** State ids. After edits it may hold some that no cell uses. */
  palette: number[];
  /** Each cell's place in the palette, or null when every cell is `palette[0]`. */
  indices: Uint8Array | Uint16Array | null;
}

export const BYTE_PALETTE_SIZE = 256;
/** Up to this many cells, a loop is quicker than a call to `fill`. */
const SHORT_RUN = 32;

export function uniformBlocks(state: number): PalettedBlocks {
  return { palette: [state], indices: null };
}

/** Shared, so it must not be changed. */
export const ONLY_AIR: Readonly<PalettedBlocks> = uniformBlocks(AIR);

/** Scratch: one more than each state's place in the palette being built, from `UNCHANGED` up. All zero between calls. */
const placeOfState = new Uint16Array(ID_LIMIT + 1);
const unpacked = new Int32Array(SECTION_VOLUME);
const byteIndices = new Uint8Array(SECTION_VOLUME);

function placeIn(palette: number[], state: number): number {
  return (placeOfState[state + 1] ||= palette.push(state)) - 1;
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
  for (const state of palette) placeOfState[state + 1] = 0;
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
  if (blockAt(blocks, cell) !== state) fillBlocks(blocks, cell, cell + 1, state);
}

/** Sets the cells from `first` up to, but not including, `end`. */
export function fillBlocks(blocks: PalettedBlocks, first: number, end: number, state: number): void {
  if (end - first === SECTION_VOLUME) return void Object.assign(blocks, uniformBlocks(state));
  let place = blocks.palette.indexOf(state);
  if (place < 0 && blocks.palette.length % BYTE_PALETTE_SIZE === 0) {
    // Repacking drops the unused entries, and widens the indices only if that is not enough.
    unpackBlocks(blocks, unpacked);
    Object.assign(blocks, packBlocks(unpacked.fill(state, first, end)));
    return;
  }
  if (place < 0) place = blocks.palette.push(state) - 1;
  const indices = (blocks.indices ??= new Uint8Array(SECTION_VOLUME));
  if (end - first > SHORT_RUN) indices.fill(place, first, end);
  else for (let cell = first; cell < end; cell++) indices[cell] = place;
}

/** Drops the states that no cell has from the palette. */
export function repack(blocks: PalettedBlocks): void {
  if (endOfRun(blocks, 0, SECTION_VOLUME) === SECTION_VOLUME)
    return fillBlocks(blocks, 0, SECTION_VOLUME, blockAt(blocks, 0));
  unpackBlocks(blocks, unpacked);
  Object.assign(blocks, packBlocks(unpacked));
}

/** The first cell after `first` that is not the same as it, or else `limit`. */
export function endOfRun({ indices }: PalettedBlocks, first: number, limit: number): number {
  if (!indices) return limit;
  const place = indices[first];
  let cell = first + 1;
  while (cell < limit && indices[cell] === place) cell++;
  return cell;
}

/** How many cells have each state, of those that any has. */
export function countCells({ palette, indices }: PalettedBlocks): [state: number, count: number][] {
  if (!indices) return [[palette[0], SECTION_VOLUME]];
  const counts = new Int32Array(palette.length);
  for (let cell = 0; cell < SECTION_VOLUME; cell++) counts[indices[cell]]++;
  return palette.flatMap((state, place) => (counts[place] > 0 ? [[state, counts[place]]] : []));
}
