// Which way a block faces when a player places it. A block ignores the properties that it does not have.
import type { Properties } from '../blocks/definition';
import { isSide, leftOf, rightOf } from '../blocks/sides';
import { type BlockState, STATES } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES, FACE_NORMALS } from '../../core/faces';
import type { BlockSource } from '../world/world';
import { chestTypeOf } from './links';
import { beside, blockToward } from './neighbours';
import { hasWholeFace, isFullCube } from './solidity';

export interface Placing {
  cell: Vec3;
  /** The face of the neighbour that it is put against. */
  face: number;
  /** The point that was aimed at, from the cell's least corner. */
  aim: Vec3;
  yaw: number;
  /** The side that the player looks toward. */
  looking: number;
  /** The same, or up or down if the player looks more that way than level. */
  gazing: number;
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

function facingFor({ block, properties }: BlockState, { face, looking, gazing }: Placing): number {
  // Rods, crystals and shulker boxes stand out from the face, and a hopper points into it.
  if (properties.facing === 'up') return face;
  if (properties.facing === 'down') return face ^ 1;
  if (block.placement === 'across') return rightOf(looking);
  const away = block.properties?.facing?.includes('up') ? gazing : looking;
  return properties.face || block.placement === 'away' ? away : away ^ 1;
}

/** In sixteenths of a turn. A head counts from its back. A sign on two chains hangs square to its ceiling. */
function rotationFor(world: BlockSource, { properties }: BlockState, { cell, yaw }: Placing): Properties {
  const isSquare = 'attached' in properties && hasWholeFace(blockToward(world, cell, Face.up), Face.down);
  const step = isSquare ? 4 : 1;
  const turns = Math.round(yaw / 22.5 / step) * step + ('powered' in properties ? 0 : 8);
  return { rotation: String(turns & 15), attached: String(!isSquare) };
}

/** A chest pairs with a single one beside it that faces the same way. */
function chestType(world: BlockSource, cell: Vec3, chest: BlockState, facing: number): string {
  const pairsToward = (side: number): boolean =>
    chestTypeOf(blockToward(world, cell, side), chest.block, facing) === 'single';
  return pairsToward(rightOf(facing)) ? 'left' : pairsToward(leftOf(facing)) ? 'right' : 'single';
}

/** A jigsaw stands out from the face, and a crafter faces the player. Each names its front and then its top. */
function frontAndTop({ block }: BlockState, { face, looking, gazing }: Placing): string {
  const front = block.placement === 'outward' ? face : gazing ^ 1;
  const top = isSide(front) ? Face.up : front === Face.up ? looking : looking ^ 1;
  return `${FACE_NAMES[front]}_${FACE_NAMES[top]}`;
}

export function orientation(world: BlockSource, state: BlockState, placing: Placing): Properties {
  const { cell, face, looking } = placing;
  const { block, properties } = state;
  const away = FACE_NAMES[looking];
  switch (block.form) {
    case 'slab':
      return { type: halfAimedAt(placing) };
    case 'stairs':
      return { facing: away, half: halfAimedAt(placing) };
    case 'gate':
      return { facing: away };
    case 'door':
      return { facing: away, hinge: hingeOf(world, placing) };
    case 'trapdoor':
      return { facing: FACE_NAMES[isSide(face) ? face : looking ^ 1], half: halfAimedAt(placing) };
  }
  if (properties.rotation) return rotationFor(world, state, placing);
  const facing = facingFor(state, placing);
  return {
    facing: FACE_NAMES[facing],
    // A portal, which cannot lie flat, stands across the player's way.
    axis: 'xyz'[(properties.axis === 'x' ? rightOf(looking) : face) >> 1],
    type: properties.type === 'single' ? chestType(world, cell, state, facing) : properties.type,
    orientation: frontAndTop(state, placing),
    vertical_direction: face === Face.down ? 'down' : 'up',
    // Or else leaves would wither and scaffolding fall, once exported to Minecraft.
    persistent: 'true',
    distance: '0',
  };
}
