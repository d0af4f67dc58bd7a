// A face is shaded from the 3×3 cells in front of it. These are numbered round the centre, and so are the corners:
//
//   6 5 4     3 ─ 2
//   7 · 3     │   │      Corner n touches cell 2n (diagonally) and the edge cells on either side of that.
//   0 1 2     0 ─ 1
//
// This makes the tables by which `assembly/shading.ts` does that.
import { wholeFaces } from '../blocks/quarters';
import { describeStates, STATE_LIMIT } from '../blocks/state-registry';
import { OCCLUDES, SHADING_QUARTERS } from '../blocks/state-tables';
import type { Vec3 } from '../../core/coordinates';
import { ALL_FACES, FACE_COUNT, FACE_NORMALS, FACE_RIGHT, FACE_UP } from '../../core/faces';
import { kernel, kernelArray } from './kernel';
import { WHOLE_FACE_RIGHTS, WHOLE_FACE_UPS } from './padded-layout';
import { light, RIGHT_STRIDES, UP_STRIDES } from './padded-section';
import { shade } from './quad-writer';

/** The faces that each direction of the ring points at, as bits. */
const faceBit = (direction: Vec3): number => 1 << FACE_NORMALS.findIndex((normal) => `${normal}` === `${direction}`);
export const oppositeFaces = (faces: number): number => ((faces & 0b010101) << 1) | ((faces >> 1) & 0b010101);
const RIGHT_FACES = FACE_RIGHT.map(faceBit);
const UP_FACES = FACE_UP.map(faceBit);

/** The cells of a face's ring, a bit each, that lie toward any of `ways` from the centre. */
function cellsToward(ways: number, face: number): number {
  return (
    (oppositeFaces(ways) & UP_FACES[face] ? 0b00000111 : 0) |
    (ways & RIGHT_FACES[face] ? 0b00011100 : 0) |
    (ways & UP_FACES[face] ? 0b01110000 : 0) |
    (oppositeFaces(ways) & RIGHT_FACES[face] ? 0b11000001 : 0)
  );
}

/** At `face * STATE_LIMIT + state`: the places in that face's ring where a cell of that state is closed to the centre. */
const CLOSED_AT = kernelArray(Uint8Array, 'CLOSED_AT', FACE_COUNT * STATE_LIMIT);
/** Likewise, the cells that a centre of that state is cut off from, by the whole faces of a slab or stairs. */
const CUT_OFF_FROM = kernelArray(Uint8Array, 'CUT_OFF_FROM', FACE_COUNT * STATE_LIMIT);
describeStates(({ id }) => {
  const noExit = wholeFaces(SHADING_QUARTERS[id]);
  const noEntry = OCCLUDES[id] ? ALL_FACES : oppositeFaces(noExit);
  for (let face = 0; face < FACE_COUNT; face++) {
    CLOSED_AT[face * STATE_LIMIT + id] = cellsToward(noEntry, face);
    CUT_OFF_FROM[face * STATE_LIMIT + id] = cellsToward(noExit, face);
  }
});

const DARKEST = 3;

/** By the ring's closed cells, a bit each: four bits a corner, counting how many of its three cells are closed. */
const OCCLUSION = kernelArray(Uint16Array, 'OCCLUSION', 256);
/** By the same bits: 1 where the diagonal from corner 1 to 3 joins the more open pair of corners. */
const FLIP = kernelArray(Uint8Array, 'FLIP', 256);
/** By the same bits, for each cell: all ones if its light counts. A diagonal one behind two closed edges would leak. */
const LIGHT_GIVERS = kernelArray(Int16Array, 'LIGHT_GIVERS', 256 * 8);
/** By the same bits, for each corner: 256 over the number of its open cells. */
const AVERAGING_FACTORS = kernelArray(Uint16Array, 'AVERAGING_FACTORS', 256 * 4);
for (let ring = 0; ring < 256; ring++) {
  const closed = (cell: number): number => (ring >> (cell & 7)) & 1;
  const levels = [0, 2, 4, 6].map((cell) => {
    const edges = closed(cell - 1) + closed(cell + 1);
    return edges === 2 ? DARKEST : edges + closed(cell);
  });
  OCCLUSION[ring] = levels.reduce((packed, level, corner) => packed | (level << (corner * 4)), 0);
  // A diagonal that ends in a lone dark corner would smear it across the quad.
  FLIP[ring] = Number(levels[0] + levels[2] > levels[1] + levels[3]);
  for (let cell = 0; cell < 8; cell++) {
    const isWalledOff = cell % 2 === 0 && levels[cell / 2] === DARKEST;
    LIGHT_GIVERS[ring * 8 + cell] = closed(cell) || isWalledOff ? 0 : -1;
  }
  levels.forEach((level, corner) => (AVERAGING_FACTORS[ring * 4 + corner] = 256 / (4 - level)));
}

const cornerLights = kernelArray(Int32Array, 'CORNER_LIGHTS', 2);

/** The light of one padded cell for all four corners, and no occlusion. */
export function shadeFlat(index: number): void {
  shade.corners = shade.flip = 0;
  shade.light01 = shade.light23 = light[index] | (light[index] << 16);
}

/**
 * Shades a quad from the cells round `front`, which is the padded index of the cell that it looks into. `rights` and `ups`
 * place its corners, if it covers only part of its face.
 */
export function shadeFace(
  front: number,
  face: number,
  smooth: boolean,
  rights = WHOLE_FACE_RIGHTS,
  ups = WHOLE_FACE_UPS,
): void {
  const shading = kernel.shadeFace(front, face, RIGHT_STRIDES[face], UP_STRIDES[face], Number(smooth), rights, ups);
  shade.corners = shading & 0xffff;
  shade.flip = shading >> 16;
  shade.light01 = cornerLights[0];
  shade.light23 = cornerLights[1];
}
