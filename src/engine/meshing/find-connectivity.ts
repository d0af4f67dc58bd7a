import { Face } from '../../core/faces';
import { JOINED } from './connectivity';
import { WHOLE_ROW } from './padded-layout';
import { paddedRow, rows } from './padded-section';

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

/** Takes the hollow that holds a row's first open cell, or enough to touch all `openFaces`. Returns those it touches. */
function claimHollow(start: number, openFaces: number): number {
  let faces = 0;
  let size = claim(start, open[start] & (0 - open[start]), 0);
  while (size > 0 && faces !== openFaces) {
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

/** Fills `open` from the padded section. Returns the faces that have any open cell, a bit each. */
function findOpenCells(): number {
  let anywhere = 0;
  for (let y = 0; y < 16; y++)
    for (let z = 0, row = paddedRow(y, 0); z < 16; z++) anywhere |= open[y * 16 + z] = ~rows[row + z] & WHOLE_ROW;
  let faces = ((anywhere & 1) << Face.west) | ((anywhere >> 15) << Face.east);
  let down = 0;
  let up = 0;
  let north = 0;
  let south = 0;
  for (let step = 0; step < 16; step++) {
    down |= open[step];
    up |= open[240 + step];
    north |= open[step * 16];
    south |= open[step * 16 + 15];
  }
  if (down) faces |= 1 << Face.down;
  if (up) faces |= 1 << Face.up;
  if (north) faces |= 1 << Face.north;
  if (south) faces |= 1 << Face.south;
  return faces;
}

/** Flood-fills the padded section's open cells, a row at a time, until no more faces could be joined. */
export function findConnectivity(): number {
  const openFaces = findOpenCells();
  let connectivity = 0;
  for (let start = 0; start < 256 && connectivity !== JOINED[openFaces];) {
    if (open[start] === 0) start++;
    else connectivity |= JOINED[claimHollow(start, openFaces)];
  }
  return connectivity;
}
