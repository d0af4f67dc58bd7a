import { describe, expect, test, vi } from 'vitest';
import { openLocalServer } from '../../test/support/local-server';
import { Random } from '../core/random';
import { InputError } from '../core/input-error';
import { emptyBuild } from '../engine/world/build';
import { parseState } from '../engine/blocks/states';

/** The flat world's grass is at y 140. */
const [A, B] = [
  [3, 141, 3],
  [20, 141, -5],
];

async function twoBuilders(options?) {
  const server = await openLocalServer(options);
  return { server, ann: await server.join({ name: 'Ann' }), bob: await server.join({ name: 'Bob' }) };
}

async function blocksOf(player, low, high) {
  const { palette, cells } = await player.client.ask('getBlocks', { low, high });
  return Array.from(cells, (place) => palette[place]);
}

/** Holds back all that a player sends and is sent, until the function that it returns is called. */
function stall({ link }) {
  let release;
  link.gate = new Promise((resolve) => (release = resolve));
  return release;
}

describe('an edit', () => {
  test('reaches the others, with its light and its meshes, and a player who joins later', async () => {
    const { server, ann, bob } = await twoBuilders();
    await ann.edit(['torch', A]);
    await bob.sync();
    const late = await server.join();
    for (const player of [bob, late]) {
      expect(await player.client.ask('read', A)).toEqual(await ann.client.ask('read', A));
      expect(await player.blockAt(...A)).toBe('torch');
      await player.settle();
      expect(player.shown).toEqual(ann.shown);
    }
  });

  test('shows at once, and is taken back if it is refused', async () => {
    const server = await openLocalServer();
    const visitor = await server.join({ role: 'visitor' });
    const before = structuredClone(visitor.shown);
    const release = stall(visitor);
    const refused = visitor.edit(['stone', A]).catch((error) => error);
    expect(await visitor.blockAt(...A)).toBe('stone');
    expect(visitor.shown).not.toEqual(before);
    release();
    expect(await refused).toMatchObject({ code: 'forbidden' });
    expect(await visitor.blockAt(...A)).toBe('air');
    expect(visitor.shown).toEqual(before);
  });

  test('is seen by the read after it, anywhere in the world', async () => {
    const { ann, bob } = await twoBuilders();
    void ann.edit(['glass', [-1e6, 141, 0]]);
    void ann.fill('gold_block', [1e6, 141, 0], [1e6 + 40, 150, 40]);
    expect([await ann.blockAt(-1e6, 141, 0), await ann.blockAt(1e6 + 40, 150, 40)]).toEqual(['glass', 'gold_block']);
    await bob.sync();
    expect(await bob.blockAt(1e6, 141, 0)).toBe('gold_block');
  });

  test('that is made during a break is made once the client has rejoined, which catches up', async () => {
    const { ann, bob } = await twoBuilders();
    ann.link.cut();
    const made = ann.edit(['stone', A]);
    await bob.edit(['glass', B]);
    await made;
    await bob.sync();
    expect([await ann.blockAt(...B), await bob.blockAt(...A)]).toEqual(['glass', 'stone']);
    expect(ann.ofType('server').map(({ news }) => news.type)).toContain('dropped');
  });

  test('whose answer was lost is not made twice, even by a server that has restarted', async () => {
    const server = await openLocalServer();
    const [ann, owner] = [await server.join(), await server.join({ role: 'owner' })];
    const stop = server.room.authority.events.on('committed', () => (stop(), ann.link.cut()));
    const filled = ann.fill('stone', A, [5, 141, 3]);
    await expect.poll(() => server.store.lastStep()).toBe(1);
    await server.restart();
    expect(await filled).toBe(3);
    expect(await owner.ask({ type: 'blockHistory', position: A })).toHaveLength(1);
  });

  test('is refused while the disk is full, and nobody sees it', async () => {
    const { server, ann, bob } = await twoBuilders();
    await ann.edit(['glass', B]);
    const commit = vi.spyOn(server.store, 'commit').mockImplementation(() => {
      throw new InputError('Full.', 'storage');
    });
    await expect(ann.edit(['stone', A])).rejects.toMatchObject({ code: 'storage', message: 'Full.' });
    await expect(ann.fill('stone', [0, 150, 0], [60, 160, 60])).rejects.toMatchObject({ code: 'storage' });
    commit.mockRestore();
    for (let tick = 0; tick < 100; tick++) server.room.tick();
    expect(server.room.authority.storageProblem).toBe(null);
    await bob.edit(['dirt', [4, 141, 3]]);
    await ann.sync();
    for (const player of [ann, bob, await server.join()])
      expect(await blocksOf(player, A, [4, 141, 3])).toEqual(['minecraft:air', 'minecraft:dirt']);
    expect(await bob.blockAt(...B)).toBe('glass');
    expect(bob.news('storage').map(({ problem }) => problem)).toEqual(['Full.', null]);
  });
});

