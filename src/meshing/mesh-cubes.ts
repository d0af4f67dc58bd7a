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
  smallTable,
  states,
  WHOLE_ROW,
} from './padded-section';
import { variantAt } from './quad-plans';
import { QUAD_WORDS } from './quad-record';
import { writeQuad, writer } from './quad-writer';

const IS_VARIED_CUBE = tabulate(Uint8Array, ({ id }) => ROW_BITS[id] === 1 && BAKED_STATES[id].models.length > 1);

/** From `face * 256`, the rows in which cubes show that face: a row's `y * 16 + z` above a bit for each such cube. */
const exposedRows = new Int32Array(FACE_COUNT * 256);
const exposedRowCounts = smallTable(Array<number>(FACE_COUNT).fill(0));

/** Adds the visible faces of the padded section's opaque cubes. */
export function meshCubes(smooth: boolean): void {
  findExposedRows();
  for (let face = 0; face < FACE_COUNT; face++) addFaces(face, smooth);
}

function findExposedRows(): void {
  exposedRowCounts.fill(0);
  for (let line = 0; line < 256; line++) {
    const row = paddedRow(line >> 4, line & 15);
    const opaque = rows[row] & WHOLE_ROW;
    const cubes = opaque & ~(rows[row] >>> 16);
    if (cubes === 0) continue;
    const west = (opaque << 1) | IS_OPAQUE[states[rowStart(row) - 1]];
    const east = (opaque >> 1) | (IS_OPAQUE[states[rowStart(row) + 16]] << 15);
    const down = rows[row - PADDED_SIZE];
    const up = rows[row + PADDED_SIZE];
    const north = rows[row - 1];
    const south = rows[row + 1];
    if ((cubes & ~(west & east & down & up & north & south)) === 0) continue;
    noteRow(line, Face.west, cubes & ~west);
    noteRow(line, Face.east, cubes & ~east);
    noteRow(line, Face.down, cubes & ~down);
    noteRow(line, Face.up, cubes & ~up);
    noteRow(line, Face.north, cubes & ~north);
    noteRow(line, Face.south, cubes & ~south);
  }
}

/** A row with nothing exposed is written too, but not counted: a branch here would often be guessed wrong. */
function noteRow(line: number, face: number, exposed: number): void {
  const count = exposedRowCounts[face];
  exposedRows[face * 256 + count] = (line << 16) | exposed;
  exposedRowCounts[face] = count + ((exposed + WHOLE_ROW) >> 16);
}

function addFaces(face: number, smooth: boolean): void {
  const words = writer.reserve(face, SECTION_VOLUME);
  const stride = FACE_STRIDES[face];
  const facingBack = 1 << (face ^ 1);
  let at = writer.wordCounts[face];
  for (let entry = face * 256, end = entry + exposedRowCounts[face]; entry < end;) {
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
