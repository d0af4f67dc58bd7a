// Where villagers and players work.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { toward } from '../shapes/parts';
import { SIDES } from '../../../engine/blocks/sides';
import type { Family } from '../family';
import { cut, firelight, FRONT_SHOWN, FULL, piece, type Skin, when, whileLit } from './pieces';
import { fromNorth, fromSouth, mounted } from './turning';

/** A cube with a front, which may have a second look for when it is lit. */
function fronted(name: string, bottom: string): BlockDefinition {
  const skin = { sides: `${name}_side`, up: `${name}_top`, down: `${name}_${bottom}` };
  return {
    ...FRONT_SHOWN,
    name,
    model: ({ facing, lit }) => ({
      elements: [piece(FULL, { ...skin, north: `${name}_front${when(lit, '_on')}` })],
      ...fromNorth(facing),
    }),
    emission: whileLit(firelight(13)),
  };
}

function table(name: string, down: string, [north, east, south, west]: string[]): BlockDefinition {
  const sides = Object.entries({ north, east, south, west }).map(([side, look]) => [side, `${name}_${look}`] as const);
  return {
    name,
    sound: 'wood',
    model: { elements: [piece(FULL, { ...Object.fromEntries(sides), up: `${name}_top`, down })] },
  };
}

const TWO_FRONTS = ['front', 'side', 'front', 'side'];

function anvil(name: string): BlockDefinition {
  const elements = [
    piece([2, 0, 2, 14, 4, 14], { all: 'anvil' }),
    piece([4, 4, 3, 12, 5, 13], { all: 'anvil', down: null }),
    piece([6, 5, 4, 10, 10, 12], { sides: 'anvil' }),
    piece([3, 10, 0, 13, 16, 16], { all: 'anvil', up: { texture: `${name}_top`, turns: 2 } }),
  ];
  return {
    name,
    model: ({ facing }) => ({ elements, ...fromSouth(facing) }),
    falls: true,
    placement: 'across',
    sound: 'metal',
    shownAs: { facing: 'east' },
  };
}

const AXLE_END = cut('grindstone_pivot', 0, 0, 6, 6);
const WHEEL_SIDE = cut('grindstone_side', 0, 0, 12, 12);

const GRINDSTONE = [
  piece([4, 4, 2, 12, 16, 14], { all: cut('grindstone_round', 0, 0, 8, 12), west: WHEEL_SIDE, east: WHEEL_SIDE }),
  ...[2, 12].flatMap((x) => [
    piece([x, 0, 6, x + 2, 7, 10], { all: 'dark_oak_log', up: null }),
    piece([x, 7, 5, x + 2, 13, 11], {
      all: cut('grindstone_pivot', 8, 0, 10, 6),
      sides: cut('grindstone_pivot', 6, 0, 8, 6),
      west: AXLE_END,
      east: AXLE_END,
    }),
  ]),
];

const SAW_BENCH: Box = [0, 0, 0, 16, 9, 16];

const STONECUTTER = [
  piece(SAW_BENCH, { sides: 'stonecutter_side', up: 'stonecutter_top', down: 'stonecutter_bottom' }),
  piece([1, 9, 8, 15, 16, 8], { south: { ...cut('stonecutter_saw', 15, 9, 1, 16), layer: 'cutout' } }),
];

/** A rod with three arms, each over a foot. The left of the texture is an arm with a bottle, and the right one without. */
function brewingStand(properties: Properties): Model {
  const feet = [
    [9, 5],
    [1, 1],
    [1, 9],
  ].map(([x, z]) => piece([x, 0, z, x + 6, 2, z + 6], { all: 'brewing_stand_base' }));
  const arms = [0, 135, -135].map((degrees, index): ModelElement => {
    const tip = properties[`has_bottle_${index}`] === 'true' ? 0 : 16;
    return {
      ...piece([8, 0, 8, 16, 16, 8], { south: cut('brewing_stand', 8, 0, tip, 16) }),
      rotation: { origin: [8, 8, 8], axis: 'y', degrees },
    };
  });
  const rod: Box = [7, 0, 7, 9, 14, 9];
  return {
    elements: [piece(rod, { all: 'brewing_stand' }), ...feet, ...arms],
    shape: [[1, 0, 1, 15, 2, 15], rod],
  };
}

const BAMBOO: Skin = { sides: 'scaffolding_side', down: 'scaffolding_bottom' };
const POLES = SIDES.map((side) => piece(toward(side, [0, 0, 0, 2, 16, 2]), BAMBOO));
const DECK: Box = [0, 14, 0, 16, 16, 16];

/** A mat on four rails. */
function deck(top: number): ModelElement[] {
  const rail = cut('scaffolding_side', 2, 0, 14, 2);
  const rails = SIDES.map((_, turnsY) => ({
    ...piece([2, top - 2, 0, 14, top, 2], { north: rail, south: rail, down: BAMBOO.down }),
    turnsY,
  }));
  return [piece([0, top, 0, 16, top, 16], { up: 'scaffolding_top' }), ...rails];
}

function scaffolding(...decks: number[]): Model {
  return { elements: [...POLES, ...decks.flatMap(deck)], shape: [DECK, ...POLES.map(({ box }) => box)] };
}

const [STANDING_SCAFFOLD, HANGING_SCAFFOLD] = [scaffolding(16), scaffolding(16, 2)];

export const STATIONS: Family = {
  Furniture: [
    fronted('furnace', 'top'),
    fronted('blast_furnace', 'top'),
    fronted('smoker', 'bottom'),
    { ...fronted('loom', 'bottom'), sound: 'wood' },
    table('cartography_table', 'dark_oak_planks', ['side3', 'side3', 'side1', 'side2']),
    table('fletching_table', 'birch_planks', TWO_FRONTS),
    table('smithing_table', 'smithing_table_bottom', TWO_FRONTS),
    ...['anvil', 'chipped_anvil', 'damaged_anvil'].map(anvil),
    {
      name: 'grindstone',
      model: (properties) => ({ elements: GRINDSTONE, ...mounted(properties) }),
      shownAs: { face: 'floor' },
    },
    {
      name: 'stonecutter',
      model: ({ facing }) => ({ elements: STONECUTTER, shape: [SAW_BENCH], ...fromNorth(facing) }),
      stopsLightByShape: true,
    },
    { name: 'brewing_stand', model: brewingStand, layer: 'cutout', emission: firelight(1) },
    {
      name: 'scaffolding',
      sound: 'wood',
      tags: ['climbable', 'scaffold'],
      model: ({ bottom }) => (bottom === 'true' ? HANGING_SCAFFOLD : STANDING_SCAFFOLD),
      layer: 'cutout',
      collision: [DECK],
    },
  ],
};
