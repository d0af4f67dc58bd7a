import { hash2 } from './random';

/** Points keep this far from their cell's sides, which keeps the nearest two within the 3×3 cells searched. */
const MARGIN = 0.2;
const JITTER_PER_STEP = (1 - 2 * MARGIN) / 0xffff;

/** Voronoi F2 − F1, with one point to a unit cell: 0 on the borders between points, and up to about 1 at a point. */
export function cellularGap(seed: number, x: number, z: number): number {
  const homeX = Math.floor(x);
  const homeZ = Math.floor(z);
  let nearest = Infinity;
  let second = Infinity;
  for (let cellZ = homeZ - 1; cellZ <= homeZ + 1; cellZ++) {
    for (let cellX = homeX - 1; cellX <= homeX + 1; cellX++) {
      const hash = hash2(seed, cellX, cellZ);
      const offsetX = cellX - x + MARGIN + (hash & 0xffff) * JITTER_PER_STEP;
      const offsetZ = cellZ - z + MARGIN + (hash >>> 16) * JITTER_PER_STEP;
      const squared = offsetX * offsetX + offsetZ * offsetZ;
      second = Math.min(second, Math.max(nearest, squared));
      nearest = Math.min(nearest, squared);
    }
  }
  return Math.sqrt(second) - Math.sqrt(nearest);
}
