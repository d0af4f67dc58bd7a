// Geometry in plain arithmetic, which every JavaScript engine rounds alike.
import { lerp, smoothstep } from '../../../../../core/math';
import { hash3, toUnit } from '../../../../../core/random';

export type Point = [x: number, z: number];

/** Turned clockwise by an angle in radians, in small steps that need no sine. */
export function rotated(point: Point, angle: number): Point {
  const tangent = angle / 32;
  const cosine = (1 - tangent * tangent) / (1 + tangent * tangent);
  const sine = (2 * tangent) / (1 + tangent * tangent);
  let x = point[0];
  let z = point[1];
  for (let step = 0; step < 16; step++) {
    const east = x * cosine - z * sine;
    z = x * sine + z * cosine;
    x = east;
  }
  return [x, z];
}

/** Smooth noise from 0 to 1, in lumps about `size` blocks wide. */
export function lumps(seed: number, size: number, x: number, y: number, z: number): number {
  const [west, bottom, north] = [x, y, z].map((at) => Math.floor(at / size));
  const along = (at: number, cell: number, valueAt: (cell: number) => number): number =>
    lerp(valueAt(cell), valueAt(cell + 1), smoothstep(0, 1, at / size - cell));
  return along(x, west, (i) => along(y, bottom, (j) => along(z, north, (k) => toUnit(hash3(seed, i, j, k)))));
}
