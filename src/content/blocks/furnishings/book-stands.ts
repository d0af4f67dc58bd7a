import type { Vec3 } from '../../../core/coordinates';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { FACING_SOUTH, patch, shifted, solid, tilted, turnedFromNorth, without } from './parts';

const SPINE: Vec3 = [0, 0, 0];

/** It lies on its spine at the origin, to be read from the south, with each cover raised by `degrees`. */
function openBook(degrees: number): ModelElement[] {
  const [cover, page] = [patch('open_book', 0, 0, 6, 10), patch('open_book', 7, 0, 5, 8)];
  const [coverEdge, pageEdge] = [patch('open_book', 0, 0, 6, 1), patch('open_book', 7, 0, 5, 1)];
  const eastHalf = [
    solid([0, 0, -5, 6, 0.4, 5], { front: coverEdge, top: cover }),
    without(solid([0, 0.4, -4, 5, 1.3, 4], { front: pageEdge, top: page }), 'down'),
  ].map((element) => tilted(element, 'z', degrees, SPINE));
  return [...eastHalf, ...eastHalf.map((element) => tilted(element, 'y', 180, SPINE))];
}

const LECTERN_BASE: Box = [0, 0, 0, 16, 2, 16];
const LECTERN_COLLISION: Box[] = [LECTERN_BASE, [4, 2, 4, 12, 14, 12]];
/** Three steps stand for the slope of the desk. */
const LECTERN_SHAPE: Box[] = [
  ...LECTERN_COLLISION,
  ...[0, 1, 2].map((step): Box => [0, 10 + step * 2, 1 + step * 4.3, 16, 14 + step * 2, 5.3 + step * 4.3]),
];

/** It is read from the north. */
function lectern(properties: Properties): Model {
  const base = solid(LECTERN_BASE, {
    front: patch('lectern_base', 0, 6, 16, 2),
    back: { texture: 'lectern_base' },
    top: { texture: 'lectern_base', turns: 2 },
    bottom: { texture: 'oak_planks' },
  });
  const post = solid([4, 2, 4, 12, 15, 12], {
    front: patch('lectern_front', 8, 3, 8, 13),
    back: patch('lectern_front', 0, 0, 8, 13),
    side: { ...patch('lectern_sides', 2, 8, 13, 8), turns: 1 },
  });
  // Its sides' texels lie across the tile, so their mirror image is upside down there.
  post.faces.east = { ...patch('lectern_sides', 2, 16, 13, -8), turns: 1 };
  // Narrow enough to stay clear of the walls on either side.
  const desk = solid([0.05, 12, 3, 15.95, 16, 16], {
    front: patch('lectern_sides', 0, 4, 16, 4),
    back: patch('lectern_sides', 0, 0, 16, 4),
    side: patch('lectern_sides', 0, 4, 13, 4),
    top: { ...patch('lectern_top', 0, 1, 16, 13), turns: 2 },
    bottom: { texture: 'oak_planks' },
  });
  const book = properties.has_book === 'true' ? shifted(openBook(5), [8, 16, 9.5]) : [];
  const sloping = [desk, ...book].map((element) => tilted(element, 'x', -22.5, [8, 8, 8]));
  return turnedFromNorth(properties, [base, without(post, 'up', 'down'), ...sloping], LECTERN_SHAPE);
}

function enchantingTable(): Model {
  const [front, top, bottom] = ['side', 'top', 'bottom'].map((face) => ({ texture: `enchanting_table_${face}` }));
  const table = solid([0, 0, 0, 16, 12, 16], { front, top, bottom });
  const book = openBook(18).map((element) => tilted(element, 'x', 22, SPINE));
  return { elements: [table, ...shifted(book, [8, 14.5, 8])], shape: [table.box] };
}

export const BOOK_STANDS: BlockDefinition[] = [
  {
    name: 'lectern',
    sound: 'wood',
    joinsWire: 'any',
    model: lectern,
    collision: LECTERN_COLLISION,
    shownAs: FACING_SOUTH,
  },
  { name: 'enchanting_table', model: enchantingTable, emission: [6, 5, 7] },
];
