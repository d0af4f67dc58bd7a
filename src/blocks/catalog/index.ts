import type { BlockDefinition } from '../definition';
import { BUILDING } from './building';
import { GROUND } from './ground';
import { LIGHTS } from './lights';
import { PLANTS } from './plants';
import { BARRIERS, OPENINGS, STEPS } from './shaped';
import { TREES } from './trees';

const AIR: BlockDefinition = { name: 'air', model: { elements: [] }, replaceable: true, item: null };

/** As the inventory shows them. */
export const CATEGORIES: Record<string, BlockDefinition[]> = {
  Ground: GROUND,
  Wood: TREES,
  Building: BUILDING,
  Stairs: STEPS,
  Fences: BARRIERS,
  Openings: OPENINGS,
  Plants: PLANTS,
  Lights: LIGHTS,
};

/** Every block. Air comes first, so that its state is 0 and a new array is empty space. */
export const BLOCKS: readonly BlockDefinition[] = [AIR, ...Object.values(CATEGORIES).flat()];
