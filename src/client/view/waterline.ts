import { vec3 } from 'gl-matrix';
import { Fluid } from '../../engine/blocks/definition';
import type { Vec3 } from '../../core/coordinates';
import { RADIANS_PER_DEGREE } from '../../core/math';
import { fluidAt } from '../../engine/physics/fluids';
import { NEAR_PLANE } from '../../render/frame/camera-matrices';
import type { BlockSource } from '../../engine/world/world';

const STEP_BLOCKS = 0.002;

const probe: Vec3 = [0, 0, 0];

/**
 * Moves an eye up or down until the near plane lies wholly on its own side of a fluid's surface. Otherwise the plane
 * would cut the surface away, and the lake behind it would look dry.
 */
export function clearOfWaterline(world: BlockSource, eye: Vec3, fovDegrees: number): void {
  const clearance = NEAR_PLANE / Math.cos((fovDegrees / 2) * RADIANS_PER_DEGREE) + STEP_BLOCKS * 2;
  const isWet = fluidAt(world, eye) !== Fluid.none;
  const towardSurface = isWet ? 1 : -1;
  vec3.copy(probe, eye);
  for (let moved = 0; moved < clearance; moved += STEP_BLOCKS) {
    probe[1] = eye[1] + towardSurface * clearance;
    if ((fluidAt(world, probe) !== Fluid.none) === isWet) return;
    eye[1] -= towardSurface * STEP_BLOCKS;
  }
}
