// What a placed block holds on to.
import { Fluid } from '../blocks/definition';
import { isSide, leftOf, rightOf } from '../blocks/sides';
import { findState, STATES, withProperties, withProperty } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES } from '../../core/faces';
import type { BlockSource } from '../world/world';
import { orientation, type Placing } from './orientation';
import { isSource } from './flow-paths';
import { reshaped } from './joints';
import { blockToward } from './neighbours';
import { hasWholeFace } from './solidity';
import { isSupported } from './support';

/** Sets `waterlogged`. Nothing else could light a candle, so one burns unless it is wet, as a campfire does. */
export function withWater(state: number, isWet: boolean): number {
  if (!STATES[state].properties.waterlogged) return state;
  return withProperties(state, { waterlogged: String(isWet), lit: String(!isWet) });
}

/** A clinging block that also covers the wall toward `holder`, or null if it does not cling or cannot spread there. */
export function spreadTo(world: BlockSource, cell: Vec3, state: number, holder: number): number | null {
  const { block, properties } = STATES[state];
  const wall = FACE_NAMES[holder];
  const canSpread =
    block.placement === 'clinging' &&
    properties[wall] === 'false' &&
    hasWholeFace(blockToward(world, cell, holder), holder ^ 1);
  return canSpread ? withProperty(state, wall, 'true') : null;
}

/** For a button or a bell, which can be fixed to any wall of its cell. */
function fixedTo(world: BlockSource, cell: Vec3, state: number, holder: number): number {
  if (!isSide(holder)) {
    const place = holder === Face.up ? 'ceiling' : 'floor';
    return withProperties(state, { face: place, attachment: place });
  }
  const spans = hasWholeFace(blockToward(world, cell, holder ^ 1), holder);
  return withProperties(state, {
    face: 'wall',
    attachment: spans ? 'double_wall' : 'single_wall',
    facing: FACE_NAMES[STATES[state].properties.attachment ? holder : holder ^ 1],
  });
}

/** The state that is held from the neighbour toward `holder`, if the block has one. Most have only one way to be. */
function heldFrom(world: BlockSource, { cell, looking }: Placing, state: number, holder: number): number | null {
  const { block, properties } = STATES[state];
  const facing = (way: number, held = state): number => withProperty(held, 'facing', FACE_NAMES[way]);
  if (block.placement === 'clinging') return spreadTo(world, cell, state, holder);
  if (properties.face || properties.attachment) return fixedTo(world, cell, state, holder);
  if (block.placement === 'toward_wall') return isSide(holder) ? facing(holder) : null;
  if (block.support === 'wall') {
    return block.properties?.facing.includes(FACE_NAMES[holder ^ 1]) ? facing(holder ^ 1) : null;
  }
  if (block.wallVariant && isSide(holder)) {
    // A hanging sign's bar stands out from the wall, so its board is seen from along it.
    const along = looking >> 1 === holder >> 1 ? rightOf(holder) : looking ^ 1;
    return facing('attached' in properties ? along : holder ^ 1, findState(block.wallVariant));
  }
  if (holder === Face.up && properties.hanging) return withProperty(state, 'hanging', 'true');
  return holder === Face.down ? state : null;
}

/** The state that a block takes in a cell, or null if nothing would hold it. */
export function stateToPlace(world: BlockSource, name: string, placing: Placing): number | null {
  const { cell, face, looking } = placing;
  const plain = findState(name);
  const oriented = withProperties(plain, orientation(world, STATES[plain], placing));
  for (const holder of [face ^ 1, Face.down, looking, leftOf(looking), rightOf(looking), looking ^ 1, Face.up]) {
    const state = heldFrom(world, placing, oriented, holder);
    if (state === null || !isSupported(world, cell, state)) continue;
    return withWater(reshaped(world, cell, state), isSource(world.getBlock(...cell), Fluid.water));
  }
  return null;
}
