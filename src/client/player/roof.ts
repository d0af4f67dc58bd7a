import type { Vec3 } from '../../core/coordinates';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { AIR } from '../../engine/blocks/states';
import type { World } from '../../engine/world/world';

/** Rain is as loud under a tree as beside it, so leaves do not count. */
export function blocksOver(world: World, [x, y, z]: Vec3): number {
  let count = 0;
  for (let above = Math.max(Math.ceil(y), world.minY); above <= world.maxY; above++) {
    const baked = BAKED_STATES[Math.max(world.getBlock(Math.floor(x), above, Math.floor(z)), AIR)];
    if (baked.collision.length > 0 && baked.model.sway !== 'leaves') count++;
  }
  return count;
}
