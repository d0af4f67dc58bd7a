import type { Vec3 } from './coordinates';

/** A face's axis is `face >> 1`, its low bit says "positive", and its opposite is `face ^ 1`. */
export const Face = { west: 0, east: 1, down: 2, up: 3, north: 4, south: 5 } as const;
export type FaceName = keyof typeof Face;
export const FACE_NAMES = Object.keys(Face) as FaceName[];
export const FACE_COUNT = 6;
/** A set of faces has a bit for each. */
export const ALL_FACES = 0b111111;
/** In place of a face, for a quad that lines up with no axis. */
export const NO_FACE = 6;

export const FACE_NORMALS: readonly Vec3[] = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
];

/** Which ways are right and up on each face's texture, seen from outside. */
export const FACE_RIGHT: readonly Vec3[] = [
  [0, 0, 1],
  [0, 0, -1],
  [1, 0, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [1, 0, 0],
];
export const FACE_UP: readonly Vec3[] = [
  [0, 1, 0],
  [0, 1, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, 1, 0],
  [0, 1, 0],
];

/** A quad's corners as (right, up), anticlockwise from the bottom left. */
export const QUAD_CORNERS: readonly (readonly [number, number])[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The set of faces that light meets as it travels this way. */
export function facesLitBy(travel: Vec3): number {
  let faces = 0;
  for (let axis = 0; axis < 3; axis++) faces |= 1 << (axis * 2 + Number(travel[axis] < 0));
  return faces;
}
