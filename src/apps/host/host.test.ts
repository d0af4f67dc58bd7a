import { describe, expect, test, vi } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { unpackLight } from '../../core/light-value';

async function settledAtOrigin(options?) {
  const world = openLocalWorld(options);
  world.moveTo(0);
  await world.settle();
  return world;
}

describe('streaming', () => {
  test('sends the nearest columns first, and those ahead before those behind', async () => {
    const order = [...(await settledAtOrigin({ viewDistance: 6 })).shown.keys()];
    expect(order).toHaveLength(137);
    expect(order.indexOf('0,0')).toBeLessThan(5);
    expect(order.indexOf('0,3')).toBeLessThan(order.indexOf('0,6'));
    expect(order.indexOf('0,6')).toBeLessThan(order.indexOf('0,-4'));
  });

  test('drops what is left behind, and keeps its edits for the return', async () => {
    const { edit, blockAt, moveTo, settle, shown } = await settledAtOrigin();
    await edit(['torch', [15, 141, 3]]);
    const before = new Map(shown);
    moveTo(100);
    // Reading far and wide pushes the edited column out of those that are kept for scripts.
    for (let column = 0; column < 40; column++) await blockAt(2000 + column * 16, 0, 0);
    await settle();
    expect([...shown.keys()].filter((key) => before.has(key))).toEqual([]);
    moveTo(0);
    await settle();
    expect(shown).toEqual(before);
  });
});

describe('an edit', () => {
  test('on a border sends both sides in one message, so that no hole shows', async () => {
    const { edit, ofType } = await settledAtOrigin();
    await edit(['air', [15, 140, 8]]);
    const sent = ofType('sectionsMeshed')[0].meshes.map(({ x, z, index }) => `${x},${z},${index}`);
    expect(sent).toEqual(expect.arrayContaining(['0,0,8', '1,0,8']));
  });

  test('does not wait for the columns that are streaming', async () => {
    const { edit, moveTo, shown } = openLocalWorld({ viewDistance: 16 });
    moveTo(0);
    await edit(['stone', [0, 141, 0]]);
    expect(shown.size).toBeLessThan(200);
  });

  test('made while its column is being meshed shows all the same', async () => {
    const { edit, moveTo, settle, shown, columns } = openLocalWorld({ viewDistance: 3 });
    moveTo(0);
    for (let x = -40; x <= 40; x += 4) await edit(['glowstone', [x, 141, 15]]);
    await settle();
    expect(shown).toEqual((await settledAtOrigin({ viewDistance: 3, columns })).shown);
  });

  test('is seen, with its light, by a read that follows it, anywhere in the world', async () => {
    const { client, edit } = openLocalWorld();
    void edit(['torch', [-10_000_000, 141, 15]]);
    expect(unpackLight((await client.ask('read', [-10_000_000, 141, 17])).light)).toEqual({
      sky: 15,
      r: 12,
      g: 12,
      b: 12,
    });
  });
});

describe('a death', () => {
  test('of a pool worker loses no job', async () => {
    const { moveTo, settle, shown, threads, blockAt } = openLocalWorld({ viewDistance: 4 });
    moveTo(0);
    for (let round = 0; round < 6; round++) {
      await blockAt(0, 0, 0);
      threads.workers[round].kill();
    }
    expect(shown.size).toBeLessThan(69);
    await settle();
    expect(shown).toEqual((await settledAtOrigin({ viewDistance: 4 })).shown);
  });

  test('of the host loses no edit, answered or not', async () => {
    const { edit, blockAt, threads } = await settledAtOrigin();
    await edit(['bricks', [0, 141, 0]]);
    const unanswered = edit(['glass', [1, 141, 0]]);
    threads.host.kill();
    await unanswered;
    expect([await blockAt(0, 141, 0), await blockAt(1, 141, 0)]).toEqual(['bricks', 'glass']);
  });

  test('of the host loses no step of undo or redo, nor what an edit set off', async () => {
    const { client, edit, fill, blockAt, runTicks, threads, columns } = await settledAtOrigin();
    await edit(['sand', [0, 143, 0]]);
    await runTicks(30);
    await fill('bricks', [2, 140, 0], [40, 150, 40]);
    await edit(['glass', [1, 141, 0]]);
    await client.ask('undo', null);
    threads.host.kill();
    await client.ask('redo', null);
    expect([await blockAt(0, 141, 0), await blockAt(1, 141, 0)]).toEqual(['sand', 'glass']);
    threads.host.kill();
    const undone = [];
    for (let step = 0; step < 4; step++) undone.push(await client.ask('undo', null));
    await runTicks(16);
    expect([undone, columns.keys()]).toEqual([[true, true, true, false], []]);
  });

  test('of the host, between saving an undo and answering it, does not undo twice', async () => {
    const { client, edit, blockAt, threads, columns } = await settledAtOrigin();
    await edit(['bricks', [0, 141, 0]]);
    await edit(['glass', [1, 141, 0]]);
    const store = columns.store.bind(columns);
    vi.spyOn(columns, 'store').mockImplementationOnce((changed) => [store(changed), threads.host.kill()]);
    const replaced = vi.fn();
    client.events.on('replaced', replaced);
    expect(await client.ask('undo', null)).toBe(true);
    expect([replaced.mock.calls.length, await blockAt(0, 141, 0), await blockAt(1, 141, 0)]).toEqual([
      1,
      'bricks',
      'air',
    ]);
  });

  test('of one host after another is reported', async () => {
    const { client, threads, blockAt } = await settledAtOrigin();
    const failures = [];
    client.events.on('failed', (error) => failures.push(error.message));
    for (let round = 0; round < 6; round++) threads.host.kill();
    expect(failures).toEqual(['The world stopped: killed by the test']);
    await expect(blockAt(0, 0, 0)).rejects.toThrow('The world stopped');
  });
});

describe('a saved world', () => {
  test('goes on flowing, and lets its sand land, after it is reopened', async () => {
    const first = await settledAtOrigin();
    await first.edit(['water', [12, 141, 8]], ['sand', [0, 170, 0]]);
    await first.runTicks(12);
    expect([await first.blockAt(14, 141, 8), await first.blockAt(15, 141, 8), await first.blockAt(0, 170, 0)]).toEqual([
      'water[level=2]',
      'air',
      'air',
    ]);
    first.client.stop();

    const { blockAt, runTicks } = await settledAtOrigin({ columns: first.columns });
    await runTicks(60);
    expect([await blockAt(19, 141, 8), await blockAt(20, 141, 8)]).toEqual(['water[level=7]', 'air']);
    expect([await blockAt(0, 141, 0), await blockAt(0, 142, 0)]).toEqual(['sand', 'air']);
  });

  test('reports a damaged column, and generates terrain there', async () => {
    const { edit, columns } = await settledAtOrigin();
    await edit(['bricks', [0, 140, 0]], ['bricks', [16, 140, 0]]);
    (await columns.read(0, 0)).bytes[40] ^= 1;
    const { blockAt } = openLocalWorld({ columns });
    expect([await blockAt(0, 140, 0), await blockAt(16, 140, 0)]).toEqual(['grass_block[snowy=false]', 'bricks']);
    expect(columns.damage).toEqual(['The saved land at x 0 to 15, z 0 to 15 is damaged: its checksum does not match']);
  });
});
