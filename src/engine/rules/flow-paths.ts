// Where a fluid can go.
import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid, hasTag } from '../blocks/definition';
import { sealWall } from '../blocks/quarters';
import { SIDES } from '../blocks/sides';
import { FLUID, FLUID_LEVEL, tabulate } from '../blocks/state-tables';
import type { Vec3 } from '../../core/coordinates';
import { Face } from '../../core/faces';
import { UNLOADED } from '../world/world';
import { beside, blockToward } from './neighbours';
import type { RuleWorld } from './rule-world';
import { SOLID_QUARTERS } from './solidity';

/** 1 for air, flows, and what a flow washes away. */
export const YIELDS_TO_FLUID = tabulate(Uint8Array, ({ id, block, properties }) => {
  if (FLUID[id] !== Fluid.none) return FLUID_LEVEL[id] > 0;
  // An open gate is still a gate, and what can be waterlogged takes in only a source.
  if (block.form || properties.waterlogged || hasTag(block, 'holds_back_fluid')) return false;
  return block.replaceable === true || block.support === 'water' || BAKED_STATES[id].collision.length === 0;
});

export function isSource(state: number, fluid: number): boolean {
  return state !== UNLOADED && FLUID[state] === fluid && FLUID_LEVEL[state] === 0;
}

/** Whether the shapes of two cells leave a gap between them. */
export function hasGap(state: number, neighbour: number, face: number): boolean {
  return neighbour !== UNLOADED && !sealWall(SOLID_QUARTERS[state], SOLID_QUARTERS[neighbour], face);
}

/** Whether fluid in this cell would go down, or has more of itself below. */
export function isOverDrop(world: RuleWorld, cell: Vec3, fluid: number): boolean {
  const below = blockToward(world, cell, Face.down);
  return (
    cell[1] > world.minY &&
    hasGap(world.getBlock(...cell), below, Face.down) &&
    (FLUID[below] === fluid || YIELDS_TO_FLUID[below] === 1)
  );
}

function canStep(world: RuleWorld, cell: Vec3, side: number): boolean {
  const next = blockToward(world, cell, side);
  return hasGap(world.getBlock(...cell), next, side) && YIELDS_TO_FLUID[next] === 1;
}

/**
 * The sides that lead soonest to a drop, looking up to `reach` blocks past the first step. With no drop so near, they
 * are all the open ones. One breadth-first search serves all four: each cell notes the first steps that reach it soonest.
 */
export function sidesTowardDrop(world: RuleWorld, origin: Vec3, fluid: number, reach: number): number[] {
  const open = SIDES.filter((side) => canStep(world, origin, side));
  if (open.length < 2) return open;

  const keyOf = (cell: Vec3): number => (cell[0] - origin[0]) * 32 + cell[2] - origin[2];
  const seen = new Set([keyOf(origin)]);
  let ring = open.map((side) => ({ cell: beside(origin, side), firstSteps: 1 << side }));
  for (let distance = 0; ring.length > 0; distance++) {
    let best = 0;
    for (const { cell, firstSteps } of ring) {
      seen.add(keyOf(cell));
      if (isOverDrop(world, cell, fluid)) best |= firstSteps;
    }
    if (best !== 0) return open.filter((side) => (best >> side) & 1);
    if (distance === reach) break;

    const next = new Map<number, (typeof ring)[number]>();
    for (const { cell, firstSteps } of ring) {
      for (const side of SIDES) {
        const onward = beside(cell, side);
        const key = keyOf(onward);
        if (seen.has(key) || !canStep(world, cell, side)) continue;
        next.set(key, { cell: onward, firstSteps: firstSteps | (next.get(key)?.firstSteps ?? 0) });
      }
    }
    ring = [...next.values()];
  }
  return open;
}
