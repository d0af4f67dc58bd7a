// Which faces of a section see each other through it: five bits for each face, one for each of the others.
import { FACE_COUNT } from '../../core/faces';

export const ALL_CONNECTED = 0x3fffffff;

/** The faces that sight can leave by after it enters by `face`, a bit each. */
export function exitsFrom(connectivity: number, face: number): number {
  const others = (connectivity >> (face * 5)) & 31;
  const before = (1 << face) - 1;
  return (others & before) | ((others & ~before) << 1);
}

/** By a set of faces: the connectivity in which each of them sees all the others. */
export const JOINED = Int32Array.from({ length: 64 }, (_, faces) => {
  let connectivity = 0;
  for (let face = 0; face < FACE_COUNT; face++) {
    const before = (1 << face) - 1;
    if (faces & (1 << face)) connectivity |= ((faces & before) | ((faces >> 1) & ~before)) << (face * 5);
  }
  return connectivity;
});
