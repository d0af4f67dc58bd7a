import { AIR, findState } from '../blocks/states';
import { cellIndex } from '../core/coordinates';
import { FULL_SKY } from '../core/light-value';
import type { Section } from '../world/section';
import type { World } from '../world/world';
import {
  light,
  Note,
  notes,
  PADDED_LAYER,
  PADDED_SIZE,
  paddedIndex,
  paddedRow,
  ROW_BITS,
  rows,
  rowStart,
  states,
  WHOLE_ROW,
} from './padded-section';
import { applySlice, type Slice } from './slice';

const OPEN_SKY: Section = { palette: [AIR], indices: null, light: null, uniformLight: FULL_SKY };
/** Nobody can look up at the world's underside, so it needs no faces. */
const UNDERWORLD: Section = { palette: [findState('bedrock')], indices: null, light: null, uniformLight: 0 };

/** The box of cells that one of the 27 sections gives. Each of its sides is 16 cells or one. */
interface Part {
  /** Its first cell, in its own section and in the padded one, and the padded row of that. */
  from: number;
  to: number;
  firstRow: number;
  /** Whether it holds the rows' sixteen inner cells, or only one of their ends. */
  isWide: boolean;
  height: number;
  depth: number;
}

const PARTS = Array.from({ length: 27 }, (_, index): Part => {
  const [x, z, y] = [1, 3, 9].map((step) => [-1, 0, 16][Math.floor(index / step) % 3]);
  const [height, depth] = [y, z].map((start) => (start === 0 ? 16 : 1));
  return {
    from: cellIndex(x, y, z),
    to: paddedIndex(x, y, z),
    firstRow: paddedRow(y, z),
    isWide: x === 0,
    height,
    depth,
  };
});

const statePairs = asWords(states);
const lightPairs = asWords(light);

function asWords(cells: Uint8Array | Uint16Array): Int32Array {
  return new Int32Array(cells.buffer, cells.byteOffset, cells.byteLength >> 2);
}

/** A column and the eight round it. */
interface Surroundings {
  x: number;
  z: number;
  minSection: number;
  /** Each one's sections, row by row from the north-west. One that is not loaded has none. */
  columns: Section[][];
}

export function surroundingsOf(world: World, x: number, z: number): Surroundings {
  const columns = [];
  for (let place = 0; place < 9; place++)
    columns.push(world.column(x + (place % 3) - 1, z + Math.floor(place / 3) - 1)?.sections ?? []);
  return { x, z, minSection: world.range.minSection, columns };
}

/** Fills this thread's padded section. */
export function gatherSection({ x, z, minSection, columns }: Surroundings, y: number, slice?: Slice): void {
  const index = y - minSection;
  // Most neighbours of a section in the dark, or in full sky, match it, and this one fill then covers them.
  const baseLight = columns[4][index]?.uniformLight ?? FULL_SKY;
  light.fill(baseLight);
  let differences = 0;
  for (let level = 0; level < 3; level++) {
    for (let place = 0; place < 9; place++) {
      const section = index + level < 1 ? UNDERWORLD : (columns[place][index + level - 1] ?? OPEN_SKY);
      gatherStates(PARTS[level * 9 + place], section);
      differences |= gatherLight(PARTS[level * 9 + place], section, baseLight);
    }
  }
  notes[Note.seed] = ((x * 73 + y * 31 + z * 179) & 0xffff) << 12;
  notes[Note.unevenLight] = differences;
  if (slice) applySlice(slice, y);
}

function gatherStates(part: Part, { palette, indices }: Section): void {
  if (!indices) return fillStates(part, palette[0]);
  if (!part.isWide) return unpackEnds(part, palette, indices);
  // Listing every pair of states pays while there are fewer such pairs than pairs of cells.
  if (indices instanceof Uint8Array && palette.length * palette.length < part.height * part.depth * 8)
    unpackPairs(part, palette, asWords(indices));
  else unpackCells(part, palette, indices);
}

function unpackEnds({ from, to, height, depth }: Part, palette: number[], indices: Uint8Array | Uint16Array): void {
  for (let y = 0; y < height; y++) {
    for (let z = 0, at = to + y * PADDED_LAYER; z < depth; z++, at += PADDED_SIZE)
      states[at] = palette[indices[from | (y << 8) | (z << 4)]];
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

function fillPart({ to, isWide, height, depth }: Part, value: number, cells: Uint16Array, pairs: Int32Array): void {
  const pair = value | (value << 16);
  for (let y = 0; y < height; y++) {
    for (let z = 0, at = to + y * PADDED_LAYER; z < depth; z++, at += PADDED_SIZE) {
      if (isWide) for (let word = at >> 1, end = word + 8; word < end; word += 2) pairs[word] = pairs[word + 1] = pair;
      else cells[at] = value;
    }
  }
}

/** The part holds `base` so far. Returns 0 if it still does. */
function gatherLight(part: Part, { light: source, uniformLight }: Section, base: number): number {
  if (source) return part.isWide ? copyRows(part, asWords(source), base | (base << 16)) : copyEnds(part, source, base);
  if (uniformLight !== base) fillPart(part, uniformLight, light, lightPairs);
  return uniformLight ^ base;
}

function copyEnds({ from, to, height, depth }: Part, source: Uint16Array, base: number): number {
  let differences = 0;
  for (let y = 0; y < height; y++) {
    for (let z = 0, at = to + y * PADDED_LAYER; z < depth; z++, at += PADDED_SIZE)
      differences |= (light[at] = source[from | (y << 8) | (z << 4)]) ^ base;
  }
  return differences;
}

function copyRows(part: Part, pairs: Int32Array, basePair: number): number {
  const { height, depth } = part;
  let differences = 0;
  for (let y = 0; y < height; y++) {
    let to = (part.to + y * PADDED_LAYER) >> 1;
    for (let from = (part.from >> 1) + y * 128, end = from + depth * 8; from < end; from += 8, to += PADDED_SIZE >> 1)
      differences |= copyEight(pairs, from, to, basePair) | copyEight(pairs, from + 4, to + 4, basePair);
  }
  return differences;
}

function copyEight(pairs: Int32Array, from: number, to: number, basePair: number): number {
  return (
    ((lightPairs[to] = pairs[from]) ^ basePair) |
    ((lightPairs[to + 1] = pairs[from + 1]) ^ basePair) |
    ((lightPairs[to + 2] = pairs[from + 2]) ^ basePair) |
    ((lightPairs[to + 3] = pairs[from + 3]) ^ basePair)
  );
}
