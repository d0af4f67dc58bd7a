// Which faces of a section see each other through it: five bits for each face, one for each of the others.
import { ALL_FACES } from '../blocks/state-tables';
import { Face, FACE_COUNT } from '../core/faces';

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
function claim(open: Int32Array, row: number, seeds: number, size: number): number {
  const free = open[row];
  if ((seeds & free) === 0) return size;
  const run = runsHolding(seeds & free, free);
  open[row] = free & ~run;
  stack[size] = (row << 16) | run;
  return size + 1;
}

/**
 * Flood-fills a section's open cells a row at a time. `open` has a bit for each x, at `y * 16 + z`, and is used up.
 */
export function findConnectivity(open: Int32Array): number {
  let connectivity = 0;
  for (let start = 0; start < 256 && connectivity !== ALL_CONNECTED; start++) {
    while (open[start] !== 0) {
      let faces = 0;
      let size = claim(open, start, open[start] & (0 - open[start]), 0);
      while (size > 0) {
        const row = stack[--size] >> 16;
        const run = stack[size] & 0xffff;
        faces |= ((run & 1) << Face.west) | ((run >> 15) << Face.east);
        if (row >= 16) size = claim(open, row - 16, run, size);
        else faces |= 1 << Face.down;
        if (row < 240) size = claim(open, row + 16, run, size);
        else faces |= 1 << Face.up;
        if ((row & 15) > 0) size = claim(open, row - 1, run, size);
        else faces |= 1 << Face.north;
        if ((row & 15) < 15) size = claim(open, row + 1, run, size);
        else faces |= 1 << Face.south;
        if (faces === ALL_FACES) return ALL_CONNECTED;
      }
      connectivity |= JOINED[faces];
    }
  }
  return connectivity;
}
