import { Fluid, hasTag } from '../blocks/definition';
import { facingOf } from '../blocks/sides';
import { FLUID, FLUID_LEVEL } from '../blocks/state-tables';
import { AIR, STATES, withProperties } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, NO_FACE } from '../../core/faces';
import { type BlockSource, UNLOADED } from '../world/world';
import { blockToward } from './neighbours';
import { hasSolidCentre, hasWholeFace, isFloor } from './solidity';
import { sourceState } from '../blocks/state-registry';

/** The block that a player would hold to place this state, if there is one. */
export function itemFor(state: number): string | null {
  const { item, name } = STATES[state].block;
  return item === undefined ? name : item;
}

/** What is left in a cell when its block is broken. */
export function remainsOf(state: number): number {
  return FLUID[state] === Fluid.water ? sourceState(Fluid.water) : AIR;
}

/** The way to the other half of a door, a tall plant or a bed, or `NO_FACE`. */
export function otherHalfFace(state: number): number {
  const { properties } = STATES[state];
  const { half, part, age } = properties;
  if (part) return facingOf(properties) ^ Number(part === 'head');
  // A young pitcher crop has yet to grow its upper half.
  if (Number(age) < 3) return NO_FACE;
  return half === 'lower' ? Face.up : half === 'upper' ? Face.down : NO_FACE;
}

/** The half that goes with this one. */
export function otherHalfOf(state: number): number {
  const { half, part } = STATES[state].properties;
  return withProperties(state, { half: half === 'lower' ? 'upper' : 'lower', part: part === 'foot' ? 'head' : 'foot' });
}

export function areHalves(state: number, other: number): boolean {
  return STATES[other]?.block === STATES[state].block && otherHalfFace(other) === (otherHalfFace(state) ^ 1);
}

/** The way to what holds a block up, or `NO_FACE` if it needs nothing. */
export function supportFace(state: number): number {
  const { block, properties } = STATES[state];
  if (!block.support) return NO_FACE;
  if (properties.face === 'floor') return Face.down;
  if (properties.face === 'ceiling') return Face.up;
  if (block.support === 'wall') return facingOf(properties) ^ 1;
  return properties.hanging === 'true' ? Face.up : Face.down;
}

export function isSupported(world: BlockSource, cell: Vec3, state: number): boolean {
  const face = supportFace(state);
  if (face === NO_FACE) return true;
  const holder = blockToward(world, cell, face);
  if (holder === UNLOADED) return false;
  if (face === otherHalfFace(state)) return areHalves(state, holder);
  switch (STATES[state].block.support) {
    case 'point':
      // A pressure plate lies on a hopper, but a torch would stand in its mouth.
      return hasSolidCentre(holder, face ^ 1) || (hasTag(STATES[state].block, 'rests_on_rim') && isFloor(holder));
    case 'floor':
      return isFloor(holder);
    case 'stem':
      return itemFor(holder) === itemFor(state) || isFloor(holder);
    case 'water':
      return (
        hasTag(STATES[holder].block, 'frozen_water') || (FLUID[holder] === Fluid.water && FLUID_LEVEL[holder] === 0)
      );
    default:
      return hasWholeFace(holder, face ^ 1);
  }
}
