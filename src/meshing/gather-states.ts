import type { PalettedBlocks } from '../world/paletted-blocks';
import { asWords, fillPart, type Part } from './padded-parts';
import { PADDED_LAYER, PADDED_SIZE, ROW_BITS, rows, rowStart, states, WHOLE_ROW } from './padded-section';

const statePairs = asWords(states);

/** Fills a part's `states` and, if it is wide, its `rows`. */
export function gatherStates(part: Part, { palette, indices }: PalettedBlocks): void {
  if (!indices) return fillStates(part, palette[0]);
  if (!part.isWide) return unpackEnds(part, palette, indices);
  // Listing every pair of states pays while there are fewer such pairs than pairs of cells.
  if (indices instanceof Uint8Array && palette.length * palette.length < part.height * part.depth * 8)
    unpackPairs(part, palette, asWords(indices));
  else unpackCells(part, palette, indices);
}

function unpackEnds({ from, to, height, depth }: Part, palette: number[], indices: Uint8Array | Uint16Array): void {
  if (depth === 1) {
    for (let y = 0; y < height; y++) states[to + y * PADDED_LAYER] = palette[indices[from + y * 256]];
    return;
  }
  // Four at a time, since a turn of the loop costs as much as a cell.
  for (let line = 0; line < height * 16; line += 4) {
    const cell = from + line * 16;
    const at = to + (line >> 4) * PADDED_LAYER + (line & 15) * PADDED_SIZE;
    states[at] = palette[indices[cell]];
    states[at + PADDED_SIZE] = palette[indices[cell + 16]];
    states[at + 2 * PADDED_SIZE] = palette[indices[cell + 32]];
    states[at + 3 * PADDED_SIZE] = palette[indices[cell + 48]];
  }
}

function unpackCells(part: Part, palette: number[], indices: Uint8Array | Uint16Array): void {
  const { firstRow, height, depth } = part;
  for (let y = 0; y < height; y++) {
    for (let z = 0, row = firstRow + y * PADDED_SIZE; z < depth; z++, row++) {
      const from = part.from | (y << 8) | (z << 4);
      const to = rowStart(row);
      let mask = 0;
      for (let x = 0; x < 16; x++) mask |= ROW_BITS[(states[to + x] = palette[indices[from + x]])] << x;
      rows[row] = mask;
    }
  }
}

/** Scratch, by two cells' bytes in `Section.indices`: both their states, and both their `ROW_BITS`. */
const pairStates = new Int32Array(0x10000);
const pairBits = new Int32Array(0x10000);

/** `fours` is the indices of a small palette, which are bytes, four to a number. */
function unpackPairs(part: Part, palette: number[], fours: Int32Array): void {
  for (let second = 0; second < palette.length; second++) {
    for (let first = 0; first < palette.length; first++) {
      pairStates[first | (second << 8)] = palette[first] | (palette[second] << 16);
      pairBits[first | (second << 8)] = ROW_BITS[palette[first]] | (ROW_BITS[palette[second]] << 1);
    }
  }
  const { firstRow, height, depth } = part;
  for (let y = 0; y < height; y++) {
    let from = (part.from >> 2) + y * 64;
    for (let row = firstRow + y * PADDED_SIZE, end = row + depth; row < end; row++, from += 4) {
      const to = rowStart(row) >> 1;
      rows[row] =
        unpackFour(fours[from], to) |
        (unpackFour(fours[from + 1], to + 2) << 4) |
        (unpackFour(fours[from + 2], to + 4) << 8) |
        (unpackFour(fours[from + 3], to + 6) << 12);
    }
  }
}

/** Returns the four cells' `ROW_BITS`. */
function unpackFour(four: number, to: number): number {
  statePairs[to] = pairStates[four & 0xffff];
  statePairs[to + 1] = pairStates[four >>> 16];
  return pairBits[four & 0xffff] | (pairBits[four >>> 16] << 2);
}

function fillStates(part: Part, state: number): void {
  fillPart(part, state, states, statePairs);
  if (!part.isWide) return;
  const mask = Math.imul(ROW_BITS[state], WHOLE_ROW);
  for (let y = 0; y < part.height; y++) {
    for (let z = 0; z < part.depth; z++) rows[part.firstRow + y * PADDED_SIZE + z] = mask;
  }
}
