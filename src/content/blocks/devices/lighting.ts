// Lights, and the chains, rods and cakes that go with them.
import { campfire, chainOf } from '../mines/fittings';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { lantern, torch, wallTorch } from '../shapes/small-things';
import type { Family } from '../family';
import { crossed, cut, DARK, firelight, piece, when, whileLit } from './pieces';
import { fromUp } from './turning';
import { DYES } from '../dyes';

const SOUL_LIGHT = [3, 8, 10] as const;

/** A block in each of copper's four ages, bare and waxed. Wax does not show. */
function inEachAge(stem: string, define: (texture: string) => Omit<BlockDefinition, 'name'>): BlockDefinition[] {
  const bare = ['', 'exposed_', 'weathered_', 'oxidized_'].map((age) => ({ ...define(age + stem), name: age + stem }));
  return [...bare, ...bare.map((block) => ({ ...block, name: `waxed_${block.name}` }))];
}

function lanternOf(texture: string, emission: BlockDefinition['emission']): Omit<BlockDefinition, 'name'> {
  return {
    model: ({ hanging }) => lantern(texture, hanging === 'true'),
    layer: 'cutout',
    support: 'point',
    emission,
    sound: 'metal',
  };
}

const ROD_SHAPE: Box[] = [[6, 0, 6, 10, 16, 10]];

const END_ROD = [
  piece([6, 0, 6, 10, 1, 10], { all: cut('end_rod', 2, 2, 6, 6), sides: cut('end_rod', 2, 6, 6, 7) }),
  piece([7, 1, 7, 9, 16, 9], { up: cut('end_rod', 2, 0, 4, 2), sides: cut('end_rod', 0, 0, 2, 15) }),
];

function lightningRod(texture: string, facing: string): Model {
  const elements = [
    piece([6, 12, 6, 10, 16, 10], { all: cut(texture, 0, 0, 4, 4) }),
    piece([7, 0, 7, 9, 12, 9], { sides: cut(texture, 0, 4, 2, 16), down: cut(texture, 0, 4, 2, 6) }),
  ];
  return { elements, shape: ROD_SHAPE, ...fromUp(facing) };
}

/** The middle and the height of each candle, in groups of one to four. */
const CANDLE_GROUPS = [
  [[8, 8, 6]],
  [
    [6, 8, 5],
    [10, 7, 6],
  ],
  [
    [8, 10, 3],
    [6, 8, 5],
    [9, 7, 6],
  ],
  [
    [7, 9, 3],
    [10, 9, 5],
    [6, 6, 5],
    [9, 6, 6],
  ],
];

const CANDLE_SHAPES: Box[] = [
  [7, 0, 7, 9, 6, 9],
  [5, 0, 6, 11, 6, 9],
  [5, 0, 6, 10, 6, 11],
  [5, 0, 5, 11, 6, 10],
];

function candle(name: string, lit: string, low: number, [x, z, height]: number[]): ModelElement[] {
  const texture = name + when(lit, '_lit');
  const top = low + height;
  return [
    piece([x - 1, low, z - 1, x + 1, top, z + 1], {
      sides: cut(texture, 0, 8, 2, 8 + height),
      up: cut(texture, 0, 6, 2, 8),
      down: cut(texture, 0, 14, 2, 16),
    }),
    // Minecraft's flame is a particle, so packs have no texture for it.
    ...(lit === 'true'
      ? crossed([x, top, z], [4, 4], cut('candle_flame', 4, 8, 12, 16))
      : crossed([x, top, z], [1, 1], cut(texture, 0, 5, 1, 6))),
  ];
}

function cake(bites: number): ModelElement {
  const skin = { sides: 'cake_side', up: 'cake_top', down: 'cake_bottom', west: bites ? 'cake_inner' : 'cake_side' };
  return piece([1 + bites * 2, 0, 1, 15, 8, 15], skin);
}

function candlesOf(name: string): BlockDefinition {
  return {
    name,
    model: ({ candles, lit }) => ({
      elements: CANDLE_GROUPS[Number(candles) - 1].flatMap((place) => candle(name, lit, 0, place)),
      shape: [CANDLE_SHAPES[Number(candles) - 1]],
      flatLit: true,
    }),
    layer: 'cutout',
    emission: ({ candles, lit }) => (lit === 'true' ? firelight(Number(candles) * 3) : DARK),
    shownAs: { lit: 'true' },
    sound: 'wool',
  };
}

function candleCake(name: string): BlockDefinition {
  return {
    name: `${name}_cake`,
    model: ({ lit }) => {
      const elements = [cake(0), ...candle(name, lit, 8, CANDLE_GROUPS[0][0])];
      return { elements, shape: [elements[0].box, elements[1].box] };
    },
    layer: 'cutout',
    emission: whileLit(firelight(3)),
    sound: 'wool',
  };
}

const CANDLES = ['candle', ...DYES.map((dye) => `${dye}_candle`)];
const COPPER_TORCH = {
  layer: 'cutout',
  collision: [],
  emission: [11, 14, 10],
  sound: 'wood',
} satisfies Partial<BlockDefinition>;

export const LIGHTING: Family = {
  Lights: [
    {
      ...COPPER_TORCH,
      name: 'copper_torch',
      model: torch('copper_torch'),
      support: 'point',
      wallVariant: 'copper_wall_torch',
    },
    {
      ...COPPER_TORCH,
      name: 'copper_wall_torch',
      model: ({ facing }) => wallTorch('copper_torch', facing),
      support: 'wall',
      item: 'copper_torch',
    },
    { ...lanternOf('soul_lantern', SOUL_LIGHT), name: 'soul_lantern' },
    ...inEachAge('copper_lantern', (texture) => lanternOf(texture, [12, 15, 11])),
    {
      name: 'end_rod',
      sound: 'glass',
      model: ({ facing }) => ({ elements: END_ROD, shape: ROD_SHAPE, ...fromUp(facing) }),
      emission: [13, 13, 14],
    },
    campfire('soul_campfire', SOUL_LIGHT),
    ...CANDLES.map(candlesOf),
  ],
  Fences: inEachAge('copper_chain', chainOf),
  Redstone: inEachAge('lightning_rod', (texture) => ({
    model: ({ facing, powered }) => lightningRod(powered === 'true' ? 'lightning_rod_on' : texture, facing),
    sound: 'metal',
    joinsWire: 'any',
  })),
  Furniture: [
    { name: 'cake', sound: 'wool', model: ({ bites }) => ({ elements: [cake(Number(bites))] }) },
    ...CANDLES.map(candleCake),
  ],
};
