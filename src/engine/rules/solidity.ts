// What a block offers its neighbours to rest on or join, judged by what it collides with.
import { BAKED_STATES } from '../blocks/baked-states';
import { quartersCovered, quartersOn, WHOLE_FACE } from '../blocks/quarters';
import { perState } from '../blocks/state-registry';
import { COVERED_QUARTERS } from '../blocks/state-tables';
import type { Vec3 } from '../../core/coordinates';
import { Face } from '../../core/faces';
import { UNLOADED } from '../world/world';

/** Mud and soul sand are this high. */
const LOWEST_FLOOR = 14 / 16;

/** See `quarters.ts`. */
export const SOLID_QUARTERS = perState<number>(({ id }) => quartersCovered(BAKED_STATES[id].collision));

export function hasWholeFace(state: number, face: number): boolean {
  // Feet sink into a full depth of snow, but it still bears a torch.
  return state !== UNLOADED && quartersOn(SOLID_QUARTERS[state] | COVERED_QUARTERS[state], face) === WHOLE_FACE;
}

export function isFullCube(state: number): boolean {
  return state !== UNLOADED && SOLID_QUARTERS[state] === 0xffffff;
}

export function isSolidAt(state: number, point: Vec3): boolean {
  return (
    state !== UNLOADED &&
    BAKED_STATES[state].collision.some((box) => point.every((at, axis) => at >= box[axis] && at <= box[axis + 3]))
  );
}

/** Whether things can stand on it: it has a whole top, one a little low as farmland has, or a rim as a hopper has. */
export function isFloor(state: number): boolean {
  return (
    hasWholeFace(state, Face.up) ||
    [0.01, 0.99].every((at) => isSolidAt(state, [at, LOWEST_FLOOR, at]) && isSolidAt(state, [at, LOWEST_FLOOR, 1 - at]))
  );
}

/** Whether it fills the middle of its top or bottom face, as a post does. */
export function hasSolidCentre(state: number, face: number): boolean {
  return hasWholeFace(state, face) || [0.45, 0.55].every((at) => isSolidAt(state, [at, face & 1, at]));
}
