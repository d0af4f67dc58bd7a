import type { Ground } from '../api/common';
import type { Bounds } from '../core/coordinates';

/** A box round some blocks, with a closer fit of smaller boxes. */
export interface Outline extends Bounds {
  parts: Bounds[];
  /** The way to look at it that shows it best. */
  bestYaw?: number;
}

/** The build in a showroom. Each of its parts lies within one column. */
export interface Subject extends Outline {
  ground: Ground;
  /** The time of day that lights it best from `bestYaw`. */
  bestHours?: number;
  /** What lies level with the ground is a lawn or water that the ground carries on, and need not be framed. */
  blendsIn?: boolean;
  /** The y just above the ground or the water that it stands in. What is lower does not show. */
  surfaceY: number;
  /** The greatest view distance that there is room for. */
  maxViewDistance: number;
  /** What a photo starts on, if all of it would make no picture. */
  detail: Outline | null;
}
