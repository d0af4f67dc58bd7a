import { hash2, toUnit } from './random';

/** Points keep this far from their cell's sides, which keeps the nearest two within the 3×3 cells searched. */
const MARGIN = 0.2;
const JITTER_PER_STEP = (1 - 2 * MARGIN) / 0xffff;

/** Voronoi noise, with one point to a unit cell. */
export class Cellular {
  /** A random number from 0 up to 1 that belongs to the point nearest the last sample. */
  roll = 0;

  /** The last cell visited, and the x, z and roll of the nine points around it. Samples come in runs. */
  private cellX = NaN;
  private cellZ = NaN;
  private readonly points = new Float64Array(27);

  constructor(private readonly seed: number) {}

  /** F2 − F1: 0 on the borders between points, and up to about 1 at a point. */
  gap(x: number, z: number): number {
    const cellX = Math.floor(x);
    const cellZ = Math.floor(z);
    if (cellX !== this.cellX || cellZ !== this.cellZ) this.enter(cellX | 0, cellZ | 0);
    const { points } = this;
    let nearest = Infinity;
    let second = Infinity;
    for (let at = 0; at < points.length; at += 3) {
      const offsetX = points[at] - x;
      const offsetZ = points[at + 1] - z;
      const squared = offsetX * offsetX + offsetZ * offsetZ;
      if (squared < nearest) {
        second = nearest;
        nearest = squared;
        this.roll = points[at + 2];
      } else if (squared < second) {
        second = squared;
      }
    }
    return Math.sqrt(second) - Math.sqrt(nearest);
  }

  private enter(cellX: number, cellZ: number): void {
    this.cellX = cellX;
    this.cellZ = cellZ;
    for (let point = 0; point < 9; point++) {
      const x = cellX + (point % 3) - 1;
      const z = cellZ + Math.floor(point / 3) - 1;
      const hash = hash2(this.seed, x, z);
      this.points[point * 3] = x + MARGIN + (hash & 0xffff) * JITTER_PER_STEP;
      this.points[point * 3 + 1] = z + MARGIN + (hash >>> 16) * JITTER_PER_STEP;
      this.points[point * 3 + 2] = toUnit(Math.imul(hash, 0x9e3779b1));
    }
  }
}
