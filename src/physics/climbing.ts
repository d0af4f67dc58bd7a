import { STATES } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';
import type { BlockSource } from '../world/world';

/** Whether the feet are at a ladder, or at an open trapdoor that carries on from the top of one. */
export function isOnLadder(world: BlockSource, feet: Vec3): boolean {
  const [x, y, z] = feet.map(Math.floor);
  const here = STATES[world.getBlock(x, y, z)];
  if (here?.block.form !== 'trapdoor') return here?.block.form === 'ladder';
  const below = STATES[world.getBlock(x, y - 1, z)];
  return (
    here.properties.open === 'true' &&
    below.block.form === 'ladder' &&
    below.properties.facing === here.properties.facing
  );
}
