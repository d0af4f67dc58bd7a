import CRC32 from 'crc-32';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import * as light from '../../engine/light/light-column';
import { unpackBlocks } from '../../engine/world/paletted-blocks';
import { WorkerPool } from '../worker-pool';
import * as updatedCells from './updated-cells';
import { forEachCell } from './change';
import { decodeColumn } from '../../engine/storage/read-column';

const NATURAL = { seed: 'sunhewn', caveBias: 0.13, terrain: 'natural', generator: 1 };

/** Every saved cell and tick. */
async function savedIn({ client, columns }) {
  await client.ask('flush', null);
  const [saved, states] = [{}, new Int32Array(4096)];
  for (const [key, stored] of columns.columns) {
    const { edits, activity } = decodeColumn(stored);
    const cells = [...edits.sections].map(([y, blocks]) => {
      unpackBlocks(blocks, states);
      return `${y}: ${CRC32.buf(new Uint8Array(states.buffer))}`;
    });
    saved[key] = { cells, ticks: activity.ticks.map(({ position }) => position.join()).sort() };
  }
  return saved;
}

test('fills and their undoing are the same on drafts as on loaded columns with the rules run on every cell', async () => {
  const block = fc.constantFrom('air', 'stone', 'water', 'lava', 'sand', 'oak_fence', 'tall_grass');
  const corner = fc.tuple(
    fc.integer({ min: -16, max: 0 }),
    fc.constantFrom(20, 126, 135, 139, 143, 147),
    fc.integer({ min: -16, max: 0 }),
  );
  const fills = fc.array(fc.tuple(block, corner, fc.nat(5)), { minLength: 3, maxLength: 3 });
  async function play(steps, isLoaded) {
    const world = openLocalWorld({ options: NATURAL, viewDistance: 2 });
    if (isLoaded) world.moveTo(0);
    await world.settle();
    const seen = [];
    for (const [name, [x, y, z], height] of steps)
      seen.push(await world.fill(name, [x, y, z], [x + 25, y + height, z + 25]), await savedIn(world));
    for (const direction of ['undo', 'undo', 'redo'] as const)
      seen.push(await world.client.ask(direction, null), await savedIn(world));
    return seen;
  }
  await fc.assert(
    fc.asyncProperty(fills, async (steps) => {
      const everyCell = vi
        .spyOn(updatedCells, 'forEachUpdatedCell')
        .mockImplementation((_, ...rest) => forEachCell(...rest));
      const expected = await play(steps, true).finally(() => everyCell.mockRestore());
      expect(await play(steps, false)).toEqual(expected);
    }),
    { seed: 3, numRuns: 3, endOnFailure: true },
  );
});

test('a rule may reach into sections of a draft that were not generated', async () => {
  const cactusTop = [-1247, 160, 1639];
  expect(await openLocalWorld({ options: NATURAL }).blockAt(...cactusTop)).toMatch('cactus');
  const { client, fill, blockAt } = openLocalWorld({ options: NATURAL });
  await fill('air', [-1260, 157, 1620], [-1230, 157, 1650]);
  expect(await blockAt(...cactusTop)).toBe('air');
  await client.ask('undo', null);
  expect(await blockAt(...cactusTop)).toMatch('cactus');
});

test('a fill over more columns than are kept as drafts is whole, lights none, and is undone to nothing', async () => {
  const { client, columns, fill, blockAt } = openLocalWorld();
  const lit = vi.spyOn(light, 'lightColumn');
  const [width, depth] = [70 * 16, 7 * 16];
  expect(await fill('stone', [0, 140, 0], [width - 1, 140, depth - 1])).toBe(width * depth);
  expect([columns.keys().length, lit.mock.calls.length]).toEqual([490, 0]);
  expect([await blockAt(64 * 16, 140, 50), await blockAt(64 * 16, 139, 50)]).toEqual(['stone', 'dirt']);
  expect(lit).toHaveBeenCalled();
  await client.ask('undo', null);
  expect(columns.keys()).toEqual([]);
});

test('a copy of columns that come into view meanwhile is whole, and they are shown', async () => {
  const world = openLocalWorld();
  await world.fill('bricks', [-40, 141, -40], [39, 141, 39]);
  const copying = world.client.ask('copy', { low: [-40, 141, -40], high: [39, 141, 39] });
  world.moveTo(0);
  const [{ sections, palette }] = await Promise.all([copying, world.settle()]);
  expect([...sections.values()].map((blocks) => palette[blocks.palette[blocks.indices[255]]])).toEqual(
    Array(25).fill('minecraft:bricks'),
  );
  const again = openLocalWorld({ columns: world.columns });
  again.moveTo(0);
  await again.settle();
  expect(world.shown).toEqual(again.shown);
});

test('a copy ends though the view comes to want the draft that it is waiting for', async () => {
  const world = openLocalWorld({ viewDistance: 0 });
  // So that no turn of the host runs out of time before it comes to the view.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { run } = WorkerPool.prototype;
  let draftCount = 0;
  const spy = vi.spyOn(WorkerPool.prototype, 'run').mockImplementation(function (...job) {
    if (job[0] === 'draft' && ++draftCount === 1) world.moveTo(0);
    if (draftCount > 9) world.client.stop(new Error('The draft is asked for without end.'));
    run.apply(this, job);
  });
  onTestFinished(() => [clock, spy].forEach((mock) => mock.mockRestore()));
  const { palette } = await world.client.ask('copy', { low: [0, 139, 0], high: [0, 139, 0] });
  await world.settle();
  expect([palette.at(-1), draftCount, world.shown.has('0,0')]).toEqual(['minecraft:dirt', 1, true]);
});
