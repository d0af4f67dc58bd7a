import { expect, test } from 'vitest';
import { openLocalGame } from '../../../test/support/local-game';
import { worldWith } from '../../../test/support/worlds';
import { findFloors, readFloors } from './floors';

/** The floors over one cell of stone at y 0, with these blocks stacked on it. */
function floorsOf(...stack) {
  const world = worldWith(
    ['stone', ...stack].map((name, y) => [name, [3, y, 5]]),
    { radius: 0 },
  );
  return readFloors(findFloors(world, { x: 0, z: 0 })).at(3.5, 5.5);
}

test.each([
  [['short_grass'], { y: 1, state: 'minecraft:stone', headroom: Infinity, isNarrow: false }],
  [['oak_slab'], { y: 1.5, isNarrow: false }],
  [['oak_fence'], { y: 2.5, isNarrow: true }],
  [['oak_fence', 'snow[layers=2]'], { y: 2.5, isNarrow: true, headroom: Infinity }],
  [['oak_fence_gate'], { y: 2.5, isNarrow: true }],
  [['oak_fence_gate[open=true]'], { y: 1 }],
  [['oak_door', 'oak_door[half=upper]'], { y: 3, isNarrow: true }],
  [['oak_door[open=true]', 'oak_door[half=upper,open=true]'], { y: 1 }],
  [['seagrass', 'water'], { y: 1, fluid: 'water', depth: expect.closeTo(1.89, 1) }],
  [['lava'], { y: 1, fluid: 'lava' }],
])('under %j there is one floor', (stack, floor) => {
  expect(floorsOf(...stack)).toMatchObject([floor]);
});

test('a roof makes the floor below it indoors, and leaves do not', () => {
  const below = (name) => floorsOf('air', 'air', name)[1];
  expect(below('oak_slab[type=top]')).toMatchObject({ y: 1, headroom: 2.5, isOutdoors: false });
  expect(below('oak_leaves')).toMatchObject({ y: 1, headroom: 2, isOutdoors: true });
  expect(floorsOf('water', 'ice')).toMatchObject([{ fluid: null }, { fluid: 'water', headroom: 1 }]);
});

test('a script gets the floors of a loaded column, and null of any other', async () => {
  const { game, moveTo, settle } = openLocalGame();
  moveTo(0);
  await settle();
  const floors = await game.getFloors(-3, 20);
  expect(floors.at(-3, 20)).toMatchObject([{ y: 141, state: 'minecraft:grass_block[snowy=false]', isOutdoors: true }]);
  expect(floors.biomeAt(-3, 20)).toBe('grassland');
  expect(await game.getFloors(5000, 0)).toBe(null);
  await expect(game.getFloors(NaN, 0)).rejects.toThrow('x');
});
