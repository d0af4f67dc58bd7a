import type { BlockDefinition } from '../definition';
import { BUILDING } from './building';
import { GROUND } from './ground';
import { LIGHTS } from './lights';
import { PLANTS } from './plants';
import { TREES } from './trees';

const AIR: BlockDefinition = { name: 'air', model: { elements: [] }, replaceable: true, item: null };

/** Every block. Air comes first, so that its state is 0 and a new array is empty space. */
export const BLOCKS: readonly BlockDefinition[] = [AIR, ...GROUND, ...TREES, ...PLANTS, ...LIGHTS, ...BUILDING];
