import { expect, onTestFinished, test, vi } from 'vitest';
import { FLAT, openLocalWorld } from '../../../test/support/local-host';
import { paintColumn } from '../../engine/world/column-painter';
import { serveCustomTerrain } from './custom-terrain';
import { pagePainter } from './painter';

const RANGE = { minSection: -4, sectionCount: 24 };
const slab = (column) => column.fill(0, 0, 0, 15, 9, 15, 'stone');

function openCustom(generate, { columns = undefined, ...terrain } = {}) {
  const options = { ...FLAT, terrain: 'custom' };
  const world = openLocalWorld({ options, columns, customTerrain: { range: RANGE, ...terrain } });
  const lifetime = new AbortController();
  onTestFinished(() => lifetime.abort());
  const errors = [];
  const painter = pagePainter(generate, RANGE, lifetime.signal);
  serveCustomTerrain(world.client, painter, (error) => errors.push(error), lifetime.signal);
  return { ...world, errors, spawn: async () => (await world.client.ask('findView', 'spawn')).position };
}

test('a column takes corners in either order, rounds down, and leaves out what lies outside it', async () => {
  const { palette, sections } = await paintColumn(
    (column) => {
      expect([column.x, column.z]).toEqual([-16, 32]);
      column.fill(99, 15, 99, -5, -Infinity, -5, 'stone');
      column.set(3.7, 16.2, 3, 'dirt');
      column.set(16, 16, 0, 'glass');
      column.set(0, 320, 0, 'glass');
      const cells = [
        [0, -64, 0],
        [3, 16, 3],
        [0, 16, 0],
        [0, -65, 0],
      ];
      expect(cells.map((cell) => column.get(...cell))).toEqual(['stone', 'dirt', 'air', 'air']);
    },
    -1,
    2,
    RANGE,
  );
  expect([palette, sections.slice(0, 5)]).toEqual([
    ['air', 'stone', 'dirt'],
    [1, 1, 1, 1, 1],
  ]);
});

test('its terrain is lit, meshed and edited, with the start on its ground and the haze there too', async () => {
  const { client, blockAt, edit, moveTo, settle, shown, spawn } = openCustom(async (column) => slab(column));
  expect(await spawn()).toEqual([0.5, expect.closeTo(11.62), 0.5]);
  expect(await client.shape).toMatchObject({ seaLevel: 10, hasFarTerrain: false });
  moveTo(0);
  await settle();
  await edit(['bricks', [0, 10, 0]]);
  expect([shown.size, await blockAt(500, 9, -500), await blockAt(0, 10, 0)]).toEqual([21, 'stone', 'bricks']);
  expect([(await client.ask('read', [1, 10, 0])).light > 0, (await client.ask('read', [1, -9, 0])).light]).toEqual([
    true,
    0,
  ]);
});

test('the start is the nearest dry ground, across a sea or a void', async () => {
  const island = (column) => column.x === 32 && column.z === 0 && column.fill(4, 0, 0, 8, 20, 8, 'stone');
  const sea = openCustom((column) => void [column.fill(0, 0, 0, 15, 14, 15, 'water'), island(column)]);
  for (const { spawn } of [sea, openCustom(island)]) expect(await spawn()).toEqual([36.5, expect.closeTo(22.62), 0.5]);
  expect((await sea.client.shape).seaLevel).toBe(15);
});

test.each([
  ['throws', () => JSON.parse('{'), /JSON/],
  ['rejects', () => Promise.reject('no luck'), /no luck/],
  ['names an unknown block', (column) => column.set(0, 0, 0, 'stoen'), /no block named "stoen"/],
  ['gives no number', (column) => column.set(0, NaN, 0, 'stone'), /must be a number, not NaN/],
])('a generator that %s is reported once, and the rest of the world loads', async (_, fail, cause) => {
  const { blockAt, errors, moveTo, settle } = openCustom((column) => (column.x === 32 ? fail(column) : slab(column)));
  moveTo(0);
  await settle();
  expect([await blockAt(31, 9, 0), await blockAt(32, 9, 0)]).toEqual(['stone', 'air']);
  expect(errors).toMatchObject([{ code: 'generator-failed', message: expect.stringMatching(cause) }]);
  expect(errors[0].message).toMatch(/at x 32, z -?\d+/);
});

test('a generator that never answers is given up on', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  onTestFinished(() => vi.useRealTimers());
  const { blockAt, errors } = openCustom((column) =>
    column.x === 160 && column.z === 0 ? new Promise(() => setImmediate(() => (isStuck = true))) : slab(column),
  );
  let isStuck = false;
  const read = blockAt(160, 9, 0);
  await vi.waitUntil(() => isStuck);
  vi.advanceTimersByTime(30_000);
  expect([await read, errors[0].message]).toEqual(['air', expect.stringContaining('no answer in 30 seconds')]);
});

test('edits outlast a visit on which the generator failed', async () => {
  const first = openCustom(slab);
  await first.edit(['air', [1, 9, 1]], ['bricks', [2, 9, 2]], ['glass', [3, 9, 3]]);
  const { columns } = first;
  const broken = openCustom(() => Promise.reject(new Error('broken')), { columns });
  await broken.edit(['dirt', [2, 9, 2]], ['bricks', [4, 12, 4]]);
  const { blockAt } = openCustom(slab, { columns });
  const cells = [
    [1, 9, 1],
    [2, 9, 2],
    [3, 9, 3],
    [4, 12, 4],
    [5, 9, 5],
  ];
  expect(await Promise.all(cells.map((cell) => blockAt(...cell)))).toEqual(['air', 'dirt', 'glass', 'bricks', 'stone']);
});

test('a host that replaces a dead one asks for its terrain again', async () => {
  const { blockAt, threads, edit } = openCustom(slab);
  await edit(['bricks', [0, 10, 0]]);
  const read = blockAt(900, 9, 0);
  threads.host.kill();
  expect([await read, await blockAt(0, 10, 0)]).toEqual(['stone', 'bricks']);
});

test('the page gets a turn between columns that are slow to make', async () => {
  let nowMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  onTestFinished(() => clock.mockRestore());
  const order = [];
  const painter = pagePainter(
    () => {
      nowMs += 5;
      order.push('column');
      setTimeout(() => order.push('page'));
    },
    RANGE,
    new AbortController().signal,
  );
  await Promise.all([0, 1, 2].map((x) => painter.paint(x, 0)));
  expect(order.slice(0, 5)).toEqual(['column', 'page', 'column', 'page', 'column']);
});
