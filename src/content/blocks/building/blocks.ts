import type { BlockDefinition } from '../../../engine/blocks/definition';
import { withFaces } from '../shapes/basic';
import { cube } from '../../../engine/blocks/shapes';
import { DYES, GLASSES } from '../dyes';
import { blocksOf } from '../family';

const PLAIN_CUBES = [
  ...`mossy_cobblestone stone_bricks mossy_stone_bricks smooth_stone bricks iron_block gold_block
    copper_block diamond_block terracotta`.split(/\s+/),
  ...DYES.map((dye) => `${dye}_terracotta`),
  ...DYES.map((dye) => `${dye}_wool`),
];

const TABLE_FRONT = { texture: 'crafting_table_front' };

const BUILDING: BlockDefinition[] = [
  ...PLAIN_CUBES.map((name) => ({ name, model: cube(name) })),
  { name: 'quartz_block', model: cube('quartz_block_side', 'quartz_block_top') },
  { name: 'bookshelf', model: cube('bookshelf', 'oak_planks') },
  {
    name: 'crafting_table',
    model: withFaces(cube('crafting_table_side', 'crafting_table_top', 'oak_planks'), {
      north: TABLE_FRONT,
      west: TABLE_FRONT,
    }),
  },
  { name: 'pumpkin', model: cube('pumpkin_side', 'pumpkin_top'), shunsJoints: true },
  ...GLASSES.map((name): BlockDefinition => ({
    name,
    model: cube(name),
    layer: 'translucent',
    joinsOwnKind: true,
  })),
];

export const BLOCKS = blocksOf({ Building: BUILDING });