test("one player's large fill holds up no other's edits or fills", async () => {
  const { ann, bob } = await twoBuilders();
  const order = [];
  let onProgress;
  const begun = new Promise((resolve) => (onProgress = resolve));
  const large = ann.fill('stone', [-400, 141, -400], [399, 142, 399], onProgress).then(() => order.push('large'));
  await begun;
  await bob.edit(['glass', [0, 150, 0]]).then(() => order.push('edit'));
  await bob.fill('dirt', [0, 151, 0], [20, 160, 20]).then(() => order.push('fill'));
  await large;
  expect(order).toEqual(['edit', 'fill', 'large']);
  await bob.sync();
  expect(await Promise.all([142, 150, 151].map((y) => bob.blockAt(0, y, 0)))).toEqual(['stone', 'glass', 'dirt']);
});

describe('undo', () => {
  test("takes back a player's own steps, and leaves what others have built since", async () => {
    const { ann, bob } = await twoBuilders();
    await ann.fill('stone', A, [5, 141, 3]);
    await bob.edit(['glass', [4, 141, 3]]);
    const row = async () => (await blocksOf(ann, A, [5, 141, 3])).map((name) => name.slice(10));
    expect(await ann.client.ask('undo', null)).toBe(true);
    expect(await row()).toEqual(['air', 'glass', 'air']);
    expect(await ann.client.ask('undo', null)).toBe(false);
    expect(await ann.client.ask('redo', null)).toBe(true);
    expect(await row()).toEqual(['stone', 'glass', 'stone']);
  });

  test('waits for a block that is in the air, and leaves the step before', async () => {
    const { server, ann } = await twoBuilders();
    await ann.edit(['glass', B]);
    await ann.edit(['sand', [3, 146, 3]]);
    const { fallingBlocks } = server.room.authority.simulation.entities;
    await expect.poll(() => fallingBlocks.size, { interval: 5, timeout: 20_000 }).toBe(1);
    await ann.client.ask('undo', null);
    expect([await ann.blockAt(...A), await ann.blockAt(...B), fallingBlocks.size]).toEqual(['air', 'glass', 0]);
  });

  test("takes back a paste's entities, and leaves those that another has pasted since", async () => {
    const { ann, bob } = await twoBuilders();
    for (const [player, id] of [
      [ann, 'minecraft:pig'],
      [bob, 'minecraft:cow'],
    ]) {
      const entities = [{ position: [0.5, 0, 0.5], id, dataVersion: 3700, nbt: Uint8Array.of(0) }];
      await player.client.ask('restoreClipboard', { ...emptyBuild([1, 1, 1], 3700), entities });
      await player.client.ask('paste', { at: A, withAir: true, withBiomes: true });
    }
    const after = async (direction) => {
      await ann.client.ask(direction, null);
      return (await ann.client.ask('copy', { low: A, high: A })).entities.map(({ id }) => id.slice(10)).sort();
    };
    expect([await after('undo'), await after('redo')]).toEqual([['cow'], ['cow', 'pig']]);
  });

  test('takes back what flowed and fell because of a step', async () => {
    const { ann, bob } = await twoBuilders();
    await ann.edit(['sand', [15, 144, 3]]);
    await expect.poll(() => bob.blockAt(15, 141, 3), { timeout: 20_000 }).toBe('sand');
    await ann.edit(['water', [15, 141, 8]]);
    await expect.poll(() => bob.blockAt(17, 141, 8), { timeout: 20_000 }).toMatch(/^water/);
    for (let step = 0; step < 2; step++) await ann.client.ask('undo', null);
    expect(new Set(await blocksOf(ann, [8, 141, 0], [23, 145, 15]))).toEqual(new Set(['minecraft:air']));
  });
});

