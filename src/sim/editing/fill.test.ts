import { expect, test } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { editsFor } from '../../../test/support/worlds';
import { blockApi } from '../../client/game/block-api';
import { callQueue } from '../../client/game/call-queue';
import { loadBlockSets } from '../../engine/blocks/block-sets';

await loadBlockSets();

/** Which half lies in each cell, or else the block's name. */
const halvesAt = ({ blockAt }, cells) =>
  Promise.all(cells.map(async (cell) => /(?<=(half|part)=)\w+|^\w+$/.exec(await blockAt(...cell))?.[0]));
const tower = (x, height) => Array.from({ length: height }, (_, up) => [x, 141 + up, 0]);

test.each([
  ['small', 3],
  ['large', 40],
])('a %s fill answers how many of its cells changed', async (_, side) => {
  const { edit, fill } = openLocalWorld();
  const layer = [
    [-1, 141, -1],
    [side - 2, 141, side - 2],
  ];
  await edit(['stone', [0, 141, 0]], ['poppy', [1, 141, 1]]);
  expect(await fill('stone', ...layer)).toBe(side * side - 1);
  expect(await fill('stone', ...layer)).toBe(0);
  expect(await fill('oak_fence', ...layer)).toBe(side * side);
  // Each fence is written apart, and then joins its neighbours again.
  expect(await fill('oak_fence', ...layer)).toBe(0);
  expect(await fill('air', layer[0], [side - 2, 150, side - 2])).toBe(side * side);
});

test.each([
  ['oak_door', 1, ['lower', 'upper', 'air']],
  ['oak_door[half=lower]', 2, ['lower', 'upper', 'air']],
  ['oak_door[half=upper]', 2, ['lower', 'upper', 'air']],
  ['sunflower', 3, ['lower', 'upper', 'air']],
  ['tall_grass', 4, ['lower', 'upper', 'lower', 'upper', 'air']],
  ['poppy', 2, ['poppy', 'poppy', 'air']],
])('a fill of %s that is %i high comes out whole, and is undone whole', async (block, height, expected) => {
  const world = openLocalWorld();
  const cells = tower(1, expected.length);
  expect(await world.fill(block, [0, 141, 0], [2, 140 + height, 0])).toBe(3 * (expected.length - 1));
  await world.runTicks(3);
  expect(await halvesAt(world, cells)).toEqual(expected);
  await world.client.ask('undo', null);
  expect(await halvesAt(world, cells)).toEqual(cells.map(() => 'air'));
});

test.each([
  ['east', 15, 15, ['air', 'air', 'foot', 'head', 'air']],
  ['west', 16, 16, ['air', 'air', 'head', 'foot', 'air']],
  ['east', 13, 17, ['foot', 'head', 'foot', 'head', 'air']],
  ['west', 13, 17, ['air', 'head', 'foot', 'head', 'foot']],
])('beds that face %s, from x %i to %i, are whole across a column border', async (facing, from, to, expected) => {
  const world = openLocalWorld();
  await world.fill(`red_bed[facing=${facing}]`, [from, 141, 0], [to, 141, 300]);
  const row = [13, 14, 15, 16, 17].map((x) => [x, 141, 150]);
  expect(await halvesAt(world, row)).toEqual(expected);
});

test('whole sections that are filled count only what changed, and are undone', async () => {
  const { client, columns, edit, fill, blockAt } = openLocalWorld();
  await edit(['bricks', [5, 150, 5]]);
  expect(await fill('stone', [0, 112, 0], [15, 159, 15])).toBe((159 - 136) * 256);
  await client.ask('undo', null);
  expect([await blockAt(5, 150, 5), await blockAt(5, 139, 5), await blockAt(5, 130, 5)]).toEqual([
    'bricks',
    'dirt',
    'stone',
  ]);
  await client.ask('undo', null);
  expect(columns.keys()).toEqual([]);
});

test('a door that would reach out of the world is refused', async () => {
  const { fill, blockAt } = openLocalWorld();
  await expect(fill('oak_door', [0, 319, 0], [0, 319, 0])).rejects.toThrow('between y 0 and 319');
  expect(await blockAt(0, 319, 0)).toBe('air');
});

test('setBlock sets both halves, unless one is named', async () => {
  const world = openLocalWorld();
  const viewer = {
    host: world.client,
    nearby: { minY: 0, maxY: 319 },
    edit: (edits, exact) => world.client.ask('edit', { edits, exact }),
  };
  const backend = { withViewer: (work) => work(viewer), redraw() {} };
  const { setBlock } = blockApi(backend, callQueue(backend));
  await setBlock(0, 141, 0, 'oak_door[facing=east]');
  await setBlock(2, 141, 0, 'oak_door[half=lower]');
  await setBlock(4, 141, 0, 'red_bed[facing=east]');
  expect(await halvesAt(world, [...tower(0, 2), ...tower(2, 2), [4, 141, 0], [5, 141, 0]])).toEqual([
    ...['lower', 'upper', 'lower', 'air', 'foot', 'head'],
  ]);
  await expect(setBlock(0, 319, 0, 'sunflower')).rejects.toThrow('not 320');
});

test.each([
  ['above', [8, 192, 8], 'sand', [8, 191, 8]],
  ['beside', [16, 180, 8], 'water', [15, 180, 8]],
])('a block just %s a large fill, in another section, answers it and its redoing', async (_, cell, block, reached) => {
  const world = openLocalWorld();
  const box = [
    [0, 176, 0],
    [15, 191, 15],
  ];
  await world.fill('stone', [-2, 175, -2], [17, 192, 17]);
  await world.edit([block, cell]);
  await world.runTicks(10);
  await world.fill('air', ...box);
  await world.runTicks(10);
  const moved = async () => (await world.blockAt(...cell)) === 'air' || (await world.blockAt(...reached)) !== 'air';
  expect(await moved()).toBe(true);
  await world.client.ask('undo', null);
  await world.client.ask('redo', null);
  await world.runTicks(10);
  expect(await moved()).toBe(true);
});

test.each(['oak_fence', 'glass_pane', 'cobblestone_wall', 'oak_fence_gate', 'oak_stairs[facing=east]'])(
  'a fill of %s takes the shapes that the same blocks take when they are set together',
  async (block) => {
    const [from, to] = [
      [14, 141, 14],
      [17, 143, 16],
    ];
    const round = editsFor([['air', [13, 141, 13], [18, 144, 17]]]).map(({ position }) => position);
    const shapesAfter = async (build) => {
      const world = openLocalWorld();
      await world.edit(['cobblestone_wall', [13, 141, 14], [13, 142, 16]], ['oak_fence', [15, 141, 13]]);
      await world.edit(['oak_stairs[facing=north]', [18, 141, 15]], ['stone', [16, 144, 15]]);
      await build(world);
      return Promise.all(round.map((cell) => world.blockAt(...cell)));
    };
    expect(await shapesAfter(({ fill }) => fill(block, from, to))).toEqual(
      await shapesAfter(({ edit }) => edit([block, from, to])),
    );
  },
);
