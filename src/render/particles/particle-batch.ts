import type { ParticleOptions } from '../../api/ambient';
import type { Box, Vec3 } from '../../api/common';

export const MOTIONS = ['fall', 'rise', 'wander', 'flock'] as const;
export const MOST_BATCHES = 32;
export const MOST_PARTICLES_AN_AREA = 500;
export const MOST_SPRITE_TEXELS = 16;

export interface ParticleLook extends Required<Omit<ParticleOptions, 'sprite'>> {
  /** A square, by rows. Each texel is a linear colour, a factor on the area's colour that is added to it, or all 0 if it is clear. */
  sprite: Float32Array;
}

export interface PlacedArea {
  box: Box;
  count: number;
  /** As `0xrrggbb`. */
  color: number;
  /** Packed, as the world stores it. */
  light: number;
  /** A whole number under 2²⁴, which a float holds exactly. */
  seed: number;
}

/** All the particles of one look. */
export interface ParticleBatch {
  look: ParticleLook | null;
  areas: PlacedArea[];
  distance: number;
  amount: number;
}

/** A scene's particles. */
export interface Particles {
  batches: ParticleBatch[];
  /** Goes up whenever the batches or their areas change. */
  revision: number;
}

export const middleOf = (box: Box): Vec3 => [0, 1, 2].map((axis) => (box[axis] + box[axis + 3]) / 2) as Vec3;

/** From a point to the nearest part of a box. */
export function distanceToBox(box: Box, point: readonly number[]): number {
  let sum = 0;
  for (let axis = 0; axis < 3; axis++) sum += Math.max(box[axis] - point[axis], point[axis] - box[axis + 3], 0) ** 2;
  return Math.sqrt(sum);
}
