import { BAKED_STATES } from '../blocks/baked-states';
import type { Box } from '../blocks/model';
import type { Vec3 } from '../../core/coordinates';
import { type BlockSource, UNLOADED } from '../world/world';

/** A box in world coordinates that can be moved. */
export type Bounds = [number, number, number, number, number, number];

/** Faces this close count as touching, not overlapping. Well above a float64's rounding at the world's limit. */
const CONTACT = 1e-6;

/** How far a fence or a wall reaches into the cell above its own. */
const MAX_OVERHANG = 0.5;

/** What has not loaded is solid, so nothing falls through it. */
const UNLOADED_BOXES: readonly Box[] = [[0, 0, 0, 1, 1, 1]];

export function boundsAround([x, y, z]: Vec3, width: number, height: number): Bounds {
  return [x - width / 2, y, z - width / 2, x + width / 2, y + height, z + width / 2];
}

export function shifted(bounds: Box, x: number, y: number, z: number): Bounds {
  return [bounds[0] + x, bounds[1] + y, bounds[2] + z, bounds[3] + x, bounds[4] + y, bounds[5] + z];
}

export function overlaps(a: Box, b: Box): boolean {
  return [0, 1, 2].every((axis) => a[axis] < b[axis + 3] - CONTACT && a[axis + 3] > b[axis] + CONTACT);
}

export function forEachCell(region: Box, visit: (x: number, y: number, z: number) => void): void {
  for (let y = Math.floor(region[1]); y < region[4]; y++) {
    for (let z = Math.floor(region[2]); z < region[5]; z++) {
      for (let x = Math.floor(region[0]); x < region[3]; x++) visit(x, y, z);
    }
  }
}

function obstaclesIn(world: BlockSource, region: Box): Bounds[] {
  const obstacles: Bounds[] = [];
  const searched: Bounds = [...region];
  searched[1] -= MAX_OVERHANG;
  forEachCell(searched, (x, y, z) => {
    const state = world.getBlock(x, y, z);
    for (const box of state === UNLOADED ? UNLOADED_BOXES : BAKED_STATES[state].collision) {
      const placed = shifted(box, x, y, z);
      if (overlaps(placed, region)) obstacles.push(placed);
    }
  });
  return obstacles;
}

export function isObstructed(world: BlockSource, bounds: Box): boolean {
  return obstaclesIn(world, bounds).length > 0;
}

/**
 * Moves `bounds` along one axis until it meets something, and returns how far it went. Every block on the way is
 * tested, so no speed tunnels. A block that it already overlaps does not hold it, so it can always walk out.
 */
export function sweep(world: BlockSource, bounds: Bounds, axis: number, distance: number): number {
  if (distance === 0) return 0;
  const path: Bounds = [...bounds];
  path[distance > 0 ? axis + 3 : axis] += distance + Math.sign(distance) * CONTACT * 2;
  let allowed = distance;
  for (const obstacle of obstaclesIn(world, path)) {
    const gap = distance > 0 ? obstacle[axis] - bounds[axis + 3] : bounds[axis] - obstacle[axis + 3];
    if (gap >= -CONTACT && gap < Math.abs(allowed)) allowed = Math.sign(distance) * gap;
  }
  bounds[axis] += allowed;
  bounds[axis + 3] += allowed;
  return allowed;
}
