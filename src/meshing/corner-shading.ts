// A face is shaded from the 3×3 cells in front of it. These are numbered round the centre, and so are the corners:
//
//   6 5 4     3 ─ 2
//   7 · 3     │   │      Corner n touches cell 2n (diagonally) and the edge cells on either side of that.
//   0 1 2     0 ─ 1
import { wholeFaces } from '../blocks/quarters';
import { ALL_FACES, OCCLUDES, SHADING_QUARTERS, tabulate } from '../blocks/state-tables';
import type { Vec3 } from '../core/coordinates';
import { FACE_NORMALS, FACE_RIGHT, FACE_UP } from '../core/faces';
import { compactLight, spreadLight } from '../core/light-value';
import { type PaddedSection, paddedStride } from './padded-section';
import type { QuadShade } from './quad-writer';

const RIGHT_STRIDES = Int32Array.from(FACE_RIGHT, paddedStride);
const UP_STRIDES = Int32Array.from(FACE_UP, paddedStride);

/** The faces that each direction of the ring points at, as bits. */
const faceBit = (direction: Vec3): number => 1 << FACE_NORMALS.findIndex((normal) => `${normal}` === `${direction}`);
const opposites = (faces: number): number => ((faces & 0b010101) << 1) | ((faces >> 1) & 0b010101);
const RIGHT_FACES = Int32Array.from(FACE_RIGHT, faceBit);
const UP_FACES = Int32Array.from(FACE_UP, faceBit);

/** The ways in which a step cannot be taken out of a cell, as bits: through the whole faces of a slab or stairs. */
const NO_EXIT = tabulate(Uint8Array, ({ id }) => wholeFaces(SHADING_QUARTERS[id]));
/** The same for a step into a cell. */
const NO_ENTRY = tabulate(Uint8Array, ({ id }) => (OCCLUDES[id] ? ALL_FACES : opposites(NO_EXIT[id])));

/** 1 if the cell that lies `ways` from the centre is cut off from it. */
function isClosed(state: number, noExit: number, ways: number): number {
  return (0 - ((NO_ENTRY[state] | noExit) & ways)) >>> 31;
}

const DARKEST = 3;

/** By the ring's closed cells, a bit each: four bits a corner, counting how many of its three cells are closed. */
const OCCLUSION = new Uint16Array(256);
/** By the same bits: 1 where the diagonal from corner 1 to 3 joins the more open pair of corners. */
const FLIP = new Uint8Array(256);
for (let ring = 0; ring < 256; ring++) {
  const closed = (cell: number): number => (ring >> (cell & 7)) & 1;
  const levels = [0, 2, 4, 6].map((cell) => {
    const edges = closed(cell - 1) + closed(cell + 1);
    return edges === 2 ? DARKEST : edges + closed(cell);
  });
  OCCLUSION[ring] = levels.reduce((packed, level, corner) => packed | (level << (corner * 4)), 0);
  // A diagonal that ends in a lone dark corner would smear it across the quad.
  FLIP[ring] = Number(levels[0] + levels[2] > levels[1] + levels[3]);
}

/** 256 over the number of open cells at a corner, by its occlusion. */
const AVERAGING_FACTORS = Int32Array.of(64, 85, 128, 256);

/** The average of spread light over a corner's open cells, rounded and packed. */
function average(sum: number, occlusion: number): number {
  const factor = AVERAGING_FACTORS[occlusion];
  const even = (((sum & 0x00ff00ff) * factor + 0x00800080) >>> 8) & 0x000f000f;
  const odd = (((sum >>> 8) & 0x00ff00ff) * factor + 0x00800080) & 0x0f000f00;
  return compactLight(even | odd);
}

/** One light for all four corners, and no occlusion. */
export function shadeFlat(light: number, shade: QuadShade): void {
  shade.corners = shade.flip = 0;
  shade.light01 = shade.light23 = light | (light << 16);
}

