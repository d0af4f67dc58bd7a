// A face is shaded from the 3×3 cells in front of it. These are numbered round the centre, and so are the corners:
//
//   6 5 4     3 ─ 2
//   7 · 3     │   │      Corner n touches cell 2n (diagonally) and the edge cells on either side of that.
//   0 1 2     0 ─ 1
import { wholeFaces } from '../blocks/quarters';
import { describeStates, STATE_LIMIT } from '../blocks/state-registry';
import { ALL_FACES, OCCLUDES, SHADING_QUARTERS } from '../blocks/state-tables';
import type { Vec3 } from '../core/coordinates';
import { FACE_COUNT, FACE_NORMALS, FACE_RIGHT, FACE_UP } from '../core/faces';
import { compactLight, spreadLight } from '../core/light-value';
import { light, paddedStrides, smallTable, states } from './padded-section';
import { shade } from './quad-writer';

const RIGHT_STRIDES = paddedStrides(FACE_RIGHT);
const UP_STRIDES = paddedStrides(FACE_UP);

/** The faces that each direction of the ring points at, as bits. */
const faceBit = (direction: Vec3): number => 1 << FACE_NORMALS.findIndex((normal) => `${normal}` === `${direction}`);
const opposites = (faces: number): number => ((faces & 0b010101) << 1) | ((faces >> 1) & 0b010101);
const RIGHT_FACES = FACE_RIGHT.map(faceBit);
const UP_FACES = FACE_UP.map(faceBit);

/** The cells of a face's ring, a bit each, that lie toward any of `ways` from the centre. */
function cellsToward(ways: number, face: number): number {
  return (
    (opposites(ways) & UP_FACES[face] ? 0b00000111 : 0) |
    (ways & RIGHT_FACES[face] ? 0b00011100 : 0) |
    (ways & UP_FACES[face] ? 0b01110000 : 0) |
    (opposites(ways) & RIGHT_FACES[face] ? 0b11000001 : 0)
  );
}

/** At `face * STATE_LIMIT + state`: the places in that face's ring where a cell of that state is closed to the centre. */
const CLOSED_AT = new Uint8Array(FACE_COUNT * STATE_LIMIT);
/** Likewise, the cells that a centre of that state is cut off from, by the whole faces of a slab or stairs. */
const CUT_OFF_FROM = new Uint8Array(FACE_COUNT * STATE_LIMIT);
describeStates(({ id }) => {
  const noExit = wholeFaces(SHADING_QUARTERS[id]);
  const noEntry = OCCLUDES[id] ? ALL_FACES : opposites(noExit);
  for (let face = 0; face < FACE_COUNT; face++) {
    CLOSED_AT[face * STATE_LIMIT + id] = cellsToward(noEntry, face);
    CUT_OFF_FROM[face * STATE_LIMIT + id] = cellsToward(noExit, face);
  }
});

const DARKEST = 3;

/** By the ring's closed cells, a bit each: four bits a corner, counting how many of its three cells are closed. */
const OCCLUSION = new Uint16Array(256);
/** By the same bits: 1 where the diagonal from corner 1 to 3 joins the more open pair of corners. */
const FLIP = new Uint8Array(256);
/** By the same bits: the cells whose light counts. A diagonal one behind two closed edges would leak through them. */
const LIGHT_GIVERS = new Uint8Array(256);
const GIVER_COUNTS = new Uint8Array(256);
for (let ring = 0; ring < 256; ring++) {
  const closed = (cell: number): number => (ring >> (cell & 7)) & 1;
  const levels = [0, 2, 4, 6].map((cell) => {
    const edges = closed(cell - 1) + closed(cell + 1);
    return edges === 2 ? DARKEST : edges + closed(cell);
  });
  OCCLUSION[ring] = levels.reduce((packed, level, corner) => packed | (level << (corner * 4)), 0);
  // A diagonal that ends in a lone dark corner would smear it across the quad.
  FLIP[ring] = Number(levels[0] + levels[2] > levels[1] + levels[3]);
  LIGHT_GIVERS[ring] = ~levels.reduce(
    (dark, level, corner) => dark | (Number(level === DARKEST) << (corner * 2)),
    ring,
  );
  for (let cell = 0; cell < 8; cell++) GIVER_COUNTS[ring] += (LIGHT_GIVERS[ring] >> cell) & 1;
}

/** 256 over the number of open cells at a corner, by its occlusion. */
const AVERAGING_FACTORS = smallTable([64, 85, 128, 256]);

