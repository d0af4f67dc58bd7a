import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import { COVERED_FACES, FLUID, IS_FLUID_BLOCK, IS_OPAQUE, tabulate } from '../blocks/state-tables';
import { AIR } from '../blocks/states';
import { Face } from '../core/faces';
import { findConnectivity } from './connectivity';
import { shadeFace } from './corner-shading';
import { meshFluid } from './mesh-fluid';
import { meshModel } from './mesh-model';
import { FACE_STRIDES, PADDED_LAYER, PADDED_SIZE, PADDED_START, type PaddedSection } from './padded-section';
import { variantAt } from './quad-plans';
import type { SectionMesh } from './quad-record';
import { type QuadShade, QuadWriter } from './quad-writer';
import type { Slice } from './slice';

export interface MeshOptions {
  smoothLighting: boolean;
  /** Applied as sections are gathered. */
  slice?: Slice;
}

const ROW = 0xffff;

/**
 * What a state adds to its row's mask, before the shift by x. The low half marks what is opaque. The high half marks
 * what is drawn as anything but an opaque cube.
 */
const ROW_BITS = tabulate(Int32Array, ({ id }) => {
  if (!IS_OPAQUE[id]) return id === AIR ? 0 : 0x10000;
  return BAKED_STATES[id].isCube ? 1 : 0x10001;
});
const IS_VARIED_CUBE = tabulate(Uint8Array, ({ id }) => ROW_BITS[id] === 1 && BAKED_STATES[id].models.length > 1);

/** The masks of the 16 inner cells of each row along x, at `(y + 1) * 18 + z + 1`. */
const rows = new Int32Array(PADDED_LAYER);
const openCells = new Int32Array(256);
const writer = new QuadWriter();
const shade: QuadShade = { corners: 0, flip: 0, light01: 0, light23: 0 };

/**
 * One quad for each visible face. Sixteen cubes at a time are tested against their neighbours with a few bitwise
 * operations, so hidden ones, which are most, cost nothing more.
 */
export function meshSection(padded: PaddedSection, { smoothLighting: smooth }: MeshOptions): SectionMesh {
  const { states } = padded;
  maskRows(padded.statePairs);

  for (let y = 0; y < 16; y++) {
    for (let z = 0; z < 16; z++) {
      const row = (y + 1) * PADDED_SIZE + z + 1;
      const opaque = rows[row] & ROW;
      openCells[y * 16 + z] = opaque ^ ROW;
      if (rows[row] === 0) continue;
      const start = row * PADDED_SIZE + 1 + PADDED_START;
      const firstCell = (y << 8) | (z << 4);

      const cubes = opaque & ~(rows[row] >>> 16);
      const west = cubes & ~((opaque << 1) | IS_OPAQUE[states[start - 1]]);
      const east = cubes & ~((opaque >> 1) | (IS_OPAQUE[states[start + 16]] << 15));
      const down = cubes & ~rows[row - PADDED_SIZE];
      const up = cubes & ~rows[row + PADDED_SIZE];
      const north = cubes & ~rows[row - 1];
      const south = cubes & ~rows[row + 1];
      if (west) addCubeFaces(padded, west, Face.west, start, firstCell, smooth);
      if (east) addCubeFaces(padded, east, Face.east, start, firstCell, smooth);
      if (down) addCubeFaces(padded, down, Face.down, start, firstCell, smooth);
      if (up) addCubeFaces(padded, up, Face.up, start, firstCell, smooth);
      if (north) addCubeFaces(padded, north, Face.north, start, firstCell, smooth);
      if (south) addCubeFaces(padded, south, Face.south, start, firstCell, smooth);
      if (rows[row] >>> 16) addOtherBlocks(padded, rows[row] >>> 16, start, firstCell, smooth);
    }
  }
  return writer.finish(findConnectivity(openCells));
}

function maskRows(pairs: Int32Array): void {
  for (let row = 0, at = (1 + PADDED_START) >> 1; row < PADDED_LAYER; row++, at += PADDED_SIZE >> 1) {
    const first = pairs[at];
    const differences =
      ((first >>> 16) ^ (first & ROW)) |
      (first ^ pairs[at + 1]) |
      (first ^ pairs[at + 2]) |
      (first ^ pairs[at + 3]) |
      (first ^ pairs[at + 4]) |
      (first ^ pairs[at + 5]) |
      (first ^ pairs[at + 6]) |
      (first ^ pairs[at + 7]);
    // Most rows are all one block.
    if (differences === 0) {
      rows[row] = Math.imul(ROW_BITS[first & ROW], ROW);
      continue;
    }
    let mask = 0;
    for (let x = 0; x < 16; x += 2) {
      const pair = pairs[at + (x >> 1)];
      mask |= (ROW_BITS[pair & ROW] | (ROW_BITS[pair >>> 16] << 1)) << x;
    }
    rows[row] = mask;
  }
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

function addCubeFaces(
  padded: PaddedSection,
  visible: number,
  face: number,
  start: number,
  firstCell: number,
  smooth: boolean,
): void {
  for (let left = visible; left !== 0; left &= left - 1) {
    const x = lowestBit(left);
    const front = start + x + FACE_STRIDES[face];
    if ((COVERED_FACES[padded.states[front]] >> (face ^ 1)) & 1) continue;
    shadeFace(padded, front, face, smooth, shade);
    const state = padded.states[start + x];
    const cell = firstCell + x;
    const first = IS_VARIED_CUBE[state] ? variantAt(BAKED_STATES[state].variants, padded.seed, cell).firstTemplate : 0;
    writer.add(face, cell, state, first + face, shade);
  }
}

function addOtherBlocks(
  padded: PaddedSection,
  others: number,
  start: number,
  firstCell: number,
  smooth: boolean,
): void {
  const { states } = padded;
  for (let left = others; left !== 0; left &= left - 1) {
    const x = lowestBit(left);
    const index = start + x;
    const state = states[index];
    if (!IS_FLUID_BLOCK[state]) meshModel(padded, index, firstCell + x, smooth, shade, writer);
    if (FLUID[state] !== Fluid.none && !isSubmerged(states, index))
      meshFluid(padded, index, firstCell + x, smooth, shade, writer);
  }
}

/** The quick way out for the inside of a lake. */
function isSubmerged(states: Uint16Array, index: number): boolean {
  const state = states[index];
  return (
    states[index + PADDED_LAYER] === state &&
    states[index - 1] === state &&
    states[index + 1] === state &&
    states[index - PADDED_SIZE] === state &&
    states[index + PADDED_SIZE] === state &&
    states[index - PADDED_LAYER] === state
  );
}
