// What a block offers its neighbours to rest on or join, judged by what it collides with.
import { BAKED_STATES } from '../../blocks/baked-states';
import { quartersCovered, quartersOn, WHOLE_FACE } from '../../blocks/quarters';
import { COVERED_QUARTERS, tabulate } from '../../blocks/state-tables';
import type { Vec3 } from '../../core/coordinates';
import { UNLOADED } from '../../world/world';

/** See `quarters.ts`. */
export const SOLID_QUARTERS = tabulate(Int32Array, ({ id }) => quartersCovered(BAKED_STATES[id].collision));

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

/** Whether it fills the middle of its top or bottom face, as a post does. */
export function hasSolidCentre(state: number, face: number): boolean {
  return hasWholeFace(state, face) || [0.45, 0.55].every((at) => isSolidAt(state, [at, face & 1, at]));
}
