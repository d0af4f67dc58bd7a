import { type BlockDefinition, type Link, numbers } from '../../../engine/blocks/definition';
import type { Box, TintName } from '../../../engine/blocks/model';
import { cactus, floatingPad } from '../shapes/small-things';
import { cross } from '../../../engine/blocks/shapes';
import { blocksOf } from '../family';

const FLOWERS = ['poppy', 'dandelion', 'cornflower', 'oxeye_daisy', 'blue_orchid', 'allium', 'lily_of_the_valley'];
const FLOWER_SHAPE: Box = [4, 0, 4, 12, 11, 12];
const STALK_SHAPE: Box = [2, 0, 2, 14, 16, 14];

const KELP: Link = { kind: 'shoot', grows: 'up', tip: 'kelp', stem: 'kelp_plant' };

const PLANT = { layer: 'cutout', collision: [], support: 'floor', sound: 'grass' } satisfies Partial<BlockDefinition>;

function weed(name: string, tint?: TintName): BlockDefinition {
  return { ...PLANT, name, model: cross(name, tint), replaceable: true, tags: tint ? ['grass'] : [] };
}

function tallWeed(name: string): BlockDefinition {
  return {
    ...PLANT,
    name,
    properties: { half: ['lower', 'upper'] },
    model: ({ half }) => ({
      ...cross(`${name}_${half === 'upper' ? 'top' : 'bottom'}`, 'grass', STALK_SHAPE),
      heightAboveRoot: half === 'upper' ? 1 : 0,
    }),
    replaceable: true,
    tags: ['grass'],
  };
}

/** Stacks to any height, so it stands still: its blocks could not bend as one. */
function stalk(name: string, tint?: TintName): BlockDefinition {
  return { ...PLANT, name, model: { ...cross(name, tint, STALK_SHAPE), sway: 'none' }, support: 'stem' };
}

const PLANTS: BlockDefinition[] = [
  weed('short_grass', 'grass'),
  weed('fern', 'grass'),
  tallWeed('tall_grass'),
  tallWeed('large_fern'),
  weed('dead_bush'),
  ...FLOWERS.map((name): BlockDefinition => ({
    ...PLANT,
    name,
    tags: ['flower'],
    model: cross(name, 'none', FLOWER_SHAPE),
  })),
  ...['brown_mushroom', 'red_mushroom'].map((name): BlockDefinition => ({
    ...PLANT,
    name,
    model: { ...cross(name, 'none', [5, 0, 5, 11, 7, 11]), sway: 'none' },
  })),
  { ...stalk('sugar_cane', 'grass'), tags: ['holds_back_fluid'], properties: { age: numbers(0, 15) } },
  {
    name: 'cactus',
    sound: 'wool',
    tags: ['above_ground'],
    properties: { age: numbers(0, 15) },
    model: cactus(),
    layer: 'cutout',
    support: 'stem',
    joinsOwnKind: true,
  },
  { name: 'lily_pad', sound: 'grass', model: floatingPad('lily_pad', '#208030'), layer: 'cutout', support: 'water' },
  { ...weed('seagrass'), fluid: 'water' },
  { ...stalk('kelp'), link: KELP, properties: { age: numbers(0, 25) }, fluid: 'water' },
  { ...stalk('kelp_plant'), link: KELP, fluid: 'water', item: 'kelp' },
];

export const BLOCKS = blocksOf({ Plants: PLANTS });
