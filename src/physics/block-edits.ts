// What a player's click does to the world.
import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import type { Box } from '../blocks/model';
import { COVERED_FACES, FLUID, IS_FLUID_BLOCK } from '../blocks/state-tables';
import { AIR, findState, STATES } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';
import { Face, FACE_NAMES, FACE_NORMALS } from '../core/faces';
import { type BlockEdit, UNLOADED, type World } from '../world/world';
import { overlaps, shifted } from './collision';
import type { RayHit } from './raycast';

const WATER = findState('water');
const WALLS = [Face.west, Face.east, Face.north, Face.south];

function beside([x, y, z]: Vec3, face: number): Vec3 {
  const step = FACE_NORMALS[face];
  return [x + step[0], y + step[1], z + step[2]];
}

function isReplaceable(world: World, cell: Vec3): boolean {
  const state = world.getBlock(...cell);
  return (
    state !== UNLOADED && cell[1] >= world.minY && cell[1] <= world.maxY && STATES[state].block.replaceable === true
  );
}

/** Whether the neighbour toward `face` turns a whole face to this cell. */
function hasSupport(world: World, cell: Vec3, face: number): boolean {
  const state = world.getBlock(...beside(cell, face));
  if (state === UNLOADED) return false;
  const fillsCell = BAKED_STATES[state].collision.some((box) =>
    box.every((value, index) => value === Number(index > 2)),
  );
  return fillsCell || ((COVERED_FACES[state] >> (face ^ 1)) & 1) === 1;
}

/** The upper or lower half that goes when the two-block plant at `cell` does. */
function otherHalf(world: World, cell: Vec3): BlockEdit[] {
  const { block, properties } = STATES[world.getBlock(...cell)];
  if (!properties.half) return [];
  const position = beside(cell, properties.half === 'lower' ? Face.up : Face.down);
  return STATES[world.getBlock(...position)].block === block ? [{ position, state: AIR }] : [];
}

export function breakBlock(world: World, { cell, state }: RayHit): BlockEdit[] {
  if (STATES[state].block.unbreakable) return [];
  return [{ position: cell, state: FLUID[state] === Fluid.water ? WATER : AIR }, ...otherHalf(world, cell)];
}

/** The state that a block takes when it is put against `face`, or null if nothing would hold it. */
function stateToPlace(world: World, name: string, cell: Vec3, face: number): number | null {
  const { block } = STATES[findState(name)];
  const known = block.properties ?? {};
  const onFloor = hasSupport(world, cell, Face.down);
  const wall = [face ^ 1, ...(onFloor ? [] : WALLS)].find((side) => side >> 1 !== 1 && hasSupport(world, cell, side));
  if (block.wallVariant && wall !== undefined) return findState(block.wallVariant, { facing: FACE_NAMES[wall ^ 1] });
  if (block.needsFloor && !onFloor) return null;

  const wanted = {
    axis: 'xyz'[face >> 1],
    hanging: String(face === Face.down),
    persistent: 'true',
    waterlogged: String(FLUID[world.getBlock(...cell)] === Fluid.water),
  };
  return findState(name, Object.fromEntries(Object.entries(wanted).filter(([key]) => key in known)));
}

/** The edits that place a block where the ray hit. None if it does not fit there, or would be inside `player`. */
export function placeBlock(world: World, hit: RayHit, name: string, player: Box): BlockEdit[] {
  const replacesHit = isReplaceable(world, hit.cell) && STATES[hit.state].block.name !== name;
  const cell = replacesHit ? hit.cell : beside(hit.cell, hit.face);
  if (!isReplaceable(world, cell)) return [];
  const state = stateToPlace(world, name, cell, replacesHit ? Face.up : hit.face);
  if (state === null) return [];

  const { collision } = BAKED_STATES[state];
  if (collision.some((box) => overlaps(shifted(box, ...cell), player))) return [];
  // A torch or a flower would hold a pocket of air under water, and seagrass a cube of water on land.
  if (collision.length === 0 && !IS_FLUID_BLOCK[state] && FLUID[state] !== FLUID[world.getBlock(...cell)]) return [];

  const edits = [...otherHalf(world, cell), { position: cell, state }];
  if (!STATES[state].properties.half) return edits;
  const above = beside(cell, Face.up);
  return isReplaceable(world, above) ? [...edits, { position: above, state: findState(name, { half: 'upper' }) }] : [];
}

/** The block that a player would hold to place this state, if there is one. */
export function itemFor(state: number): string | null {
  const { item, name } = STATES[state].block;
  return item === undefined ? name : item;
}
