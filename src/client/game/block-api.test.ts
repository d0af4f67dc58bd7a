import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openLocalGame } from '../../../test/support/local-game';

const GRASS = 'minecraft:grass_block[snowy=false]';
const AIR = 'minecraft:air';

/** The flat world's grass is at y 140. */
function openGame() {
  const world = openLocalGame();
  const { game } = world;
  const changes = [];
  return { ...world, changes, listen: () => game.on('blockChange', (change) => changes.push(change)) };
}

describe('a ray', () => {
  test('finds a block far from anything loaded, by its outline, and sees the calls before it', async () => {
    const { game } = openGame();
    void game.setBlock(-700, 150, 3, 'oak_slab');
    const cast = (y, reach) => game.raycast([0.5, y, 3.5], [-9, 0, 0], reach);
    expect(await cast(150.25, 1024)).toEqual({
      position: [-700, 150, 3],
      normal: [1, 0, 0],
      state: 'minecraft:oak_slab[type=bottom,waterlogged=false]',
      point: [-699, 150.25, 3.5],
      distance: 699.5,
    });
    expect([await cast(150.75, 800), await cast(150.25, 699)]).toEqual([null, null]);
  });

  test('may start above the world', async () => {
    const hit = await openGame().game.raycast([5000.5, 900, 0.5], [0, -1, 0], 1000);
    expect(hit).toMatchObject({ position: [5000, 140, 0], normal: [0, 1, 0], state: GRASS });
  });
});

test('a fill counts the cells that changed, and calls keep their order though one must fetch its block', async () => {
  const { game } = openGame();
  const corner = [0, 141, 0];
  const calls = [
    game.fill(corner, [1, 141, 1], 'sculk'),
    game.getBlock(1, 141, 1),
    game.fill([2, 141, 1], corner, 'sculk'),
    game.setBlock(1, 141, 1, 'glass'),
    game.getBlock(1, 141, 1),
  ];
  corner[1] = 200;
  expect(await Promise.all(calls)).toEqual([4, 'minecraft:sculk', 2, undefined, 'minecraft:glass']);
});

test.each([
  ['small', [3, 2, 4]],
  ['large', [40, 19, 35]],
])('a %s box of blocks is read back as it was written, and null leaves a cell alone', async (_, size) => {
  const { game } = openGame();
  const palette = ['minecraft:bricks', null, 'minecraft:oak_log[axis=x]'];
  const cells = Uint16Array.from({ length: size[0] * size[1] * size[2] }, (_, at) => (at * at + (at >> 3)) % 3);
  const at = [-17, 140, 14];
  expect(await game.setBlocks(at, { size, palette, cells })).toBe(cells.filter((place) => place !== 1).length);
  const read = await game.getBlocks(
    at.map((low, axis) => low + size[axis] - 1),
    at,
  );
  const before = (cell) => (cell < size[0] * size[2] ? GRASS : AIR);
  expect(read.size).toEqual(size);
  expect([...read.cells].map((place) => read.palette[place])).toEqual(
    [...cells].map((place, cell) => palette[place] ?? before(cell)),
  );
  expect(await game.getBlock(-15, 141, 15)).toBe(palette[cells[(size[2] + 1) * size[0] + 2]] ?? AIR);
});

const ONE = { size: [1, 1, 1], palette: ['stone'], cells: [0] };
test.each([
  ['fill', [[0, 0, 0], [999, 99, 999], 'stone'], { message: expect.stringContaining('a fill may have 8,000,000') }],
  ['fill', [[0, 0, 0], [0, 0, 0], 'stoen'], { code: 'unknown-block' }],
  ['fill', [[0, 0], [0, 0, 0], 'stone'], { field: 'from' }],
  [
    'fill',
    [[0, 319, 0], [0, 319, 0], 'oak_door'],
    { code: 'invalid-input', message: expect.stringContaining('between y') },
  ],
  [
    'getBlocks',
    [
      [0, 0, 0],
      [200_000, 0, 0],
    ],
    { message: expect.stringContaining('may cross 10,000') },
  ],
  ['setBlocks', [[0, 320, 0], ONE], { message: 'y must be from 0 to 319, not 320' }],
  ['setBlocks', [[0, 0, 0], { ...ONE, cells: [1] }], { field: 'blocks.cells[0]' }],
  ['setBlocks', [[0, 0, 0], { ...ONE, size: [1, 2, 1] }], { field: 'blocks.cells' }],
  ['raycast', [[0, 0, 0], [0, 0, 0], 5], { field: 'direction' }],
  ['raycast', [[0, 0, 0], [0, 1, 0], Infinity], { field: 'reach' }],
])('%s refuses %j', async (method, given, error) => {
  await expect(openGame().game[method](...given)).rejects.toMatchObject(error);
});

describe('blockChange', () => {
  test('tells of edits, fills, flow, falling and undo, so that a listener can keep a true copy', async () => {
    const { game, changes, listen, runTicks } = openGame();
    const box = [
      [-10, 138, -10],
      [20, 150, 20],
    ];
    const read = async () => {
      const { cells, palette } = await game.getBlocks(...box);
      return [...cells].map((place) => palette[place]);
    };
    const copy = await read();
    async function expectCopyToFollow() {
      const now = await read();
      expect(changes.length).toBeGreaterThan(0);
      for (const {
        position: [x, y, z],
        from,
        to,
      } of changes.splice(0)) {
        const cell = ((y - 138) * 31 + z + 10) * 31 + x + 10;
        expect([from, from === to]).toEqual([copy[cell], false]);
        copy[cell] = to;
      }
      expect(copy).toEqual(now);
    }
    listen();
    await game.setBlock(0, 145, 0, 'sand');
    expect(changes).toEqual([{ position: [0, 145, 0], from: AIR, to: 'minecraft:sand' }]);
    await game.setBlock(5, 141, 5, 'water');
    await expectCopyToFollow();
    await runTicks(40);
    await expectCopyToFollow();
    await game.fill([0, 139, 0], [19, 148, 19], 'glass');
    await expectCopyToFollow();
    await game.undo();
    await expectCopyToFollow();
  });

  test('is not sent while nobody listens, and goes on after the host is replaced', async () => {
    const { game, client, threads, changes, listen } = openGame();
    const sent = vi.fn();
    client.events.on('blocksChanged', sent);
    await game.setBlock(0, 141, 0, 'stone');
    const off = listen();
    await game.setBlock(1, 141, 0, 'stone');
    threads.host.kill();
    await game.setBlock(2, 141, 0, 'stone');
    off();
    await game.setBlock(3, 141, 0, 'stone');
    expect([changes.map(({ position }) => position[0]), sent.mock.calls.length]).toEqual([[1, 2], 2]);
  });

  test('lets the page have turns during a huge fill, and is over when the fill resolves', async () => {
    const { game } = openGame();
    let [count, mostInATurn, inThisTurn, nowMs] = [0, 0, 0, 0];
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
    onTestFinished(() => clock.mockRestore());
    game.on('blockChange', () => {
      if (inThisTurn++ === 0) setTimeout(() => (inThisTurn = 0));
      mostInATurn = Math.max(mostInATurn, inThisTurn);
      nowMs = ++count / 1000;
    });
    expect([await game.fill([0, 144, 0], [63, 159, 63], 'stone'), count]).toEqual([65_536, 65_536]);
    expect(mostInATurn).toBeLessThan(6100);
  });
});
