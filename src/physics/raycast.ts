import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import type { Box } from '../blocks/model';
import { FLUID, FLUID_HEIGHT, FLUID_LEVEL } from '../blocks/state-tables';
import { findState } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';
import { type BlockSource, UNLOADED } from '../world/world';

export interface RayHit {
  cell: Vec3;
  state: number;
  /** The face that the ray entered by. */
  face: number;
  distance: number;
  point: Vec3;
}

/** With the last two, a source of that fluid stops the ray too. */
export type RayShape = 'outline' | 'collision' | 'outlineOrWater' | 'outlineOrLava';

const WATER = findState('water');
const SOURCE_BOXES: readonly Box[] = [[0, 0, 0, 1, FLUID_HEIGHT[WATER], 1]];

function boxesOf(state: number, shape: RayShape): readonly Box[] {
  if (shape === 'outline' || shape === 'collision') return BAKED_STATES[state][shape];
  const fluid = shape === 'outlineOrWater' ? Fluid.water : Fluid.lava;
  return FLUID[state] === fluid && FLUID_LEVEL[state] === 0 ? SOURCE_BOXES : BAKED_STATES[state].outline;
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
  shape: RayShape = 'outline',
): RayHit | null {
  const cell = origin.map(Math.floor) as Vec3;
  const nextCrossing = direction.map((speed, axis) =>
    speed === 0 ? Infinity : (cell[axis] + Number(speed > 0) - origin[axis]) / speed,
  );

  for (let travelled = 0; travelled <= reach;) {
    const state = world.getBlock(...cell);
    if (state === UNLOADED) return null;
    let nearest: ReturnType<typeof intersect> = null;
    for (const box of boxesOf(state, shape)) {
      const hit = intersect(box, cell, origin, direction);
      if (hit && hit.distance <= (nearest?.distance ?? reach)) nearest = hit;
    }
    if (nearest) {
      const { distance } = nearest;
      return {
        ...nearest,
        cell,
        state,
        point: origin.map((start, axis) => start + direction[axis] * distance) as Vec3,
      };
    }

    travelled = Math.min(...nextCrossing);
    const axis = nextCrossing.indexOf(travelled);
    cell[axis] += Math.sign(direction[axis]);
    nextCrossing[axis] += 1 / Math.abs(direction[axis]);
  }
  return null;
}
