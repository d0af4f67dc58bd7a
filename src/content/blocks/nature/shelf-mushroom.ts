// Drawn facing south, on a wall to its north.
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { ModelElement } from '../../../engine/blocks/model';
import { patch, solid, turned, turnsOf } from '../furnishings/parts';

function ledge(texture: string, width: number, bottom: number, height: number, depth: number): ModelElement {
  return solid([8 - width / 2, bottom, 0, 8 + width / 2, bottom + height, depth], {
    top: patch(texture, 0, 0, width, depth),
    front: patch(texture, 0, 10, width, height),
    side: patch(texture, 0, 13, depth, height),
    bottom: patch(`${texture}_gills`, 0, 0, width, depth),
  });
}

/** By age: its cap, and the stump beneath that. */
export const SHELF_MUSHROOM_PARTS = [
  [ledge('small_shelf_mushroom_cap', 10, 9, 2, 7), ledge('small_shelf_mushroom_stump', 6, 8, 1, 4)],
  [ledge('large_shelf_mushroom_cap', 14, 8, 3, 10), ledge('large_shelf_mushroom_stump', 8, 6, 2, 6)],
];

export const SHELF_MUSHROOM: BlockDefinition = {
  name: 'shelf_mushroom',
  support: 'wall',
  model: (properties) => {
    const parts = SHELF_MUSHROOM_PARTS[Number(properties.age)];
    return turned(
      turnsOf(properties),
      parts,
      parts.map(({ box }) => box),
    );
  },
  shownAs: { age: '1', facing: 'south' },
};
