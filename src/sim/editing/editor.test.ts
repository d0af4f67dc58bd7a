import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';

async function settledAtOrigin(options?) {
  const world = openLocalWorld(options);
  world.moveTo(0);
  await world.settle();
  return world;
}

describe('a fill of a million blocks', () => {
  const BOX = [
    [-20, 120, -20],
    [79, 219, 79],
  ];

  test('shows progress, is saved as one piece, and is lit as a fresh load would light it', async () => {
    const { edit, fill, settle, shown, columns, blockAt } = await settledAtOrigin({ viewDistance: 3 });
    await edit(['glowstone', [-19, 141, 0]], ['torch', [-22, 141, 9]]);
    const store = vi.spyOn(columns, 'store');
    const shares = [];
    await fill('bricks', ...BOX, (share) => shares.push(share));
    await settle();

    expect(shares.length).toBeGreaterThan(20);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(store.mock.calls.map(([stored]) => stored.length)).toEqual([49]);
    expect([await blockAt(...BOX[0]), await blockAt(...BOX[1]), await blockAt(80, 219, 79)]).toEqual([
      'bricks',
      'bricks',
      'air',
    ]);
    expect(shown).toEqual((await settledAtOrigin({ viewDistance: 3, columns })).shown);
  });

  test('can be undone and redone', async () => {
    const { client, edit, fill, settle, shown, blockAt } = await settledAtOrigin();
    await edit(['glowstone', [3, 141, 0]]);
    const before = new Map(shown);
    await fill('bricks', ...BOX);
    await client.ask('undo', null);
    await settle();
    expect(shown).toEqual(before);
    await client.ask('redo', null);
    expect(await blockAt(3, 141, 0)).toBe('bricks');
  });
});

test('a long, thin fill far from the player is whole, and so is its undoing', async () => {
  const { client, fill, blockAt } = await settledAtOrigin();
  await fill('oak_fence', [1000, 141, 0], [2000, 141, 0]);
  const fences = await Promise.all([1000, 1007, 1008, 1500, 2000].map((x) => blockAt(x, 141, 0)));
  expect(fences.map((fence) => fence.match(/\w+(?==true)/g).join())).toEqual([
    'east',
    'east,west',
    'east,west',
    'east,west',
    'west',
  ]);
  await client.ask('undo', null);
  expect([await blockAt(1000, 141, 0), await blockAt(2000, 141, 0)]).toEqual(['air', 'air']);
});

test('lava that replaces water, by a fill or its undoing, is not quenched at column borders', async () => {
  const { client, fill, blockAt } = await settledAtOrigin();
  const border = async () =>
    new Set(
      await Promise.all(
        [
          [15, 8],
          [16, 8],
          [8, 15],
          [8, 16],
        ].map(([x, z]) => blockAt(x, 139, z)),
      ),
    );
  for (const fluid of ['water', 'lava']) await fill(fluid, [4, 137, 4], [27, 140, 27]);
  expect(await border()).toEqual(new Set(['lava[level=0]']));
  await fill('water', [4, 137, 4], [27, 140, 27]);
  await client.ask('undo', null);
  expect(await border()).toEqual(new Set(['lava[level=0]']));
});

test('undo brings back what fell with a block, and a new edit ends what could be redone', async () => {
  const { client, edit, blockAt } = await settledAtOrigin();
  await edit(['poppy', [0, 141, 0]]);
  await edit(['air', [0, 140, 0]]);
  expect(await blockAt(0, 141, 0)).toBe('air');
  expect(await client.ask('undo', null)).toBe(true);
  expect([await blockAt(0, 140, 0), await blockAt(0, 141, 0)]).toEqual(['grass_block[snowy=false]', 'poppy']);
  await edit(['stone', [5, 141, 5]]);
  expect(await client.ask('redo', null)).toBe(false);
  expect([await client.ask('undo', null), await client.ask('undo', null), await client.ask('undo', null)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(await blockAt(0, 141, 0)).toBe('air');
});

describe('undo goes back to the moment before an edit', () => {
  const towerAt = ({ blockAt }) => Promise.all([141, 142, 143, 144, 145, 146, 147].map((y) => blockAt(0, y, 0)));
  const sandIn = async (world) => (await towerAt(world)).filter((name) => name === 'sand').length;

  test('with what a flow washed away or quenched', async () => {
    const { client, edit, runTicks, settle, shown, blockAt } = await settledAtOrigin();
    await edit(['torch', [-3, 141, 0]], ['lava', [2, 140, 0]]);
    await settle();
    const before = new Map(shown);
    await edit(['water', [0, 141, 0]]);
    await runTicks(60);
    expect([await blockAt(-3, 141, 0), await blockAt(2, 140, 0)]).toEqual(['water[level=3]', 'obsidian']);
    await client.ask('undo', null);
    await runTicks(60);
    await settle();
    expect(shown).toEqual(before);
    await client.ask('redo', null);
    expect(await blockAt(2, 140, 0)).toBe('obsidian');
  });

  test.each([1, 8, 40])('with sand that has fallen for %i ticks, neither lost nor doubled', async (ticks) => {
    const world = await settledAtOrigin();
    await world.edit(['stone', [0, 145, 0]], ['sand', [0, 146, 0], [0, 147, 0]]);
    const before = await towerAt(world);
    await world.edit(['air', [0, 145, 0]]);
    await world.runTicks(ticks);
    await world.client.ask('undo', null);
    await world.runTicks(40);
    expect(await towerAt(world)).toEqual(before);
    await world.client.ask('redo', null);
    await world.runTicks(40);
    expect(await towerAt(world)).toEqual(['sand', 'sand', 'air', 'air', 'air', 'air', 'air']);
  });

  test('and what was then under way goes on', async () => {
    const world = await settledAtOrigin();
    await world.edit(['sand', [0, 147, 0]], ['water', [-20, 141, 0]]);
    await world.runTicks(8);
    expect(await sandIn(world)).toBe(0);
    await world.edit(['bricks', [20, 141, 0]]);
    await world.runTicks(60);
    await world.client.ask('undo', null);
    await world.runTicks(60);
    expect([await sandIn(world), await world.blockAt(-13, 141, 0)]).toEqual([1, 'water[level=7]']);
    await world.client.ask('undo', null);
    await world.runTicks(60);
    expect([await sandIn(world), await world.blockAt(-13, 141, 0)]).toEqual([0, 'air']);
  });
});

test('undoing any edits, whatever updates they set off, gives back the world as it was', async () => {
  const { client, edit, runTicks, settle, shown } = await settledAtOrigin();
  const before = new Map(shown);
  const cell = fc.tuple(fc.integer({ min: -2, max: 1 }), fc.integer({ min: 140, max: 144 }), fc.constantFrom(-1, 0));
  const step = fc.tuple(fc.constantFrom('water', 'lava', 'sand', 'torch', 'air', 'undo', 'redo'), cell, fc.nat(12));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
      for (const [name, position, ticks] of steps) {
        await (name === 'undo' || name === 'redo' ? client.ask(name, null) : edit([name, position]));
        await runTicks(ticks);
      }
      while (await client.ask('undo', null)) await runTicks(3);
      await runTicks(30);
      await settle();
      expect(shown).toEqual(before);
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});
