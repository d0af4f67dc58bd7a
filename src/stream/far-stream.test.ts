import { expect, test, vi } from 'vitest';
import { farQuadsOf } from '../../test/support/far-quads';
import { openLocalWorld } from '../../test/support/local-host';
import { minecraftWorld } from '../../test/support/small-imports';
import { editsFor } from '../../test/support/worlds';
import { FarGroup } from '../engine/meshing/far/far-record';
import { tileAt, TILE_CELLS, tileKey, tilesAround } from '../engine/world/far-tiles';
import { WorkerPool } from '../sim/worker-pool';

const FAR = { distance: 300, detail: 20 };

function openFarWorld(options?) {
  const world = openLocalWorld(options);
  const tiles = new Map();
  world.client.events.on('update', (update) => {
    if (update.type === 'tileMeshed') tiles.set(tileKey(update.tile), update.mesh);
    if (update.type === 'tilesDropped') for (const tile of update.tiles) tiles.delete(tileKey(tile));
  });
  return {
    ...world,
    tiles,
    goTo(columnX, far = FAR) {
      world.client.tell({ type: 'viewpoint', viewpoint: { columnX, columnZ: 0, yaw: 0, viewDistance: 2, far } });
      return world.settle();
    },
    heightAt(level, x, z) {
      const { heights } = tiles.get(tileKey(tileAt(level, x, z)));
      return heights[((z >> level) & 31) * TILE_CELLS + ((x >> level) & 31)];
    },
  };
}

test('the page gets the tiles round the player, after the nearest columns, and loses those left behind', async () => {
  const world = openFarWorld();
  const order = [];
  world.client.events.on('update', (update) => order.push(update.type));
  await world.goTo(0);
  expect([...world.tiles.keys()].sort()).toEqual(tilesAround(8, 8, FAR).map(tileKey).sort());
  expect(order.slice(0, order.indexOf('tileMeshed')).filter((type) => type === 'columnMeshed').length).toBeGreaterThan(
    8,
  );

  await world.goTo(1000);
  expect([...world.tiles.keys()].sort()).toEqual(tilesAround(16_008, 8, FAR).map(tileKey).sort());
  await world.goTo(1000, { ...FAR, distance: 0 });
  expect(world.tiles.size).toBe(0);
});

test('a thin tower and a pit show from afar at every level, also after the world is opened again', async () => {
  const world = openFarWorld();
  await world.goTo(0);
  await world.fill('gold_block', [2, 141, 2], [2, 200, 2]);
  await world.fill('air', [16, 120, 0], [31, 140, 15]);
  await world.goTo(4);
  const again = openFarWorld({ columns: world.columns });
  await again.goTo(4);
  for (const { heightAt } of [world, again])
    for (const level of [1, 2, 3])
      expect([heightAt(level, 2, 2), heightAt(level, 24, 8), heightAt(level, 40, 8)]).toEqual([201, 120, 141]);
});

test('an edited column is generated once for all the levels that show it, and again when it has changed', async () => {
  const world = openFarWorld();
  await world.fill('gold_block', [0, 141, 0], [15, 150, 15]);
  const run = vi.spyOn(WorkerPool.prototype, 'run');
  // The simulation loads an edited column as a draft of every section.
  const draftCount = () =>
    run.mock.calls.filter(([type, { heights }]) => type === 'draft' && heights.minSection > 0).length;
  await world.goTo(6);
  expect([draftCount(), world.heightAt(2, 8, 8), world.heightAt(3, 8, 8)]).toEqual([1, 151, 151]);
  await world.edit(['gold_block', [0, 170, 0], [15, 170, 15]]);
  await world.settle();
  expect([draftCount(), world.heightAt(2, 8, 8), world.heightAt(3, 8, 8)]).toEqual([2, 171, 171]);
});

