import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readExport } from '../../test/support/exported-schematics';
import { openLocalWorld } from '../../test/support/local-host';
import { nbtFile } from '../../test/support/minecraft-nbt';
import { sponge } from '../../test/support/minecraft-schematics';
import { chunk } from '../../test/support/minecraft-worlds';
import { cottage, sourceOfChunks } from '../../test/support/small-imports';
import { wholeColumn } from '../../test/support/whole-columns';
import { isWholeColumn } from '../engine/storage/column-record';
import { fromBlob } from '../compat/loading/choose';
import { ColumnMemory } from '../client/saves/column-memory';
import { UNCHANGED } from '../engine/world/column-edits';
import { countCells } from '../engine/world/paletted-blocks';
import { decodeColumn } from '../engine/storage/read-column';

const ground = (block) => (_, y) => (y >= 0 && y < 8 ? block : undefined);
const chunkOf = (x, block, biome = 'plains') =>
  chunk(x, 0, ground(block), { biomes: { palette: [`minecraft:${biome}`] } });
const BEFORE = sourceOfChunks(chunkOf(0, 'stone'), chunkOf(1, 'stone'));
const AFTER = sourceOfChunks(chunkOf(0, 'bricks'), chunkOf(1, 'bricks'), chunkOf(2, 'bricks', 'desert'));

const blocksAt = ({ blockAt }, ...cells) => Promise.all(cells.map((cell) => blockAt(...cell)));

async function storedCells(columns, x = 0) {
  const sections = [...decodeColumn(await columns.read(x, 0)).edits.sections.values()];
  return sections.flatMap(countCells).reduce((sum, [state, count]) => sum + (state === UNCHANGED ? 0 : count), 0);
}

describe('over a Minecraft world', () => {
  test('only the changed cells are stored, so that later changes in Minecraft show through', async () => {
    const { edit, columns } = openLocalWorld({ source: BEFORE });
    // The last is where there is no chunk yet.
    await edit(['gold_block', [1, 8, 1]], ['air', [2, 7, 2]], ['gold_block', [33, 3, 1]]);
    expect([await storedCells(columns), await storedCells(columns, 2)]).toEqual([2, 1]);
    const later = openLocalWorld({ source: AFTER, columns });
    expect(await blocksAt(later, [1, 8, 1], [2, 7, 2], [3, 7, 3], [33, 3, 1], [34, 3, 1])).toEqual([
      ...['gold_block', 'air', 'bricks', 'gold_block', 'bricks'],
    ]);
  });

  test('a hole outlasts a visit in which its chunk cannot be read, and is edited', async () => {
    const { edit, columns } = openLocalWorld({ source: BEFORE });
    await edit(['air', [2, 7, 2]]);
    const damaged = { ...chunkOf(0, 'stone'), stored: Uint8Array.of(120, 156, 255, 255, 255) };
    await openLocalWorld({ source: sourceOfChunks(damaged, chunkOf(1, 'stone')), columns }).edit(['glass', [5, 20, 5]]);
    const mended = openLocalWorld({ source: BEFORE, columns });
    expect(await blocksAt(mended, [2, 7, 2], [3, 7, 2], [5, 20, 5])).toEqual(['air', 'stone', 'glass']);
  });

  test('a chunk that is missing, unfinished or unreadable is exported and copied as void, but for its edits', async () => {
    const { edit, columns } = openLocalWorld({ source: BEFORE });
    await edit(['air', [17, 7, 0]], ['glass', [18, 7, 0]], ['air', [15, 7, 0]]);
    const unfinished = chunk(2, 0, ground('stone'), { more: { Status: 'minecraft:carvers' } });
    const damaged = { ...chunkOf(3, 'stone'), stored: Uint8Array.of(120, 156, 255, 255, 255) };
    const world = openLocalWorld({ source: sourceOfChunks(chunkOf(0, 'stone'), unfinished, damaged), columns });
    // It starts where there is no region file.
    const box = { low: [-1, 7, 0], high: [48, 7, 0] };
    const { states } = readExport((await world.client.ask('exportBox', box)).bytes);
    expect([-1, 14, 15, 16, 17, 18, 32, 48].map((x) => states[x + 1].replace('minecraft:', ''))).toEqual([
      ...['structure_void', 'stone', 'air', 'structure_void', 'air', 'glass', 'structure_void', 'structure_void'],
    ]);
    await world.client.ask('copy', box);
    await world.client.ask('paste', { at: [-16, 3, 5], withAir: true, withBiomes: false });
    expect(await blocksAt(world, [0, 3, 5], [1, 3, 5], [2, 3, 5], [3, 3, 5])).toEqual(['air', 'stone', 'air', 'glass']);
  });

  test('what is built above a lower world is kept for a higher one', async () => {
    const { edit, columns } = openLocalWorld({ source: BEFORE });
    await edit(['gold_block', [1, 300, 1]]);
    const lower = sourceOfChunks(chunk(0, 0, ground('1'), { dataVersion: 1343 }));
    await openLocalWorld({ source: lower, columns }).edit(['glass', [5, 20, 5]]);
    const again = openLocalWorld({ source: BEFORE, columns });
    expect(await blocksAt(again, [1, 300, 1], [5, 20, 5])).toEqual(['gold_block', 'glass']);
  });

  test('a box is reverted to the source, and that can be undone', async () => {
    const { edit, columns } = openLocalWorld({ source: BEFORE });
    await edit(['bricks', [14, 7, 0], [17, 8, 0]]);
    // Here the lower four match the source, and are edits no less.
    const world = openLocalWorld({ source: AFTER, columns });
    expect(await world.client.ask('revert', { low: [15, -64, -9], high: [400, 319, 9] })).toEqual({
      blockCount: 3,
      hasChanged: true,
    });
    expect(await blocksAt(world, [14, 8, 0], [15, 8, 0], [16, 8, 0])).toEqual(['bricks', 'air', 'air']);
    expect([columns.keys(), await storedCells(columns)]).toEqual([[0], 2]);
    await world.client.ask('undo', null);
    expect(await blocksAt(world, [15, 8, 0], [16, 8, 0])).toEqual(['bricks', 'bricks']);
  });
});

