import type { Ground } from '../api/common';
import type { Bounds } from '../core/coordinates';

/** A box round some blocks, with a closer fit of smaller boxes. */
export interface Outline extends Bounds {
  parts: Bounds[];
}

/** The build in a showroom. Its parts are its columns. */
export interface Subject extends Outline {
  ground: Ground;
  /** The y just above the ground or the water that it stands in. What is lower does not show. */
  surfaceY: number;
  /** The greatest view distance that there is room for. */
  maxViewDistance: number;
  /** What a photo starts on, if all of it would make no picture. */
  detail: Outline | null;
}
