// Rails, chains and campfires, of every kind.
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { crossed, cut, piece, when, whileLit } from '../devices/pieces';
import { fromNorth, fromSouth } from '../devices/turning';

export const BOARD: Box = [0, 0, 0, 16, 2, 16];

export const LAID = { layer: 'cutout', collision: [], support: 'floor' } satisfies Partial<BlockDefinition>;

/** In the order of their turns. */
const BENDS = ['south_east', 'south_west', 'north_west', 'north_east'];

function track(texture: string, shape: string): Model {
  if (shape.startsWith('ascending_')) {
    const slope = piece([0, 9, 0, 16, 9, 16], { up: texture });
    return {
      elements: [{ ...slope, rotation: { origin: [8, 9, 8], axis: 'x', degrees: 45, rescales: true } }],
      shape: [[0, 0, 0, 16, 8, 16]],
      ...fromNorth(shape.slice('ascending_'.length)),
    };
  }
  const bend = BENDS.indexOf(shape);
  return {
    elements: [piece([0, 1, 0, 16, 1, 16], { up: bend < 0 ? texture : 'rail_corner' })],
    shape: [BOARD],
    turnsY: bend < 0 ? Number(shape === 'east_west') : bend,
    flatLit: true,
  };
}

export function rail(name: string): BlockDefinition {
  return {
    ...LAID,
    name,
    model: ({ shape, powered }) => track(name + when(powered, '_on'), shape),
    placement: 'rail',
    sound: 'metal',
  };
}

export function chainOf(texture: string): Omit<BlockDefinition, 'name'> {
  const elements = crossed([8, 0, 8], [3, 16], cut(texture, 0, 0, 3, 16), cut(texture, 3, 0, 6, 16));
  const shape: Box[] = [[6.5, 0, 6.5, 9.5, 16, 9.5]];
  return {
    model: ({ axis }) => ({ elements, shape, turnsX: Number(axis !== 'y'), turnsY: Number(axis === 'x') }),
    sound: 'metal',
    layer: 'cutout',
  };
}

/** A log that lies east to west. Its underside and flanks are `charred`. */
function log(low: number, north: number, charred: string): ModelElement {
  const end = cut('campfire_log', 0, 4, 4, 8);
  return piece([0, low, north, 16, low + 4, north + 4], {
    all: cut(charred, 0, 0, 16, 4),
    up: cut('campfire_log', 0, 0, 16, 4),
    west: end,
    east: end,
  });
}

export function campfire(name: string, light: readonly [number, number, number]): BlockDefinition {
  const [cold, burning] = ['campfire_log', `${name}_log_lit`].map((charred) => [
    ...[1, 11].flatMap((north) => [{ ...log(0, north, charred), turnsY: 1 }, log(3, north, charred)]),
    piece([5, 0, 0, 11, 1, 16], {
      north: cut('campfire_log', 0, 15, 6, 16),
      south: cut('campfire_log', 10, 15, 16, 16),
      up: { ...cut(charred, 0, 8, 16, 14), turns: 1 },
      down: { ...cut('campfire_log', 0, 8, 16, 14), turns: 1 },
    }),
  ]);
  burning.push(...crossed([8, 1, 8], [20, 16], { ...cut(`${name}_fire`, 0, 0, 16, 16), layer: 'cutout' }));
  const shape: Box[] = [[0, 0, 0, 16, 7, 16]];
  return {
    name,
    model: ({ lit, facing }) => ({ elements: lit === 'true' ? burning : cold, shape, ...fromSouth(facing) }),
    // Its outline covers the floor, but its logs do not.
    layer: 'cutout',
    emission: whileLit(light),
    placement: 'away',
    sound: 'wood',
  };
}
