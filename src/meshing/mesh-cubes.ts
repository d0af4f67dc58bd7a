// Sixteen cubes at a time are tested against their neighbours with a few bitwise operations, so hidden ones, which are
// most, cost nothing more.
import { BAKED_STATES } from '../blocks/baked-states';
import { COVERED_FACES, IS_OPAQUE, tabulate } from '../blocks/state-tables';
import { SECTION_VOLUME } from '../core/coordinates';
import { Face, FACE_COUNT } from '../core/faces';
import { lowestBit } from '../core/math';
import { shadeFace } from './corner-shading';
import {
  FACE_STRIDES,
  Note,
  notes,
  PADDED_INDICES,
  PADDED_SIZE,
  paddedRow,
  ROW_BITS,
  rows,
  rowStart,
  states,
  WHOLE_ROW,
} from './padded-section';
import { variantAt } from './quad-plans';
import { QUAD_WORDS } from './quad-record';
import { writeQuad, writer } from './quad-writer';

const IS_VARIED_CUBE = tabulate(Uint8Array, ({ id }) => ROW_BITS[id] === 1 && BAKED_STATES[id].models.length > 1);

/** From `face * 256`, the rows in which cubes show that face: a row's `y * 16 + z` above a bit for each such cube. */
const exposedRows = new Int32Array(FACE_COUNT * 256);

/** Adds the visible faces of the padded section's opaque cubes. */
export function meshCubes(smooth: boolean): void {
  const ends = findExposedRows();
  for (let face = 0; face < FACE_COUNT; face++) addFaces(face, ends[face], smooth);
}

/** Returns where each face's list ends. */
function findExposedRows(): number[] {
  let west = Face.west * 256;
  let east = Face.east * 256;
  let down = Face.down * 256;
  let up = Face.up * 256;
  let north = Face.north * 256;
  let south = Face.south * 256;
  for (let line = 0; line < 256; line++) {
    const row = paddedRow(line >> 4, line & 15);
    const opaque = rows[row] & WHOLE_ROW;
    const cubes = opaque & ~(rows[row] >>> 16);
    if (cubes === 0) continue;
    west = append(west, line, cubes & ~((opaque << 1) | IS_OPAQUE[states[rowStart(row) - 1]]));
    east = append(east, line, cubes & ~((opaque >> 1) | (IS_OPAQUE[states[rowStart(row) + 16]] << 15)));
    down = append(down, line, cubes & ~rows[row - PADDED_SIZE]);
    up = append(up, line, cubes & ~rows[row + PADDED_SIZE]);
    north = append(north, line, cubes & ~rows[row - 1]);
    south = append(south, line, cubes & ~rows[row + 1]);
  }
  return [west, east, down, up, north, south];
}

/** Returns the list's new end. A row with nothing exposed is written but not kept, which spares a branch. */
function append(end: number, line: number, exposed: number): number {
  exposedRows[end] = (line << 16) | exposed;
  return (end + ((exposed + WHOLE_ROW) >> 16)) | 0;
}

function addFaces(face: number, end: number, smooth: boolean): void {
  const words = writer.reserve(face, SECTION_VOLUME);
  const stride = FACE_STRIDES[face];
  const facingBack = 1 << (face ^ 1);
  let at = writer.wordCounts[face];
  for (let entry = face * 256; entry < end;) {
    const exposed = exposedRows[entry];
    const cell = ((exposed >> 16) << 4) | lowestBit(exposed);
    // Moves to the next row with its last cube, again without a branch.
    exposedRows[entry] = exposed & (exposed - 1);
    entry += ((exposed & (exposed - 1) & WHOLE_ROW) - 1) >>> 31;

    const index = PADDED_INDICES[cell];
    if (COVERED_FACES[states[index + stride]] & facingBack) continue;
    shadeFace(index + stride, face, smooth);
    const state = states[index];
    writeQuad(words, at, cell, state, IS_VARIED_CUBE[state] ? firstTemplateAt(state, cell) + face : face);
    at += QUAD_WORDS;
  }
  writer.wordCounts[face] = at;
}

function firstTemplateAt(state: number, cell: number): number {
  return variantAt(BAKED_STATES[state].variants, notes[Note.seed], cell).firstTemplate;
}
