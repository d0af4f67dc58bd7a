// How a rail joins others. As in Minecraft it does so only as it is laid, so a track never shifts by itself.
import { leftOf, rightOf, SIDES } from '../blocks/sides';
import { STATES, withProperty } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES } from '../../core/faces';
import type { BlockEdit, BlockSource } from '../world/world';
import { beside } from './neighbours';

/** The way to another rail, which may be a block higher or lower. */
interface Link {
  side: number;
  rise: number;
}

export function isRail(state: number): boolean {
  return STATES[state]?.block.placement === 'rail';
}

function exitsOf(state: number): number[] {
  const sides = SIDES.filter((side) => STATES[state].properties.shape.includes(FACE_NAMES[side]));
  return sides.length === 1 ? [sides[0], sides[0] ^ 1] : sides;
}

function railToward(world: BlockSource, cell: Vec3, side: number): (BlockEdit & Link) | undefined {
  const [x, y, z] = beside(cell, side);
  return [0, 1, -1]
    .map((rise) => ({ side, rise, position: [x, y + rise, z] as Vec3, state: world.getBlock(x, y + rise, z) }))
    .find(({ state }) => isRail(state));
}

/** The rail in the shape that makes one or two links, or null if it has none that does. */
function shapedFor(state: number, links: Link[]): number | null {
  const names = links.map(({ side }) => FACE_NAMES[side]);
  const [climb, secondClimb] = links.filter(({ rise }) => rise > 0);
  const isAlongZ = links.map(({ side }) => side >> 1 === Face.north >> 1);
  const isBend = isAlongZ.includes(true) && isAlongZ.includes(false);
  if (links.length > 2 || secondClimb || (isBend && climb)) return null;
  const straight = climb ? `ascending_${FACE_NAMES[climb.side]}` : isAlongZ[0] ? 'north_south' : 'east_west';
  const shape = isBend ? (isAlongZ[0] ? names : names.reverse()).join('_') : straight;
  return STATES[state].block.properties?.shape.includes(shape) ? withProperty(state, 'shape', shape) : null;
}

/** The edits that lay a rail, turning up to two loose ends to meet it. With none near, it runs the player's way. */
export function layRail(world: BlockSource, cell: Vec3, rail: number, looking: number): BlockEdit[] {
  const edits: BlockEdit[] = [];
  const links: Link[] = [];
  let laid = shapedFor(rail, [{ side: looking, rise: 0 }]) ?? rail;
  for (const side of [looking ^ 1, looking, leftOf(looking), rightOf(looking)]) {
    const other = railToward(world, cell, side);
    if (!other) continue;
    const kept = exitsOf(other.state).flatMap((exit) => {
      const onward = railToward(world, other.position, exit);
      return onward && exitsOf(onward.state).includes(exit ^ 1) ? onward : [];
    });
    const theirs = shapedFor(other.state, [...kept, { side: side ^ 1, rise: -other.rise }]);
    const mine = shapedFor(rail, [...links, other]);
    if (theirs === null || mine === null) continue;
    links.push(other);
    laid = mine;
    if (theirs !== other.state) edits.push({ position: other.position, state: theirs });
  }
  return [...edits, { position: cell, state: laid }];
}
