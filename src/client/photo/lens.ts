import type { CameraKind } from '../../api/camera';
import { RADIANS_PER_DEGREE } from '../../core/math';

export const LENS_RANGE = [8, 400] as const;
/** A longer lens than a player's, which keeps a build's walls upright. */
export const ORBIT_FOV_DEGREES = 40;
/** At this pitch, and from a corner, a cube's three faces are equal. */
export const ISOMETRIC_PITCH = Math.atan(Math.SQRT1_2) / RADIANS_PER_DEGREE;

/** Of a 35 mm camera's picture, by which focal lengths are commonly given. */
const PICTURE_HEIGHT_MM = 24;
/**
 * The lens's radius at f/1, over its distance from its subject. A real one, a few centimetres wide, would blur nothing
 * of a castle. This one blurs it as if it were a model 40 cm away.
 */
const RADIUS_AT_F1 = 0.04;
/** A free camera stands among things, so its lens grows no wider than for a subject this far off. */
const FREE_SUBJECT_BLOCKS = 24;

/** Half the picture's height, over the distance. */
export function slopeOfLens(millimetres: number): number {
  return PICTURE_HEIGHT_MM / 2 / millimetres;
}

export function nearestCorner(yaw: number): number {
  return Math.floor(yaw / 90) * 90 + 45;
}

export function fovOfLens(millimetres: number): number {
  return (2 * Math.atan(slopeOfLens(millimetres))) / RADIANS_PER_DEGREE;
}

export function lensOfFov(degrees: number): number {
  return PICTURE_HEIGHT_MM / 2 / Math.tan((degrees / 2) * RADIANS_PER_DEGREE);
}

/** In blocks. See `Scene.lens`. */
export function lensRadius(
  { kind, distance }: { kind: CameraKind; distance: number },
  aperture: number | null,
  focus: number,
): number {
  if (aperture === null || kind === 'isometric') return 0;
  return (Math.min(focus, kind === 'free' ? FREE_SUBJECT_BLOCKS : distance) * RADIUS_AT_F1) / aperture;
}
