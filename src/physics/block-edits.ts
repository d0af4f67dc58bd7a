// What a player's click does to the world. How the neighbours answer is in `rules/`.
import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import type { Box } from '../blocks/model';
import { facingOf, isSide, sideAtYaw } from '../blocks/sides';
import { FLUID, IS_FLUID_BLOCK } from '../blocks/state-tables';
import { AIR, findState, STATES, withProperties, withProperty } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';
import { Face, FACE_NAMES, NO_FACE } from '../core/faces';
import { type BlockEdit, UNLOADED, type World } from '../world/world';
import { overlaps, shifted } from './collision';
import { stateToPlace } from './placement';
import type { RayHit } from './raycast';
import { beside } from './rules/neighbours';
import { areHalves, otherHalfFace, remainsOf } from './rules/support';

export { itemFor } from './rules/support';

export interface Placer {
  bounds: Box;
  yaw: number;
}

function isReplaceable(world: World, cell: Vec3): boolean {
  const state = world.getBlock(...cell);
  return (
    state !== UNLOADED && cell[1] >= world.minY && cell[1] <= world.maxY && STATES[state].block.replaceable === true
  );
}

/** Where the rest of the door or tall plant at `cell` is. Empty for any other block. */
function otherHalf(world: World, cell: Vec3): Vec3[] {
  const state = world.getBlock(...cell);
  const face = otherHalfFace(state);
  if (face === NO_FACE) return [];
  const position = beside(cell, face);
  return areHalves(state, world.getBlock(...position)) ? [position] : [];
}

function clearOtherHalf(world: World, cell: Vec3): BlockEdit[] {
  return otherHalf(world, cell).map((position) => ({ position, state: AIR }));
}

export function breakBlock(world: World, { cell, state }: RayHit): BlockEdit[] {
  if (STATES[state].block.unbreakable) return [];
  return [{ position: cell, state: remainsOf(state) }, ...clearOtherHalf(world, cell)];
}

export function canOpen(state: number): boolean {
  return 'open' in STATES[state].properties;
}

/** Opens or shuts a door, gate or trapdoor. A gate swings away from the player. */
export function toggleOpen(world: World, { cell, state }: RayHit, yaw: number): BlockEdit[] {
  const { block, properties } = STATES[state];
  const open = String(properties.open !== 'true');
  const looking = sideAtYaw(yaw);
  const turnsRound = block.form === 'gate' && open === 'true' && facingOf(properties) === (looking ^ 1);
  const changes = { open, facing: turnsRound ? FACE_NAMES[looking] : properties.facing };
  return [cell, ...otherHalf(world, cell)].map((position) => ({
    position,
    state: withProperties(world.getBlock(...position), changes),
  }));
}

/** The edit that adds to a block in place of setting a new one: a slab's other half, or water round it. */
function topUp(world: World, { cell, face, point, state }: RayHit, name: string): BlockEdit | null {
  const { properties } = STATES[state];
  if (name === 'water' && properties.waterlogged === 'false' && properties.type !== 'double') {
    return { position: cell, state: withProperty(state, 'waterlogged', 'true') };
  }
  const aimsHigh = isSide(face) ? point[1] - cell[1] > 0.5 : face === Face.up;
  const aimsAtEmptyHalf = aimsHigh === (properties.type === 'bottom');
  for (const position of [...(aimsAtEmptyHalf ? [cell] : []), beside(cell, face)]) {
    const slab = STATES[world.getBlock(...position)];
    if (slab?.block.name !== name || slab.block.form !== 'slab' || slab.properties.type === 'double') continue;
    return { position, state: withProperties(slab.id, { type: 'double', waterlogged: 'false' }) };
  }
  return null;
}

function setNew(world: World, hit: RayHit, name: string, yaw: number): BlockEdit[] {
  const floats = STATES[findState(name)].block.support === 'water' && FLUID[hit.state] !== Fluid.none;
  const replacesHit = !floats && isReplaceable(world, hit.cell) && STATES[hit.state].block.name !== name;
  const cell = replacesHit ? hit.cell : beside(hit.cell, hit.face);
  if (!isReplaceable(world, cell)) return [];
  const aim = hit.point.map((value, axis) => value - cell[axis]) as Vec3;
  const state = stateToPlace(world, name, {
    cell,
    face: replacesHit ? Face.up : hit.face,
    aim,
    looking: sideAtYaw(yaw),
  });
  if (state === null) return [];

  // A torch or a flower would hold a pocket of air under water, and seagrass a cube of water on land.
  const isFlimsy = BAKED_STATES[state].collision.length === 0 && !IS_FLUID_BLOCK[state];
  if (isFlimsy && FLUID[state] !== FLUID[world.getBlock(...cell)]) return [];

  if (otherHalfFace(state) === NO_FACE) return [...clearOtherHalf(world, cell), { position: cell, state }];
  const above = beside(cell, Face.up);
  if (!isReplaceable(world, above)) return [];
  return [
    { position: cell, state },
    { position: above, state: withProperty(state, 'half', 'upper') },
  ];
}

/** The edits that place a block where the ray hit. None if it does not fit there, or would be inside the player. */
export function placeBlock(world: World, hit: RayHit, name: string, { bounds, yaw }: Placer): BlockEdit[] {
  const addition = topUp(world, hit, name);
  const edits = addition ? [addition] : setNew(world, hit, name, yaw);
  const trapsPlayer = edits.some(({ position, state }) =>
    BAKED_STATES[state].collision.some((box) => overlaps(shifted(box, ...position), bounds)),
  );
  return trapsPlayer ? [] : edits;
}
