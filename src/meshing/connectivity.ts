// Which faces of a section see each other through it: five bits for each face, one for each of the others.
import { ALL_FACES } from '../blocks/state-tables';
import { Face, FACE_COUNT } from '../core/faces';
import { paddedRow, rows, WHOLE_ROW } from './padded-section';

export const ALL_CONNECTED = 0x3fffffff;

/** The faces that sight can leave by after it enters by `face`, a bit each. */
export function exitsFrom(connectivity: number, face: number): number {
  const others = (connectivity >> (face * 5)) & 31;
  const before = (1 << face) - 1;
  return (others & before) | ((others & ~before) << 1);
}

/** By a set of faces: the connectivity in which each of them sees all the others. */
const JOINED = Int32Array.from({ length: 64 }, (_, faces) => {
  let connectivity = 0;
  for (let face = 0; face < FACE_COUNT; face++) {
    const before = (1 << face) - 1;
    if (faces & (1 << face)) connectivity |= ((faces & before) | ((faces >> 1) & ~before)) << (face * 5);
  }
  return connectivity;
});

/** The cells that the flood has yet to reach: a bit for each x, at `y * 16 + z`. */
const open = new Int32Array(256);
/** Each entry is a row's number above the cells of it that were reached. A cell is pushed once at most. */
const stack = new Int32Array(4096);

/** Spreads `seeds` both ways through `free`: up by a sum's carries, and down by 1, 2, 4 and 8 cells. */
function runsHolding(seeds: number, free: number): number {
  const free2 = free & (free >> 1);
  const free4 = free2 & (free2 >> 2);
  let runs = seeds | (((seeds + free) ^ free) & free);
  runs |= (runs >> 1) & free;
  runs |= (runs >> 2) & free2;
  runs |= (runs >> 4) & free4;
  return runs | ((runs >> 8) & free4 & (free4 >> 4));
}

/** Takes from a row the runs of open cells that hold any of `seeds`, and stacks them. Returns the stack's size. */
function claim(row: number, seeds: number, size: number): number {
  const free = open[row];
  if ((seeds & free) === 0) return size;
  const run = runsHolding(seeds & free, free);
  open[row] = free & ~run;
  stack[size] = (row << 16) | run;
  return size + 1;
}

/** Takes the hollow that holds the first open cell of a row. Returns the faces that it touches, a bit each. */
function claimHollow(start: number): number {
  let faces = 0;
  let size = claim(start, open[start] & (0 - open[start]), 0);
  while (size > 0 && faces !== ALL_FACES) {
    const row = stack[--size] >> 16;
    const run = stack[size] & 0xffff;
    faces |= ((run & 1) << Face.west) | ((run >> 15) << Face.east);
    if (row >= 16) size = claim(row - 16, run, size);
    else faces |= 1 << Face.down;
    if (row < 240) size = claim(row + 16, run, size);
    else faces |= 1 << Face.up;
    if ((row & 15) > 0) size = claim(row - 1, run, size);
    else faces |= 1 << Face.north;
    if ((row & 15) < 15) size = claim(row + 1, run, size);
    else faces |= 1 << Face.south;
  }
  return faces;
}

/** Flood-fills the padded section's open cells, a row at a time. */
export function findConnectivity(): number {
  for (let row = 0; row < 256; row++) open[row] = ~rows[paddedRow(row >> 4, row & 15)] & WHOLE_ROW;
  let connectivity = 0;
  for (let start = 0; start < 256 && connectivity !== ALL_CONNECTED;) {
    if (open[start] === 0) start++;
    else connectivity |= JOINED[claimHollow(start)];
  }
  return connectivity;
}
