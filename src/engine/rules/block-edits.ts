// The edits that break, place and open a block. How its neighbours answer is in `block-updates.ts`.
import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid, hasTag } from '../blocks/definition';
import type { Box } from '../blocks/model';
import { facingOf, isSide, sideAtYaw } from '../blocks/sides';
import { FLUID, IS_FLUID_BLOCK } from '../blocks/state-tables';
import { AIR, findState, STATES, withProperties, withProperty } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES, NO_FACE } from '../../core/faces';
import { type BlockEdit, UNLOADED, type World } from '../world/world';
import { overlaps, shifted } from '../physics/collision';
import { spreadTo, stateToPlace, withWater } from './placement';
import { isRail, layRail } from './rails';
import type { RayHit } from '../physics/raycast';
import { isSource } from './flow-paths';
import { beside } from './neighbours';
import { areHalves, otherHalfFace, otherHalfOf, remainsOf } from './support';
import { sourceState } from '../blocks/state-registry';

export { itemFor } from './support';

export interface Placer {
  bounds: Box;
  yaw: number;
}

/** The properties that count how many of a block share one cell. */
const COUNTS = ['candles', 'pickles', 'eggs', 'layers', 'flower_amount', 'segment_amount'];
const EYE_BELOW_TOP = 0.2;

function isReplaceable(world: World, cell: Vec3): boolean {
  const state = world.getBlock(...cell);
  return (
    state !== UNLOADED && cell[1] >= world.minY && cell[1] <= world.maxY && STATES[state].block.replaceable === true
  );
}

/** Where the rest of the door, tall plant or bed at `cell` is. Empty for any other block. */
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

/** An edit and, if it sets one half of a door, a tall plant or a bed, the edit that sets the other. */
export function withOtherHalf(edit: BlockEdit): BlockEdit[] {
  const face = otherHalfFace(edit.state);
  return face === NO_FACE ? [edit] : [edit, { position: beside(edit.position, face), state: otherHalfOf(edit.state) }];
}

export function breakBlock(world: World, { cell, state }: RayHit): BlockEdit[] {
  if (STATES[state].block.unbreakable) return [];
  return [{ position: cell, state: remainsOf(state) }, ...clearOtherHalf(world, cell)];
}

/** Whether a hand opens it. An iron door needs redstone, and a barrel's lid is no door. */
export function canOpen(state: number): boolean {
  const { block, properties } = STATES[state];
  return block.form !== undefined && 'open' in properties && !hasTag(block, 'needs_power_to_open');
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

/** The state with one more of its block in it, or null if there is no room. */
function withOneMore(world: World, cell: Vec3, state: number, holder: number): number | null {
  const { block, properties } = STATES[state];
  if (block.form === 'slab')
    return properties.type === 'double' ? null : withProperties(state, { type: 'double', waterlogged: 'false' });
  const count = COUNTS.find((key) => key in properties);
  if (!count) return spreadTo(world, cell, state, holder);
  const more = withProperty(state, count, String(Number(properties[count]) + 1));
  return more === state ? null : more;
}

/** The edit that adds to a block in place of setting a new one: a slab's other half, another candle, or water. */
function topUp(world: World, { cell, face, point, state }: RayHit, name: string): BlockEdit | null {
  const { block, properties } = STATES[state];
  if (
    findState(name) === sourceState(Fluid.water) &&
    properties.waterlogged === 'false' &&
    properties.type !== 'double'
  ) {
    return { position: cell, state: withWater(state, true) };
  }
  const aimsHigh = isSide(face) ? point[1] - cell[1] > 0.5 : face === Face.up;
  const aimsAtRoom = block.form !== 'slab' || aimsHigh === (properties.type === 'bottom');
  for (const position of [...(aimsAtRoom ? [cell] : []), beside(cell, face)]) {
    const there = world.getBlock(...position);
    const more = STATES[there]?.block.name === name ? withOneMore(world, position, there, face ^ 1) : null;
    if (more !== null) return { position, state: more };
  }
  return null;
}

/** Up or down, if the way from the player's eyes to a point leads more there than to any side. */
function steepWay(bounds: Box, [x, y, z]: Vec3): number | undefined {
  const rise = y - (bounds[4] - EYE_BELOW_TOP);
  const run = Math.max(Math.abs(x - (bounds[0] + bounds[3]) / 2), Math.abs(z - (bounds[2] + bounds[5]) / 2));
  return rise > run ? Face.up : -rise > run ? Face.down : undefined;
}

function setNew(world: World, hit: RayHit, name: string, { bounds, yaw }: Placer): BlockEdit[] {
  const floats = STATES[findState(name)].block.support === 'water' && FLUID[hit.state] !== Fluid.none;
  const replacesHit = !floats && isReplaceable(world, hit.cell) && STATES[hit.state].block.name !== name;
  const cell = replacesHit ? hit.cell : beside(hit.cell, hit.face);
  if (!isReplaceable(world, cell)) return [];
  const looking = sideAtYaw(yaw);
  const state = stateToPlace(world, name, {
    cell,
    face: replacesHit ? Face.up : hit.face,
    aim: hit.point.map((value, axis) => value - cell[axis]) as Vec3,
    yaw,
    looking,
    gazing: steepWay(bounds, hit.point) ?? looking,
  });
  if (state === null) return [];

  const edits = isRail(state) ? layRail(world, cell, state, looking) : [{ position: cell, state }];
  if (otherHalfFace(state) !== NO_FACE) {
    const position = beside(cell, otherHalfFace(state));
    if (!isReplaceable(world, position)) return [];
    edits.push({ position, state: withWater(otherHalfOf(state), isSource(world.getBlock(...position), Fluid.water)) });
  }

  // A torch or a flower would hold a pocket of air under water, and seagrass a cube of water on land.
  const isFlimsy =
    BAKED_STATES[state].collision.length === 0 && !IS_FLUID_BLOCK[state] && !STATES[state].properties.waterlogged;
  if (isFlimsy && edits.some(({ position }) => FLUID[state] !== FLUID[world.getBlock(...position)])) return [];
  return otherHalfFace(state) === NO_FACE ? [...clearOtherHalf(world, cell), ...edits] : edits;
}

/** The edits that place a block where the ray hit. None if it does not fit there, or would be inside the player. */
export function placeBlock(world: World, hit: RayHit, name: string, placer: Placer): BlockEdit[] {
  const addition = topUp(world, hit, name);
  const edits = addition ? [addition] : setNew(world, hit, name, placer);
  const trapsPlayer = edits.some(({ position, state }) =>
    BAKED_STATES[state].collision.some((box) => overlaps(shifted(box, ...position), placer.bounds)),
  );
  return trapsPlayer ? [] : edits;
}
