import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, ModelElement } from '../../../engine/blocks/model';
import { patch, shiftedBox, solid, turned, turnsOf, without } from './parts';
import { FINE_TEXEL } from './signs';
import { DYES } from '../dyes';

const [WEST, EAST] = [8 - 10 * FINE_TEXEL, 8 + 10 * FINE_TEXEL];
const [NEAR, FAR] = [8 - FINE_TEXEL, 8 + FINE_TEXEL];
const POLE_HEIGHT = 42 * FINE_TEXEL;

export const STANDING_CLOTH: Box = [WEST, 4 * FINE_TEXEL, FAR, EAST, 44 * FINE_TEXEL, FAR + FINE_TEXEL];
/** It hangs into the cell below. */
export const WALL_CLOTH = shiftedBox(STANDING_CLOTH, [0, -23.5 * FINE_TEXEL, -7]);

/** Two squares of cloth, and the bar behind their top edge. */
function hanging(dye: string, [, low, back, , high, front]: Box): ModelElement[] {
  const tile = `${dye}_banner_cloth`;
  const skin = { front: patch(tile, 0, 0, 16, 16), side: patch(tile, 0, 0, 1, 16), top: patch(tile, 0, 0, 16, 1) };
  const middle = (low + high) / 2;
  const bar = solid([WEST, high - 2 * FINE_TEXEL, back - 2 * FINE_TEXEL, EAST, high, back], {
    front: patch('banner_pole', 0, 0, 16, 2),
    side: patch('banner_pole', 0, 0, 2, 2),
    top: patch('banner_pole', 0, 0, 16, 2),
  });
  return [
    without(solid([WEST, middle, back, EAST, high, front], skin), 'down'),
    without(solid([WEST, low, back, EAST, middle, front], skin), 'up'),
    without(bar, 'south'),
  ];
}

const POLE = without(
  solid([NEAR, 0, NEAR, FAR, POLE_HEIGHT, FAR], {
    front: { ...patch('banner_pole', 0, 4, 16, 2), turns: 1 },
    top: patch('banner_pole', 0, 0, 2, 2),
  }),
  'up',
);

export const BANNERS = DYES.flatMap((dye): BlockDefinition[] => [
  {
    name: `${dye}_banner`,
    model: (properties) =>
      turned(turnsOf(properties), [...hanging(dye, STANDING_CLOTH), POLE], [[4, 0, 4, 12, 16, 12]]),
    collision: [],
    wallVariant: `${dye}_wall_banner`,
    shownAs: { rotation: '0' },
  },
  {
    name: `${dye}_wall_banner`,
    // The outline stands clear of the wall, which would otherwise count as covered.
    model: (properties) => turned(turnsOf(properties), hanging(dye, WALL_CLOTH), [[1, 0, 0.25, 15, 13.75, 2.5]]),
    collision: [],
    item: `${dye}_banner`,
  },
]);