describe.each([
  ['generated terrain', null, 140],
  ['a Minecraft world', BEFORE, 7],
  ['a schematic', { files: fromBlob('cottage.schem', new Blob([cottage()])), dimension: null }, 0],
])('on %s', (_, source, y) => {
  test('a column leaves the save once its edits are all undone, or all reverted', async () => {
    const world = openLocalWorld({ source });
    await world.fill('glass', [-2, y, 0], [20, y + 30, 2]);
    await world.edit(['sand', [1, y + 40, 0]]);
    await world.edit(['air', [1, y, 0]]);
    expect(world.columns.keys()).toHaveLength(3);
    await world.runTicks(30);
    for (const step of ['undo', 'undo', 'undo']) await world.client.ask(step, null);
    await world.runTicks(16);
    // The cottage's sand hangs in the air again, as it did.
    expect(world.columns.keys()).toEqual([]);
    await world.edit(['glass', [1, y, 0]]);
    await world.runTicks(40);
    await world.client.ask('revert', { low: [-50, -16, -50], high: [50, 319, 50] });
    expect(world.columns.keys()).toEqual([]);
  });
});

test('any edits, undone and redone in any order, reopen as they were', async () => {
  const cell = fc.tuple(fc.integer({ min: 14, max: 17 }), fc.integer({ min: 6, max: 9 }), fc.constant(0));
  const step = fc.oneof(
    fc.constantFrom('undo', 'redo'),
    fc.tuple(fc.constantFrom('air', 'stone', 'glass'), cell, cell),
  );
  const whole = ({ client }) => client.ask('exportBox', { low: [14, 6, 0], high: [17, 9, 0] });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
      const world = openLocalWorld({ source: BEFORE });
      for (const one of steps) await (typeof one === 'string' ? world.client.ask(one, null) : world.fill(...one));
      expect(await whole(openLocalWorld({ source: BEFORE, columns: world.columns }))).toEqual(await whole(world));
      while (await world.client.ask('undo', null));
      expect(world.columns.keys()).toEqual([]);
    }),
    { seed: 6, numRuns: 12 },
  );
});