/** The average of spread light over a corner's open cells, rounded and packed. */
function average(sum: number, occlusion: number): number {
  const factor = AVERAGING_FACTORS[occlusion];
  const even = ((Math.imul(sum & 0x00ff00ff, factor) + 0x00800080) >>> 8) & 0x000f000f;
  const odd = (Math.imul((sum >>> 8) & 0x00ff00ff, factor) + 0x00800080) & 0x0f000f00;
  return compactLight(even | odd);
}

/** The light of one padded cell for all four corners, and no occlusion. */
export function shadeFlat(index: number): void {
  shade.corners = shade.flip = 0;
  shade.light01 = shade.light23 = light[index] | (light[index] << 16);
}

/** Shades a full face from the cells round `front`, which is the padded index of the cell that it looks into. */
export function shadeFace(front: number, face: number, smooth: boolean): void {
  const ring = closedCellsRound(front, face);
  shade.corners = OCCLUSION[ring];
  shade.flip = FLIP[ring];
  shade.light01 = shade.light23 = light[front] | (light[front] << 16);
  if (smooth) smoothLight(front, face, ring);
}

function closedCellsRound(front: number, face: number): number {
  const right = RIGHT_STRIDES[face];
  const below = front - UP_STRIDES[face];
  const above = front + UP_STRIDES[face];
  const table = (face & 7) * STATE_LIMIT;
  return (
    CUT_OFF_FROM[table + states[front]] |
    (CLOSED_AT[table + states[below - right]] & 1) |
    (CLOSED_AT[table + states[below]] & 2) |
    (CLOSED_AT[table + states[below + right]] & 4) |
    (CLOSED_AT[table + states[front + right]] & 8) |
    (CLOSED_AT[table + states[above + right]] & 16) |
    (CLOSED_AT[table + states[above]] & 32) |
    (CLOSED_AT[table + states[above - right]] & 64) |
    (CLOSED_AT[table + states[front - right]] & 128)
  );
}

/** `value` if that bit of `bits` is set, and otherwise 0. */
function ifBit(bits: number, bit: number, value: number): number {
  return ((bits << (31 - bit)) >> 31) & value;
}

function smoothLight(front: number, face: number, ring: number): void {
  const right = RIGHT_STRIDES[face];
  const below = front - UP_STRIDES[face];
  const above = front + UP_STRIDES[face];
  const givers = LIGHT_GIVERS[ring];
  const centre = light[front];
  const light0 = ifBit(givers, 0, light[below - right]);
  const light1 = ifBit(givers, 1, light[below]);
  const light2 = ifBit(givers, 2, light[below + right]);
  const light3 = ifBit(givers, 3, light[front + right]);
  const light4 = ifBit(givers, 4, light[above + right]);
  const light5 = ifBit(givers, 5, light[above]);
  const light6 = ifBit(givers, 6, light[above - right]);
  const light7 = ifBit(givers, 7, light[front - right]);

  // Under the open sky and in the dark, there is nothing to average. With no bit that the centre lacks, a cell can
  // only match it or be less, and then the sum tells.
  const total = light0 + light1 + light2 + light3 + light4 + light5 + light6 + light7;
  const all = light0 | light1 | light2 | light3 | light4 | light5 | light6 | light7;
  if (((all & ~centre) | (total ^ Math.imul(centre, GIVER_COUNTS[ring]))) === 0) return;

  const own = spreadLight(centre);
  const edge1 = spreadLight(light1);
  const edge3 = spreadLight(light3);
  const edge5 = spreadLight(light5);
  const edge7 = spreadLight(light7);
  const occlusion = OCCLUSION[ring];
  shade.light01 =
    average(own + edge7 + spreadLight(light0) + edge1, occlusion & 3) |
    (average(own + edge1 + spreadLight(light2) + edge3, (occlusion >> 4) & 3) << 16);
  shade.light23 =
    average(own + edge3 + spreadLight(light4) + edge5, (occlusion >> 8) & 3) |
    (average(own + edge5 + spreadLight(light6) + edge7, occlusion >> 12) << 16);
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
export function narrowShade(weights: Uint8Array): void {
  const { corners, light01, light23 } = shade;
  shade.corners = shade.light01 = shade.light23 = 0;
  for (let corner = 0; corner < 4; corner++) {
    const at = corner * 4;
    const blended = blend(weights, at, light01 & 0xffff, light01 >>> 16, light23 & 0xffff, light23 >>> 16);
    shade.corners |= blend(weights, at, corners & 3, (corners >> 4) & 3, (corners >> 8) & 3, corners >> 12) << at;
    if (corner < 2) shade.light01 |= blended << (corner * 16);
    else shade.light23 |= blended << ((corner - 2) * 16);
  }
}