test('an edit in a burst shows from afar, though its column is let go before the burst ends', async () => {
  const world = openFarWorld();
  await world.goTo(6);
  const edits = editsFor([['gold_block', [0, 141, 0], [15, 150, 15]]]);
  await world.client.ask('edit', { edits, exact: false, isInBurst: true });
  await world.client.ask('flush', null);
  await world.settle();
  expect([world.heightAt(2, 8, 8), world.heightAt(3, 8, 8)]).toEqual([151, 151]);
});

test('a tall wall on the edge of a tile reaches the ground', async () => {
  const world = openFarWorld();
  await world.fill('gold_block', [0, 141, 0], [15, 250, 15]);
  await world.goTo(4);
  for (const level of [1, 2, 3]) {
    // The first quad that faces north is the top of the corner cell's wall.
    const [{ top, bottom }] = farQuadsOf(world.tiles.get(tileKey(tileAt(level, 0, 0))), FarGroup.north);
    expect(top).toBe(251);
    expect(bottom).toBeLessThanOrEqual(141);
  }
});

test("a deep pit against a tile's edge is walled by the tile beside it", async () => {
  const world = openFarWorld();
  await world.goTo(0);
  await world.fill('air', [0, 60, 16], [15, 140, 31]);
  await world.goTo(4);
  for (const level of [1, 2, 3]) {
    const walls = farQuadsOf(world.tiles.get(tileKey(tileAt(level, -1, 16))), FarGroup.east);
    expect(Math.min(...walls.map(({ bottom }) => bottom))).toBeLessThanOrEqual(60);
  }
});

test('an undone fill is gone from afar, also if the save was slow to give the filled column', async () => {
  const world = openFarWorld();
  await world.goTo(0);
  await world.fill('gold_block', [0, 141, 0], [15, 200, 15]);
  const { columns } = world;
  const read = columns.read.bind(columns);
  const held = [];
  columns.read = (x, z) => read(x, z).then((column) => new Promise((give) => held.push(() => give(column))));
  void world.goTo(3);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await world.client.ask('undo', null);
  await world.client.ask('flush', null);
  columns.read = (x, z) => new Promise((give) => setTimeout(() => give(read(x, z))));
  for (const give of held) give();
  await world.settle();
  expect([1, 2, 3].map((level) => world.heightAt(level, 8, 8))).toEqual([141, 141, 141]);
});

test('a tile whose worker dies is made again', async () => {
  const world = openFarWorld();
  world.client.events.on('update', (update) => {
    if (update.type === 'tileMeshed' && world.tiles.size === 5)
      for (const worker of world.threads.workers.slice(0, 2)) worker.kill();
  });
  await world.goTo(0);
  expect(world.tiles.size).toBe(tilesAround(8, 8, FAR).length);
});

test('a Minecraft world has far terrain, which need not be waited for', async () => {
  const world = openFarWorld({ source: { files: minecraftWorld(), dimension: 'minecraft:overworld' } });
  expect((await world.client.shape).isVast).toBe(false);
  const settled = world.goTo(8);
  await world.client.ask('settle', 'nearOnly');
  const early = world.tiles.size;
  await settled;
  expect(early).toBeLessThan(world.tiles.size / 2);
  const [, ground] = await world.client.ask('findGround', { x: 4, z: 4 });
  for (const level of [1, 2, 3]) expect(world.heightAt(level, 4, 4)).toBe(ground);
});

test("each of a Minecraft world's regions is read once for all the tiles in it", async () => {
  const world = openFarWorld({ source: { files: minecraftWorld(), dimension: 'minecraft:overworld' } });
  const run = vi.spyOn(WorkerPool.prototype, 'run').mockClear();
  await world.goTo(0);
  const reads = run.mock.calls.filter(([type]) => type === 'readRegionTiles').map(([, { tiles }]) => tiles);
  expect(reads).toHaveLength(4);
  expect(reads.flat().map(tileKey).sort()).toEqual([...world.tiles.keys()].sort());
});
