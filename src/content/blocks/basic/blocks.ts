import type { BlockDefinition } from '../../../engine/blocks/definition';
import { cube } from '../shapes/basic';
import { BUILDING } from './building';
import { GROUND } from './ground';
import { LIGHTS } from './lights';
import { PLANTS } from './plants';
import { BARRIERS, OPENINGS, STEPS } from './shaped';
import { TREES } from './trees';

const AIR: BlockDefinition = { name: 'air', model: { elements: [] }, replaceable: true, item: null };

/** What a block that Sunhewn does not know is drawn as. */
export const STAND_IN: BlockDefinition = { name: 'sunhewn:unknown', model: cube('stand_in'), item: null };

/** The floor under a schematic. The renderer gives it its colour, and carries it on to the horizon. */
export const SHOWROOM_FLOOR: BlockDefinition = {
  name: 'sunhewn:stage',
  model: cube('stand_in'),
  item: null,
  unbreakable: true,
};

/** As the inventory shows them. `loadAllBlocks` adds to these. */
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

/** The blocks that a new world needs. Air comes first, so that its state is 0 and a new array is empty space. */
export const BLOCKS: readonly BlockDefinition[] = [AIR, SHOWROOM_FLOOR, STAND_IN, ...Object.values(CATEGORIES).flat()];