describe('a whole column of format 2', () => {
  const dugAndBuilt = (block) => (x, y, z) =>
    (x + z === 0 ? { 7: 'air', 8: 'gold_block' }[y] : undefined) ?? ground(block)(x, y);

  async function migrated(column, source) {
    const columns = new ColumnMemory([column]);
    await openLocalWorld({ source, columns }).blockAt(column.x * 16, 0, 0);
    return columns;
  }

  test('becomes its edits alone, or leaves if it has none', async () => {
    const columns = await migrated(wholeColumn(0, 0, dugAndBuilt('stone')), BEFORE);
    expect([isWholeColumn(await columns.read(0, 0)), await storedCells(columns)]).toEqual([false, 2]);
    const later = openLocalWorld({ source: AFTER, columns });
    expect(await blocksAt(later, [0, 8, 0], [0, 7, 0], [1, 7, 0])).toEqual(['gold_block', 'air', 'bricks']);
    expect((await migrated(wholeColumn(0, 0, ground('stone')), BEFORE)).keys()).toEqual([]);
  });

  test('keeps every block that the source no longer has', async () => {
    const columns = await migrated(wholeColumn(0, 0, dugAndBuilt('stone')), AFTER);
    const later = openLocalWorld({ source: AFTER, columns });
    expect(await blocksAt(later, [0, 8, 0], [0, 7, 0], [1, 7, 0])).toEqual(['gold_block', 'air', 'stone']);
  });

  test('keeps its hole while its chunk is missing', async () => {
    const columns = await migrated(wholeColumn(2, 0, dugAndBuilt('bricks'), 'minecraft:desert'), BEFORE);
    expect(await blocksAt(openLocalWorld({ source: AFTER, columns }), [32, 7, 0], [33, 7, 0])).toEqual([
      'air',
      'bricks',
    ]);
  });

  const onBedrock = (terrain) => (x, y, z) => (y === -64 ? 'bedrock' : terrain(x, y, z));
  const inBiome = (biome) =>
    sourceOfChunks(chunk(0, 0, onBedrock(ground('stone')), { biomes: { palette: [`minecraft:${biome}`] } }));

  test.each([
    ['is missing, though it is all plains', sourceOfChunks(chunkOf(1, 'stone'))],
    ['has a biome that was taken for plains', inBiome('dappled_forest')],
  ])('keeps its hole if its chunk %s', async (_, source) => {
    const columns = await migrated(wholeColumn(0, 0, onBedrock(dugAndBuilt('stone'))), source);
    const later = openLocalWorld({ source: inBiome('plains'), columns });
    expect(await blocksAt(later, [0, 7, 0], [1, 7, 0])).toEqual(['air', 'stone']);
  });

  test('keeps its hole in a schematic that has biomes', async () => {
    const Biomes = { Palette: { 'minecraft:desert': 0 }, Data: new Uint8Array(2) };
    const file = nbtFile(sponge(3, [2, 1, 1], ['bricks', 'bricks'], { more: { Biomes } }));
    const source = { files: fromBlob('hut.schem', new Blob([file])), dimension: null };
    const dug = (x, y, z) => (y < 0 ? 'sunhewn:stage' : [x, y, z].join() === '1,0,0' ? 'bricks' : undefined);
    const columns = await migrated(wholeColumn(0, 0, dug, 'minecraft:plains', -1, 21), source);
    expect(await blocksAt(openLocalWorld({ source, columns }), [0, 0, 0], [1, 0, 0])).toEqual(['air', 'bricks']);
    expect(await storedCells(columns)).toBe(1);
  });

  test("does not hide the void and the mods' properties that it could not hold", async () => {
    const file = nbtFile(sponge(3, [2, 1, 1], ['structure_void', 'bricks[mossy=true]']));
    const source = { files: fromBlob('hut.schem', new Blob([file])), dimension: null };
    const shown = (x, y, z) => (y < 0 ? 'sunhewn:stage' : [x, y, z].join() === '1,0,0' ? 'bricks' : undefined);
    expect((await migrated(wholeColumn(0, 0, shown, 'minecraft:plains', -1, 21), source)).keys()).toEqual([]);
  });

  test('that stood in for a missing chunk lets that chunk show', async () => {
    const columns = await migrated(wholeColumn(2, 0, dugAndBuilt(undefined)), AFTER);
    const later = openLocalWorld({ source: AFTER, columns });
    expect(await blocksAt(later, [32, 8, 0], [33, 7, 0])).toEqual(['gold_block', 'bricks']);
  });
});
