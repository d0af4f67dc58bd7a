// Which way a block faces when a player places it.
import { Fluid, type Properties } from '../blocks/definition';
import { isSide, leftOf, rightOf } from '../blocks/sides';
import { findState, STATES, withProperties, withProperty } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';
import { Face, FACE_NAMES, FACE_NORMALS } from '../core/faces';
import type { BlockSource } from '../world/world';
import { isSource } from './rules/flow-paths';
import { reshaped } from './rules/joints';
import { beside, blockToward } from './rules/neighbours';
import { isFullCube } from './rules/solidity';
import { isSupported } from './rules/support';

export interface Placing {
  cell: Vec3;
  /** The face of the neighbour that it is put against. */
  face: number;
  /** The point that was aimed at, from the cell's least corner. */
  aim: Vec3;
  /** The side that the player looks toward. */
  looking: number;
}

function halfAimedAt({ face, aim }: Placing): string {
  return face === Face.down || (face !== Face.up && aim[1] > 0.5) ? 'top' : 'bottom';
}

/** Away from a door beside it, so that the two make a pair; else by the more solid jamb; else by the half aimed at. */
function hingeOf(world: BlockSource, { cell, aim, looking }: Placing): string {
  const right = rightOf(looking);
  const [leftJamb, rightJamb] = [leftOf(looking), right].map((side) => {
    const [lower, upper] = [cell, beside(cell, Face.up)].map((level) => blockToward(world, level, side));
    return {
      isDoor: STATES[lower]?.block.form === 'door' && STATES[lower].properties.half === 'lower',
      solidity: Number(isFullCube(lower)) + Number(isFullCube(upper)),
    };
  });
  if ((leftJamb.isDoor && !rightJamb.isDoor) || rightJamb.solidity > leftJamb.solidity) return 'right';
  if ((rightJamb.isDoor && !leftJamb.isDoor) || leftJamb.solidity > rightJamb.solidity) return 'left';
  return (aim[right >> 1] - 0.5) * FACE_NORMALS[right][right >> 1] > 0 ? 'right' : 'left';
}

function orientation(world: BlockSource, state: number, placing: Placing): Properties {
  const { face, looking } = placing;
  const facing = FACE_NAMES[looking];
  switch (STATES[state].block.form) {
    case 'slab':
      return { type: halfAimedAt(placing) };
    case 'stairs':
      return { facing, half: halfAimedAt(placing) };
    case 'gate':
      return { facing };
    case 'door':
      return { facing, hinge: hingeOf(world, placing) };
    case 'trapdoor':
      return { facing: FACE_NAMES[isSide(face) ? face : looking ^ 1], half: halfAimedAt(placing) };
    default:
      return { axis: 'xyz'[face >> 1], persistent: 'true' };
  }
}

/** The state that is held from the neighbour toward `face`, if the block has one. Most have only one way to be. */
function heldFrom(state: number, face: number): number | null {
  const { block, properties } = STATES[state];
  if (block.support === 'wall') return isSide(face) ? withProperty(state, 'facing', FACE_NAMES[face ^ 1]) : null;
  if (block.wallVariant && isSide(face)) return heldFrom(findState(block.wallVariant), face);
  if (face === Face.up && properties.hanging) return withProperty(state, 'hanging', 'true');
  return face === Face.down ? state : null;
}

/** The state that a block takes in a cell, or null if nothing would hold it. */
export function stateToPlace(world: BlockSource, name: string, placing: Placing): number | null {
  const { cell, face, looking } = placing;
  const plain = findState(name);
  const waterlogged = String(isSource(world.getBlock(...cell), Fluid.water));
  const oriented = withProperties(plain, { ...orientation(world, plain, placing), waterlogged });
  for (const holder of [face ^ 1, Face.down, looking, leftOf(looking), rightOf(looking), looking ^ 1, Face.up]) {
    const state = heldFrom(oriented, holder);
    if (state !== null && isSupported(world, cell, state)) return reshaped(world, cell, state);
  }
  return null;
}
