import type { BlockDefinition } from '../../../engine/blocks/definition';
import { cube } from '../../../engine/blocks/shapes';
import { DYES, GLASSES } from '../dyes';
import { blocksOf, sounding } from '../family';
import { cubeOf, plainCubes, withFaces } from '../shapes/cubes';

const TABLE_FRONT = { texture: 'crafting_table_front' };

const BUILDING: BlockDefinition[] = [
  ...plainCubes('mossy_cobblestone stone_bricks mossy_stone_bricks smooth_stone bricks'),
  ...sounding('metal', plainCubes('iron_block gold_block copper_block diamond_block')),
  cubeOf('terracotta'),
  ...DYES.map((dye) => cubeOf(`${dye}_terracotta`)),
  ...sounding(
    'wool',
    DYES.map((dye) => cubeOf(`${dye}_wool`)),
  ),
  { name: 'quartz_block', model: cube('quartz_block_side', 'quartz_block_top') },
  { name: 'bookshelf', sound: 'wood', model: cube('bookshelf', 'oak_planks') },
  {
    name: 'crafting_table',
    sound: 'wood',
    model: withFaces(cube('crafting_table_side', 'crafting_table_top', 'oak_planks'), {
      north: TABLE_FRONT,
      west: TABLE_FRONT,
    }),
  },
  { name: 'pumpkin', sound: 'wood', model: cube('pumpkin_side', 'pumpkin_top'), shunsJoints: true },
  ...GLASSES.map((name): BlockDefinition => ({
    name,
    model: cube(name),
    layer: 'translucent',
    joinsOwnKind: true,
    sound: 'glass',
  })),
];

export const BLOCKS = blocksOf({ Building: BUILDING });
