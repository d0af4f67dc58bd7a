// A fluid fills only empty cells. One that it already holds takes its level from its neighbours, on a tick of its own.
import { type Flow, Fluid, numbers } from '../blocks/definition';
import { SIDES } from '../blocks/sides';
import { FALLING_LEVEL, FLUID, FLUID_LEVEL, IS_FLUID_BLOCK } from '../blocks/state-tables';
import { AIR, findState, STATES, withProperty } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face } from '../../core/faces';
import { UNLOADED } from '../world/world';
import { hasGap, isOverDrop, isSource, sidesTowardDrop, YIELDS_TO_FLUID } from './flow-paths';
import { beside, blockToward } from './neighbours';
import type { ChangeBlock, RuleWorld } from './rule-world';
import { hasWholeFace } from './solidity';
import { sourceState } from '../blocks/state-registry';
import { memoize } from '../../core/memoize';

/** By fluid: how it spreads, and its states by level. */
export const flowOf = memoize((fluid: number) => {
  const source = sourceState(fluid);
  const states = numbers(0, FALLING_LEVEL).map((level) => withProperty(source, 'level', level));
  return { ...(STATES[source].block.flow as Flow), states };
});

const SIDES_AND_TOP = [...SIDES, Face.up];

/** The level that a cell of fluid gives the one beside it. It gives none if that comes to `FALLING_LEVEL`. */
function levelBeside(state: number): number {
  return (FLUID_LEVEL[state] < FALLING_LEVEL ? FLUID_LEVEL[state] : 0) + flowOf(FLUID[state]).levelsPerBlock;
}

/** The state of fluid that a cell's neighbours feed it with, or air. */
function fedState(world: RuleWorld, cell: Vec3, fluid: number): number {
  const { states, formsSources } = flowOf(fluid);
  const here = world.getBlock(...cell);
  let level = FALLING_LEVEL;
  let sources = 0;
  for (const side of SIDES) {
    const neighbour = blockToward(world, cell, side);
    if (!hasGap(here, neighbour, side) || FLUID[neighbour] !== fluid) continue;
    level = Math.min(level, levelBeside(neighbour));
    if (FLUID_LEVEL[neighbour] === 0) sources++;
  }
  if (formsSources && sources >= 2) {
    const below = blockToward(world, cell, Face.down);
    if (isSource(below, fluid) || hasWholeFace(below, Face.up) || STATES[below].block.form) return states[0];
  }
  const above = blockToward(world, cell, Face.up);
  if (FLUID[above] === fluid && hasGap(here, above, Face.up)) return states[FALLING_LEVEL];
  return level < FALLING_LEVEL ? states[level] : AIR;
}

function canFill(state: number, neighbour: number, face: number): boolean {
  return hasGap(state, neighbour, face) && FLUID[neighbour] === Fluid.none && YIELDS_TO_FLUID[neighbour] === 1;
}

function poursOnWater(state: number, below: number): boolean {
  return FLUID[below] === Fluid.water && IS_FLUID_BLOCK[below] === 1 && !!STATES[state].block.flow?.quenchesTo;
}

function canFall(world: RuleWorld, cell: Vec3, state: number): boolean {
  const below = blockToward(world, cell, Face.down);
  return cell[1] > world.minY && (canFill(state, below, Face.down) || poursOnWater(state, below));
}

/** A block that can stand in water takes in only a source, so it must lie between two. */
function canSoak(world: RuleWorld, cell: Vec3, side: number): boolean {
  return (
    STATES[blockToward(world, cell, side)]?.properties.waterlogged === 'false' &&
    isSource(fedState(world, beside(cell, side), Fluid.water), Fluid.water)
  );
}

function spreadsSideways(world: RuleWorld, cell: Vec3, state: number): boolean {
  return FLUID_LEVEL[state] === 0 || (levelBeside(state) < FALLING_LEVEL && !isOverDrop(world, cell, FLUID[state]));
}

/** Whether a tick could do anything to the fluid in this cell. If not, it cannot until a neighbour changes. */
export function canFlow(world: RuleWorld, cell: Vec3, state: number): boolean {
  for (const side of SIDES) {
    const neighbour = blockToward(world, cell, side);
    if (neighbour === state) continue;
    // The tick waits until that side is known.
    if (neighbour === UNLOADED) return true;
    if (canFill(state, neighbour, side) && spreadsSideways(world, cell, state)) return true;
    if (isSource(state, Fluid.water) && canSoak(world, cell, side)) return true;
  }
  return canFall(world, cell, state) || (FLUID_LEVEL[state] > 0 && fedState(world, cell, FLUID[state]) !== state);
}

/** What lava becomes at once with water beside or above it. Any other state stays as it is. */
export function quenched(world: RuleWorld, cell: Vec3, state: number): number {
  const quenchesTo = STATES[state].block.flow?.quenchesTo;
  if (!quenchesTo) return state;
  if (!SIDES_AND_TOP.some((face) => FLUID[blockToward(world, cell, face)] === Fluid.water)) return state;
  return findState(FLUID_LEVEL[state] === 0 ? quenchesTo.source : quenchesTo.flow);
}

/** One tick of the fluid in a cell. */
export function flow(world: RuleWorld, cell: Vec3, change: ChangeBlock): void {
  const before = world.getBlock(...cell);
  const fluid = FLUID[before];
  const state = FLUID_LEVEL[before] > 0 ? fedState(world, cell, fluid) : before;
  if (state !== before) change(cell, state);
  if (state === AIR) return;

  const fill = (target: Vec3): void => {
    const filling = fedState(world, target, fluid);
    if (filling !== AIR) change(target, filling, world.getBlock(...target) === AIR ? undefined : 'broke');
  };
  if (canFall(world, cell, state)) {
    const below = beside(cell, Face.down);
    const { quenchesTo } = flowOf(fluid);
    if (quenchesTo && poursOnWater(state, world.getBlock(...below)))
      change(below, findState(quenchesTo.poured), 'fizzed');
    else fill(below);
    // The edge of a pool goes over and outward at once.
    if (SIDES.filter((side) => isSource(blockToward(world, cell, side), fluid)).length < 3) return;
  } else if (!spreadsSideways(world, cell, state)) return;

  for (const side of sidesTowardDrop(world, cell, fluid, flowOf(fluid).dropReach)) {
    if (canFill(state, blockToward(world, cell, side), side)) fill(beside(cell, side));
  }
  if (!isSource(state, Fluid.water)) return;
  for (const side of SIDES.filter((side) => canSoak(world, cell, side))) {
    change(beside(cell, side), withProperty(blockToward(world, cell, side), 'waterlogged', 'true'));
  }
}
