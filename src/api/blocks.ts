import type { Vec3 } from './common.js';

/** Where a ray met a block. */
export interface BlockHit {
  /** The block's cell. */
  position: Vec3;
  /** Points out of the face that was met, so `position + normal` is the cell in front of it. */
  normal: Vec3;
  state: string;
  /** The exact point, and how far along the ray it lies. */
  point: Vec3;
  distance: number;
}

export interface BlockChange {
  position: Vec3;
  from: string;
  to: string;
}
