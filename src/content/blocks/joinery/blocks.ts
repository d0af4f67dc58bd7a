import { type BlockDefinition, FACINGS, OFF_BY_DEFAULT } from '../../../engine/blocks/definition';
import { ladder } from '../shapes/panels';
import { skin } from '../shapes/parts';
import { barsOf, doorsOf, fenceOf, gateOf, paneOf, slabOf, stairsOf, steps, wallOf } from '../shapes/forms';
import { WOOD_NAMES } from '../trees/blocks';
import { GLASSES } from '../dyes';
import { blocksOf, sounding } from '../family';

const WOODS = WOOD_NAMES.map((wood) => ({ name: wood, textures: skin(`${wood}_planks`) }));

/** These come as slabs, stairs and walls. */
const MASONRY = [
  ...['cobblestone', 'mossy_cobblestone', 'granite', 'diorite', 'andesite', 'tuff'].map((name) => ({
    name,
    textures: skin(name),
  })),
  ...['stone_brick', 'mossy_stone_brick', 'brick'].map((name) => ({ name, textures: skin(`${name}s`) })),
  ...['sandstone', 'red_sandstone'].map((name) => ({ name, textures: skin(name, `${name}_top`, `${name}_bottom`) })),
];

const STEPS: BlockDefinition[] = [
  ...sounding(
    'wood',
    WOOD_NAMES.flatMap((wood) => steps(wood, `${wood}_planks`)),
  ),
  ...[
    { name: 'stone', textures: skin('stone') },
    ...MASONRY,
    { name: 'quartz', textures: skin('quartz_block_side', 'quartz_block_top') },
  ].flatMap(({ name, textures }) => [stairsOf(`${name}_stairs`, textures), slabOf(`${name}_slab`, textures)]),
  slabOf('smooth_stone_slab', skin('smooth_stone_slab_side', 'smooth_stone')),
];

const BARRIERS: BlockDefinition[] = [
  ...WOODS.flatMap(({ name, textures }) =>
    sounding('wood', fenceOf(`${name}_fence`, textures), gateOf(`${name}_fence_gate`, textures)),
  ),
  ...MASONRY.map(({ name, textures }) => wallOf(`${name}_wall`, skin(textures.side))),
  barsOf('iron_bars', skin('iron_bars')),
];

const OPENINGS: BlockDefinition[] = [
  ...WOOD_NAMES.flatMap((wood) => sounding('wood', doorsOf(wood))),
  {
    name: 'ladder',
    sound: 'wood',
    tags: ['climbable'],
    form: 'ladder',
    properties: { facing: FACINGS, waterlogged: OFF_BY_DEFAULT },
    model: ladder,
    layer: 'cutout',
    support: 'wall',
  },
  ...GLASSES.map((glass) => paneOf(`${glass}_pane`, skin(glass, `${glass}_pane_top`))),
];

export const BLOCKS = blocksOf({ Stairs: STEPS, Fences: BARRIERS, Openings: OPENINGS });
