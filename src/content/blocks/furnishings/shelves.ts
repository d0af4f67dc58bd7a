import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import { memoize } from '../../../core/memoize';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { FACING_SOUTH, patch, solid, turned, turnsOf, without, WOODS } from './parts';

const SHELF_BACK: Box = [0, 0, 0, 16, 16, 3];
const SHELF_LIPS: Box[] = [
  [0, 0, 3, 16, 4, 5],
  [0, 12, 3, 16, 16, 5],
];

/** Power takes the dividers away, and joins the shelf to those beside it. */
function shelf(name: string, properties: Properties): Model {
  const [front, back] = [{ texture: `${name}_front` }, { texture: `${name}_back` }];
  const recess = properties.powered === 'true' ? { texture: `${name}_${properties.side_chain}` } : front;
  const elements: ModelElement[] = [
    without(solid(SHELF_BACK, { front: back }), 'south'),
    { box: [0, 4, 3, 16, 12, 3], faces: { south: recess } },
    ...SHELF_LIPS.map((box) =>
      without(solid(box, { front, side: back, top: patch(back.texture, 0, 7, 16, 2) }), 'north'),
    ),
  ];
  return turned(turnsOf(properties), elements, [SHELF_BACK, ...SHELF_LIPS]);
}

export const SHELVES = WOODS.map((wood): BlockDefinition => ({
  name: `${wood}_shelf`,
  model: (properties) => shelf(`${wood}_shelf`, properties),
  shownAs: FACING_SOUTH,
}));

const SLOTS = [0, 1, 2, 3, 4, 5];
const SLOT_EDGES = [0, 6, 11, 16];
const CASE = solid([0, 0, 0, 16, 16, 16], {
  front: { texture: 'chiseled_bookshelf_side' },
  top: { texture: 'chiseled_bookshelf_top' },
});

/** From each slot's look, in reading order and parted by spaces. */
const bookcase = memoize((contents: string): ModelElement[] => [
  without(CASE, 'south'),
  ...contents.split(' ').map((look, slot): ModelElement => {
    const low = slot < 3 ? 8 : 0;
    const box: Box = [SLOT_EDGES[slot % 3], low, 16, SLOT_EDGES[(slot % 3) + 1], low + 8, 16];
    return { box, faces: { south: { texture: `chiseled_bookshelf_${look}` } } };
  }),
]);

export const CHISELED_BOOKSHELF: BlockDefinition = {
  name: 'chiseled_bookshelf',
  model: (properties) => {
    const looks = SLOTS.map((slot) => (properties[`slot_${slot}_occupied`] === 'true' ? 'occupied' : 'empty'));
    return turned(turnsOf(properties), bookcase(looks.join(' ')), [CASE.box]);
  },
  shownAs: FACING_SOUTH,
};
