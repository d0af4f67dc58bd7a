import { tabulate } from '../blocks/state-tables';
import { AIR, STATES } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import type { BlockSource } from '../world/world';
import { hasTag } from '../blocks/definition';

const IS_CLIMBED = tabulate(Uint8Array, ({ block }) => hasTag(block, 'climbable'));
const IS_SCAFFOLDING = tabulate(Uint8Array, ({ block }) => hasTag(block, 'scaffold'));

/** Feet that rest on a deck may be a rounding error below it. */
const FOOTING_TOLERANCE = 1e-5;

/** Whether the feet are at a ladder, a vine or scaffolding, or at an open trapdoor that carries a ladder on. */
export function isOnLadder(world: BlockSource, feet: Vec3): boolean {
  const [x, y, z] = feet.map(Math.floor);
  const here = STATES[world.getBlock(x, y, z)];
  if (here?.block.form !== 'trapdoor') return IS_CLIMBED[here?.id] === 1;
  const below = STATES[world.getBlock(x, y - 1, z)];
  return (
    here.properties.open === 'true' &&
    below.block.form === 'ladder' &&
    below.properties.facing === here.properties.facing
  );
}

/** Sneaking holds on to a ladder, but goes down through scaffolding. */
export function canHoldOn(world: BlockSource, [x, y, z]: Vec3): boolean {
  return !IS_SCAFFOLDING[world.getBlock(Math.floor(x), Math.floor(y), Math.floor(z))];
}

/** The world as a body collides with it. Scaffolding bears only feet that are above it, and none that sneak. */
export function solidTo(world: BlockSource, body: { feet: Vec3; sneaking: boolean }): BlockSource {
  return {
    getBlock(x, y, z): number {
      const state = world.getBlock(x, y, z);
      return IS_SCAFFOLDING[state] && (body.sneaking || body.feet[1] < y + 1 - FOOTING_TOLERANCE) ? AIR : state;
    },
  };
}