/** Shades a full face from the cells round `front`, which is the padded index of the cell that it looks into. */
export function shadeFace(
  { states, light }: PaddedSection,
  front: number,
  face: number,
  smooth: boolean,
  shade: QuadShade,
): void {
  const right = RIGHT_STRIDES[face];
  const below = front - UP_STRIDES[face];
  const above = front + UP_STRIDES[face];
  const toRight = RIGHT_FACES[face];
  const toLeft = opposites(toRight);
  const toAbove = UP_FACES[face];
  const toBelow = opposites(toAbove);
  const noExit = NO_EXIT[states[front]];

  // Written out, because this runs for every face and each value is needed by name below.
  const closed0 = isClosed(states[below - right], noExit, toBelow | toLeft);
  const closed1 = isClosed(states[below], noExit, toBelow);
  const closed2 = isClosed(states[below + right], noExit, toBelow | toRight);
  const closed3 = isClosed(states[front + right], noExit, toRight);
  const closed4 = isClosed(states[above + right], noExit, toAbove | toRight);
  const closed5 = isClosed(states[above], noExit, toAbove);
  const closed6 = isClosed(states[above - right], noExit, toAbove | toLeft);
  const closed7 = isClosed(states[front - right], noExit, toLeft);
  const ring =
    closed0 |
    (closed1 << 1) |
    (closed2 << 2) |
    (closed3 << 3) |
    (closed4 << 4) |
    (closed5 << 5) |
    (closed6 << 6) |
    (closed7 << 7);
  const occlusion = OCCLUSION[ring];
  shade.corners = occlusion;
  shade.flip = FLIP[ring];

  const centre = light[front];
  shade.light01 = shade.light23 = centre | (centre << 16);
  if (!smooth) return;

  // A closed cell adds nothing, and nor does a diagonal one behind two closed edges: light would leak through.
  const open0 = (closed0 | (closed7 & closed1)) - 1;
  const open2 = (closed2 | (closed1 & closed3)) - 1;
  const open4 = (closed4 | (closed3 & closed5)) - 1;
  const open6 = (closed6 | (closed5 & closed7)) - 1;
  const light0 = light[below - right];
  const light1 = light[below];
  const light2 = light[below + right];
  const light3 = light[front + right];
  const light4 = light[above + right];
  const light5 = light[above];
  const light6 = light[above - right];
  const light7 = light[front - right];
  const differences =
    ((light0 ^ centre) & open0) |
    ((light1 ^ centre) & (closed1 - 1)) |
    ((light2 ^ centre) & open2) |
    ((light3 ^ centre) & (closed3 - 1)) |
    ((light4 ^ centre) & open4) |
    ((light5 ^ centre) & (closed5 - 1)) |
    ((light6 ^ centre) & open6) |
    ((light7 ^ centre) & (closed7 - 1));
  // Under the open sky and in the dark, there is nothing to average.
  if (differences === 0) return;

  const edge1 = spreadLight(light1) & (closed1 - 1);
  const edge3 = spreadLight(light3) & (closed3 - 1);
  const edge5 = spreadLight(light5) & (closed5 - 1);
  const edge7 = spreadLight(light7) & (closed7 - 1);
  const diagonal0 = spreadLight(light0) & open0;
  const diagonal2 = spreadLight(light2) & open2;
  const diagonal4 = spreadLight(light4) & open4;
  const diagonal6 = spreadLight(light6) & open6;
  const own = spreadLight(centre);
  shade.light01 =
    average(own + edge7 + diagonal0 + edge1, occlusion & 3) |
    (average(own + edge1 + diagonal2 + edge3, (occlusion >> 4) & 3) << 16);
  shade.light23 =
    average(own + edge3 + diagonal4 + edge5, (occlusion >> 8) & 3) |
    (average(own + edge5 + diagonal6 + edge7, occlusion >> 12) << 16);
}

/** Blends four numbers, each with four 4-bit levels, by weights that sum to 16. */
function blend(weights: Uint8Array, at: number, a: number, b: number, c: number, d: number): number {
  const sum =
    spreadLight(a) * weights[at] +
    spreadLight(b) * weights[at + 1] +
    spreadLight(c) * weights[at + 2] +
    spreadLight(d) * weights[at + 3];
  return compactLight(((sum + 0x08080808) >>> 4) & 0x0f0f0f0f);
}

/** Takes a full face's shade to the corners of a quad that covers part of it. `weights` has four for each corner. */
export function narrowShade(shade: QuadShade, weights: Uint8Array): void {
  const { corners, light01, light23 } = shade;
  shade.corners = shade.light01 = shade.light23 = 0;
  for (let corner = 0; corner < 4; corner++) {
    const at = corner * 4;
    const light = blend(weights, at, light01 & 0xffff, light01 >>> 16, light23 & 0xffff, light23 >>> 16);
    shade.corners |= blend(weights, at, corners & 3, (corners >> 4) & 3, (corners >> 8) & 3, corners >> 12) << at;
    if (corner < 2) shade.light01 |= light << (corner * 16);
    else shade.light23 |= light << ((corner - 2) * 16);
  }
}
