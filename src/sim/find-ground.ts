import { BAKED_STATES } from '../engine/blocks/baked-states';
import { type BlockTag, Fluid, hasTag } from '../engine/blocks/definition';
import { FLUID } from '../engine/blocks/state-tables';
import { AIR, STATES } from '../engine/blocks/states';
import type { Vec3 } from '../core/coordinates';
import type { World } from '../engine/world/world';
import type { Column } from '../engine/world/column';

/** Well inside the columns that are loaded round a place. */
const MAX_STEPS_ASIDE = 12;

function isSolid(state: number): boolean {
  return BAKED_STATES[state].collision.length > 0;
}

function isSurface(state: number): boolean {
  return isSolid(state) || FLUID[state] !== Fluid.none;
}

/** The height just above the highest thing to stand or swim on, passing through blocks with that tag. */
function surfaceAt(world: World, x: number, z: number, passes?: BlockTag): number {
  let y = world.maxY;
  for (; y > world.minY; y--) {
    const state = world.getBlock(x, y, z);
    if (isSurface(state) && !(passes && hasTag(STATES[state].block, passes))) break;
  }
  return y + 1;
}

/** Null where a trunk or low leaves leave no room to stand. */
function groundAt(world: World, x: number, z: number): Vec3 | null {
  let y = surfaceAt(world, x, z, 'above_ground');
  const isBlocked = (level: number): boolean => level <= world.maxY && isSolid(world.getBlock(x, level, z));
  while (isBlocked(y) && hasTag(STATES[world.getBlock(x, y, z)].block, 'ground_cover')) y++;
  return isBlocked(y) || isBlocked(y + 1) ? null : [x, y, z];
}

export function isDry(world: World, [x, y, z]: Vec3): boolean {
  return FLUID[world.getBlock(x, y - 1, z)] === Fluid.none;
}

/** The cells for the feet all over a column, wherever there is something to stand or swim on. */
export function standingPlaces(world: World, { x, z, sections }: Column): Vec3[] {
  if (sections.every(({ palette, indices }) => !indices && palette[0] === AIR)) return [];
  const places = Array.from({ length: 256 }, (_, at) => groundAt(world, x * 16 + (at & 15), z * 16 + (at >> 4)));
  return places.filter((feet): feet is Vec3 => !!feet && isSurface(world.getBlock(feet[0], feet[1] - 1, feet[2])));
}

/** The cell for the feet at a place, or on the nearest dry ground that has room. Its neighbouring columns must be loaded. */
export function findGround(world: World, x: number, z: number): Vec3 {
  for (let steps = 0; steps <= MAX_STEPS_ASIDE; steps++) {
    for (let east = -steps; east <= steps; east++) {
      for (const south of new Set([steps - Math.abs(east), Math.abs(east) - steps])) {
        const feet = groundAt(world, x + east, z + south);
        if (feet && (steps === 0 || isDry(world, feet))) return feet;
      }
    }
  }
  return [x, surfaceAt(world, x, z), z];
}
