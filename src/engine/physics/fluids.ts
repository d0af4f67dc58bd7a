import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import type { Box } from '../blocks/model';
import { SIDES } from '../blocks/sides';
import { FLUID, FLUID_HEIGHT, SOURCE_HEIGHT } from '../blocks/state-tables';
import type { Vec3 } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { type BlockSource, UNLOADED } from '../world/world';
import { forEachCell } from './collision';

/** Fluid shallower than this is waded through: it hardly pushes, and a jump from its bed is a real jump. */
export const WADING_DEPTH = 0.4;
/** Drops that cancel leave a rounding error. */
const STILL = 1e-4;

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

/** Visits each cell whose fluid reaches into a box, with how far above the box's floor it comes. */
function forEachWetCell(
  world: BlockSource,
  bounds: Box,
  visit: (fluid: number, depth: number, x: number, y: number, z: number) => void,
): void {
  forEachCell(bounds, (x, y, z) => {
    const fluid = fluidIn(world.getBlock(x, y, z));
    const depth = fluid === Fluid.none ? 0 : surfaceOf(world, x, y, z) - bounds[1];
    if (depth > 0) visit(fluid, depth, x, y, z);
  });
}

/** The fluid that a box stands in, lava before water, and how far above the box's floor it reaches. */
export function immersion(world: BlockSource, bounds: Box): { fluid: number; depth: number } {
  const result = { fluid: Fluid.none as number, depth: 0 };
  forEachWetCell(world, bounds, (fluid, depth) => {
    result.fluid = Math.max(result.fluid, fluid);
    result.depth = Math.max(result.depth, depth);
  });
  return result;
}

/** The way that a cell's fluid runs, as a unit vector over x and z, or zero where it is still. */
function flowIn(world: BlockSource, x: number, y: number, z: number): [number, number] {
  const state = world.getBlock(x, y, z);
  let [east, south] = [0, 0];
  for (const side of SIDES) {
    const [stepX, , stepZ] = FACE_NORMALS[side];
    const beside = world.getBlock(x + stepX, y, z + stepZ);
    const below = world.getBlock(x + stepX, y - 1, z + stepZ);
    const isOverEdge =
      fluidIn(below) === FLUID[state] && beside !== UNLOADED && BAKED_STATES[beside].collision.length === 0;
    const isLevel = fluidIn(beside) === FLUID[state];
    if (!isLevel && !isOverEdge) continue;
    const drop = FLUID_HEIGHT[state] - (isLevel ? FLUID_HEIGHT[beside] : FLUID_HEIGHT[below] - SOURCE_HEIGHT);
    east += stepX * drop;
    south += stepZ * drop;
  }
  const length = Math.hypot(east, south);
  return length < STILL ? [0, 0] : [east / length, south / length];
}

/** The mean flow, over x and z, of the cells of one fluid that reach a box. A shallow one counts for less. */
export function currentAround(world: BlockSource, bounds: Box, fluid: number): [number, number] {
  let [east, south, count] = [0, 0, 0];
  forEachWetCell(world, bounds, (held, depth, x, y, z) => {
    if (held !== fluid) return;
    const flow = flowIn(world, x, y, z);
    const weight = depth < WADING_DEPTH ? depth : 1;
    east += flow[0] * weight;
    south += flow[1] * weight;
    count++;
  });
  return count === 0 ? [0, 0] : [east / count, south / count];
}
