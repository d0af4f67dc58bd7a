import type { Vec3 } from '../../core/coordinates';
import { AIR } from '../blocks/states';
import { type BlockSource, UNLOADED } from '../world/world';
import { type Bounds, forEachCell, isObstructed } from './collision';

const SOLE_THICKNESS = 0.001;

/** The cell of the block that a box rests on. Of several, it is the one nearest the middle of the box. */
export function supportingCell(world: BlockSource, [west, y, north, east, , south]: Bounds): Vec3 | null {
  const sole: Bounds = [west, y - SOLE_THICKNESS, north, east, y, south];
  let nearest: Vec3 | null = null;
  let leastDistance = Infinity;
  // A fence reaches up from the cell below.
  forEachCell([west, y - 1, north, east, y, south], (...cell) => {
    const state = world.getBlock(...cell);
    const distance = Math.hypot(cell[0] + 0.5 - (west + east) / 2, cell[2] + 0.5 - (north + south) / 2);
    const alone: BlockSource = { getBlock: (...at) => (at.every((value, axis) => value === cell[axis]) ? state : AIR) };
    if (state !== UNLOADED && distance < leastDistance && isObstructed(alone, sole))
      [nearest, leastDistance] = [cell, distance];
  });
  return nearest;
}