test('a paste is made with its block entities, and can be undone', async () => {
  const { ann, bob } = await twoBuilders();
  const chest = { position: [1, 0, 0], id: 'minecraft:chest', dataVersion: 3700, nbt: Uint8Array.of(0) };
  const sections = new Map([[0, { palette: [1, 2], indices: new Uint8Array(4096).fill(1, 1, 2) }]]);
  const palette = ['minecraft:air', 'minecraft:sand', 'minecraft:chest[facing=north,type=single,waterlogged=false]'];
  const build = {
    size: [3, 1, 1],
    palette,
    sections,
    blockEntities: [chest],
    entities: [],
    biomes: null,
    dataVersion: 3700,
  };
  await ann.client.ask('restoreClipboard', build);
  expect(await ann.client.ask('paste', { at: [14, 150, 0], withAir: false, withBiomes: true })).toBe(3);
  await bob.sync();
  const copy = () => bob.client.ask('copy', { low: [14, 150, 0], high: [16, 150, 0] });
  expect((await copy()).blockEntities).toEqual([chest]);
  expect(await bob.blockAt(16, 150, 0)).toBe('sand');
  await bob.edit(['air', [15, 150, 0]]);
  await bob.client.ask('undo', null);
  expect((await copy()).blockEntities).toEqual([chest]);
  await ann.client.ask('undo', null);
  await bob.sync();
  expect((await copy()).palette).toEqual(['minecraft:air']);
});

test('the owner sees who changed a block, takes back all that they did, and removes them', async () => {
  const { server, ann, bob } = await twoBuilders();
  const owner = await server.join({ role: 'owner' });
  await ann.edit(['glass', A]);
  await bob.fill('air', [0, 135, 0], [40, 141, 40]);
  await ann.edit(['stone', [1, 140, 1]]);
  await expect(bob.ask({ type: 'blockHistory', position: A })).rejects.toMatchObject({ code: 'forbidden' });
  const [last, first] = await owner.ask({ type: 'blockHistory', position: A });
  expect([last, first]).toMatchObject([
    { name: 'Bob', from: 'minecraft:glass', to: 'minecraft:air' },
    { name: 'Ann', to: 'minecraft:glass' },
  ]);
  expect(await owner.ask({ type: 'rollBack', player: last.player, agoMs: 60_000 })).toBe(41 * 41 * 6);
  expect([await owner.blockAt(...A), await owner.blockAt(1, 140, 1)]).toEqual(['glass', 'stone']);
  await owner.ask({ type: 'removePlayer', player: last.player, isRemoved: true });
  await expect(bob.edit(['stone', B])).rejects.toMatchObject({ code: 'forbidden' });
  expect(await bob.blockAt(...B)).toBe('air');
});

test.each(Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, seed) => seed + 1))(
  'random clients that edit the same cells all end with the same world: seed %i',
  async (seed) => {
    const random = new Random(seed);
    const server = await openLocalServer();
    const roles = ['builder', 'builder', 'builder', 'visitor'];
    const players = [];
    for (const role of roles)
      players.push(await server.join({ role, viewDistance: 1, delayMs: () => random.integer(0, 8) }));
    const names = ['air', 'air', 'stone', 'glass', 'oak_fence', 'torch', 'oak_stairs', 'glowstone'];
    const name = () => names[random.integer(0, names.length - 1)];
    const cell = () => [random.integer(14, 17), random.integer(141, 142), random.integer(-2, 1)];
    const made = [];
    for (let round = 0; round < 150; round++) {
      const player = players[random.integer(0, players.length - 1)];
      const roll = random.next();
      if (roll < 0.03) player.link.cut();
      else if (round % 30 === 29) player.threads.host.kill();
      else if (roll < 0.08) player.moveTo(random.integer(0, 1) * 20);
      else if (roll < 0.2) made.push(player.client.ask(random.next() < 0.7 ? 'undo' : 'redo', null));
      else if (roll < 0.25) made.push(player.fill(name(), cell(), [random.integer(0, 40), 143, 12]));
      else
        made.push(
          player.client.ask('edit', { edits: [{ position: cell(), state: parseState(name()) }], exact: false }),
        );
      made.at(-1)?.catch(() => {});
      if (random.next() < 0.5) await new Promise((resolve) => setTimeout(resolve, 3));
    }
    const refusals = (await Promise.allSettled(made)).flatMap(({ reason }) => reason?.message ?? []);
    expect(new Set(refusals)).toEqual(new Set(['Your link lets you visit this world, but not change it.']));
    const fresh = await server.join({ viewDistance: 1 });
    for (const player of players) {
      player.moveTo(0);
      await player.settle();
      player.tick();
      await player.sync();
      await player.settle();
      const box = [
        [0, 140, -3],
        [41, 144, 13],
      ];
      expect(await blocksOf(player, ...box)).toEqual(await blocksOf(fresh, ...box));
      for (const [key, quads] of fresh.shown) expect(player.shown.get(key), key).toEqual(quads);
    }
  },
);
