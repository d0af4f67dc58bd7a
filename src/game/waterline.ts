import { Fluid } from '../blocks/definition';
import type { Vec3 } from '../core/coordinates';
import { RADIANS_PER_DEGREE } from '../core/math';
import { fluidAt } from '../physics/fluids';
import { NEAR_PLANE } from '../render/frame/camera-matrices';
import type { BlockSource } from '../world/world';

const STEP_BLOCKS = 0.002;

/**
 * Moves an eye up or down until the near plane lies wholly on its own side of a fluid's surface. Otherwise the plane
 * would cut the surface away, and the lake behind it would look dry.
 */
export function clearOfWaterline(world: BlockSource, [x, y, z]: Vec3, fovDegrees: number): Vec3 {
  const clearance = NEAR_PLANE / Math.cos((fovDegrees / 2) * RADIANS_PER_DEGREE) + STEP_BLOCKS * 2;
  const isWet = (height: number): boolean => fluidAt(world, [x, height, z]) !== Fluid.none;
  let moved = y;
  if (isWet(y)) while (!isWet(moved + clearance) && moved > y - clearance) moved -= STEP_BLOCKS;
  else while (isWet(moved - clearance) && moved < y + clearance) moved += STEP_BLOCKS;
  return [x, moved, z];
}
