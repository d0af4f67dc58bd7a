import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, ModelElement } from '../../../engine/blocks/model';
import { FACING_SOUTH, patch, solid, turned, turnsOf, without } from '../furnishings/parts';

/** Where each type of chest and its latch begin and end, from west to east. */
const SPANS: Record<string, { body: [number, number]; latch: [number, number] }> = {
  single: { body: [1, 15], latch: [7, 9] },
  left: { body: [0, 15], latch: [0, 1] },
  right: { body: [1, 16], latch: [15, 16] },
};

export const CHEST_TYPES = Object.keys(SPANS);

export function chestBody(chest: string, type: string): ModelElement {
  const [west, east] = SPANS[type].body;
  const [front, back, top, bottom] = ['front', 'back', 'top', 'bottom'].map((face) => ({
    texture: `${chest}_${type}_${face}`,
  }));
  return solid([west, 0, 1, east, 14, 15], { front, back, top, bottom, side: { texture: `${chest}_side` } });
}

export function chestLatch(chest: string, type: string): ModelElement {
  const [west, east] = SPANS[type].latch;
  const box: Box = [west, 7, 15, east, 11, 16];
  const [tile, left] = [`${chest}_latch`, Number(type === 'left')];
  const front = patch(tile, left, 0, east - west, 4);
  return without(
    solid(box, { front, side: patch(tile, 0, 0, 1, 4), top: patch(tile, left, 0, east - west, 1) }),
    'north',
  );
}

export function chest(name: string, look = name): BlockDefinition {
  return {
    name,
    model: (properties) => {
      const { type = 'single' } = properties;
      const body = chestBody(look, type);
      return turned(turnsOf(properties), [body, chestLatch(look, type)], [body.box]);
    },
    shownAs: FACING_SOUTH,
    link: { kind: 'chest' },
  };
}
