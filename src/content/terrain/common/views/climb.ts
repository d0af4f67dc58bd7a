import type { Vec3 } from '../../../../core/coordinates';
import { ahead, best, headings, type Point } from './composition';
import type { Scout } from './scout';

/** The summit that lies uphill of a point, in ever shorter strides. */
export function climb(scout: Scout, start: Point, strides = [40, 40, 20, 20, 10, 10, 5, 5, 2]): Vec3 {
  const heightOf = ({ x, z }: Point): number => scout.terrain.elevationAt(x, z);
  let top = start;
  for (const stride of strides) {
    [top] = best([top, ...headings(8).map((yaw) => ahead(top, yaw, stride))], 1, heightOf);
  }
  return [top.x, heightOf(top), top.z];
}
