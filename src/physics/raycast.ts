import { BAKED_STATES } from '../blocks/baked-states';
import type { Box } from '../blocks/model';
import type { Vec3 } from '../core/coordinates';
import { type BlockSource, UNLOADED } from '../world/world';

export interface RayHit {
  cell: Vec3;
  state: number;
  /** The face that the ray entered by. */
  face: number;
  distance: number;
}

/** The slab test. A ray that starts inside the box hits it at once. */
function intersect(box: Box, cell: Vec3, origin: Vec3, direction: Vec3): { face: number; distance: number } | null {
  let [enter, leave, face] = [-Infinity, Infinity, 0];
  for (let axis = 0; axis < 3; axis++) {
    const low = cell[axis] + box[axis] - origin[axis];
    const high = cell[axis] + box[axis + 3] - origin[axis];
    if (direction[axis] === 0) {
      if (low > 0 || high <= 0) return null;
      continue;
    }
    const forward = direction[axis] > 0;
    const near = (forward ? low : high) / direction[axis];
    if (near > enter) [enter, face] = [near, axis * 2 + Number(!forward)];
    leave = Math.min(leave, (forward ? high : low) / direction[axis]);
  }
  return enter <= leave && leave > 0 ? { face, distance: Math.max(enter, 0) } : null;
}

/** Walks the grid cell by cell (Amanatides and Woo) to the first block whose shape the ray meets within `reach`. */
export function raycast(
  world: BlockSource,
  origin: Vec3,
  direction: Vec3,
  reach: number,
  shape: 'outline' | 'collision' = 'outline',
): RayHit | null {
  const cell = origin.map(Math.floor) as Vec3;
  const nextCrossing = direction.map((speed, axis) =>
    speed === 0 ? Infinity : (cell[axis] + Number(speed > 0) - origin[axis]) / speed,
  );

  for (let travelled = 0; travelled <= reach;) {
    const state = world.getBlock(...cell);
    if (state === UNLOADED) return null;
    let nearest: RayHit | null = null;
    for (const box of BAKED_STATES[state][shape]) {
      const hit = intersect(box, cell, origin, direction);
      if (hit && hit.distance <= (nearest?.distance ?? reach)) nearest = { ...hit, cell, state };
    }
    if (nearest) return nearest;

    travelled = Math.min(...nextCrossing);
    const axis = nextCrossing.indexOf(travelled);
    cell[axis] += Math.sign(direction[axis]);
    nextCrossing[axis] += 1 / Math.abs(direction[axis]);
  }
  return null;
}
