// The four level faces, which are the ways that a block can face.
import { Face, type FaceName } from '../../core/faces';
import type { Properties } from './definition';

/** Clockwise, seen from above. */
export const SIDES: readonly number[] = [Face.north, Face.east, Face.south, Face.west];

export function isSide(face: number): boolean {
  return face >> 1 !== 1;
}

export function rightOf(side: number): number {
  return SIDES[(SIDES.indexOf(side) + 1) & 3];
}

export function leftOf(side: number): number {
  return rightOf(side) ^ 1;
}

export function facingOf({ facing }: Properties): number {
  return Face[facing as FaceName];
}

/** The side that is nearest to where a yaw in degrees looks. Zero is south. */
export function sideAtYaw(yaw: number): number {
  return SIDES[(Math.round(yaw / 90) + 2) & 3];
}
