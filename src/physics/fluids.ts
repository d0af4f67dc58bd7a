import { Fluid } from '../blocks/definition';
import type { Box } from '../blocks/model';
import { FLUID, FLUID_HEIGHT } from '../blocks/state-tables';
import type { Vec3 } from '../core/coordinates';
import { type BlockSource, UNLOADED } from '../world/world';
import { forEachCell } from './collision';

function fluidIn(state: number): number {
  return state === UNLOADED ? Fluid.none : FLUID[state];
}

/** The y of the fluid's surface in a cell that holds some. */
function surfaceOf(world: BlockSource, x: number, y: number, z: number): number {
  const state = world.getBlock(x, y, z);
  return y + (fluidIn(world.getBlock(x, y + 1, z)) === FLUID[state] ? 1 : FLUID_HEIGHT[state]);
}

export function fluidAt(world: BlockSource, point: Vec3): number {
  const x = Math.floor(point[0]);
  const y = Math.floor(point[1]);
  const z = Math.floor(point[2]);
  const fluid = fluidIn(world.getBlock(x, y, z));
  return fluid !== Fluid.none && point[1] < surfaceOf(world, x, y, z) ? fluid : Fluid.none;
}

/** The fluid that a box stands in, lava before water, and how far above the box's floor it reaches. */
export function immersion(world: BlockSource, bounds: Box): { fluid: number; depth: number } {
  const result = { fluid: Fluid.none as number, depth: 0 };
  forEachCell(bounds, (x, y, z) => {
    const fluid = fluidIn(world.getBlock(x, y, z));
    const depth = fluid === Fluid.none ? 0 : surfaceOf(world, x, y, z) - bounds[1];
    if (depth <= 0) return;
    result.fluid = Math.max(result.fluid, fluid);
    result.depth = Math.max(result.depth, depth);
  });
  return result;
}
