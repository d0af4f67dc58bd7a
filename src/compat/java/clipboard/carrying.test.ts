// What a file holds besides plain blocks must come through every step whole.
import { NbtFile } from 'deepslate/nbt';
import { expect, test } from 'vitest';
import { openLocalWorld } from '../../../../test/support/local-host';
import { byte, double, float, nbtFile } from '../../../../test/support/minecraft-nbt';
import { sponge } from '../../../../test/support/minecraft-schematics';
import { chunk } from '../../../../test/support/minecraft-worlds';
import { sourceOfChunks } from '../../../../test/support/small-imports';
import { fromBlob } from '../../loading/choose';

const FENCE = 'oak_fence[east=false,mossy=true,north=false,south=false,waterlogged=false,west=false]';
const frameAt = (x, y, z) => ({
  Pos: [x + 0.5, y + 0.5, z + 0.03125].map(double),
  Rotation: [0, 0].map(float),
  ...{ TileX: x, TileY: y, TileZ: z, Facing: byte(3), UUID: Int32Array.of(1, 2, 3, 4) },
});

/** A wall of stone, a modded fence and void, with a frame on the stone's south face. */
const WALL = fromBlob(
  'wall.schem',
  new Blob([
    nbtFile(
      sponge(3, [3, 1, 2], ['stone', FENCE, 'structure_void', 'air', 'air', 'air'], {
        more: {
          Entities: [{ Id: 'minecraft:item_frame', Pos: frameAt(0, 0, 1).Pos, Data: frameAt(0, 0, 1) }],
          Biomes: { Palette: { 'minecraft:swamp': 0, 'terralith:yosemite': 1 }, Data: Uint8Array.of(0, 0, 1, 0, 0, 1) },
        },
      }),
    ),
  ]),
);
const YOSEMITE_LAST = ['swamp', 'swamp', 'terralith:yosemite'];

/** Read by deepslate, which shares no code with Sunhewn. */
async function exported({ client }, low, high) {
  const { bytes } = await client.ask('exportBox', { low, high, version: '1.21.4' });
  const { Schematic } = NbtFile.read(bytes).root.toSimplifiedJson();
  const namesIn = ({ Palette, Data }) =>
    Data.map((place) =>
      Object.keys(Palette)
        .find((name) => Palette[name] === place)
        .replace('minecraft:', ''),
    );
  return {
    states: namesIn(Schematic.Blocks),
    biomes: Schematic.Biomes && namesIn(Schematic.Biomes),
    frames: (Schematic.Entities ?? []).map(({ Pos, Data }) => [Pos.map(Math.floor), Data.Facing, Data.UUID]),
  };
}

async function paste({ client }, at, { quarterTurns = 0, mirrors = false, withBiomes = true } = {}) {
  await client.ask('turnClipboard', { quarterTurns, mirrors });
  return client.ask('paste', { at, withAir: true, withBiomes });
}

test('a schematic in its showroom has them all, and its modded fence is drawn as a fence', async () => {
  const world = openLocalWorld({ source: { files: WALL, dimension: null } });
  expect(await exported(world, [0, 0, 0], [2, 0, 1])).toEqual({
    states: ['stone', FENCE, 'structure_void', 'air', 'air', 'air'],
    biomes: [...YOSEMITE_LAST, ...YOSEMITE_LAST],
    frames: [[[0, 0, 1], 3, undefined]],
  });
  await world.client.ask('settle', null);
  expect(world.client.findings.value.unknownBlocks).toEqual({});
});

test('they are pasted, undone, redone, saved and reverted, and void leaves the ground as it is', async () => {
  const world = openLocalWorld();
  const look = (one) => exported(one, [14, 140, 15], [16, 140, 16]);
  const bare = await look(world);
  await world.client.ask('loadClipboard', WALL);
  // Twice in one place, across the corner of four columns.
  for (let time = 0; time < 2; time++) expect(await paste(world, [14, 140, 15])).toBe(5);
  const pasted = {
    states: ['stone', FENCE, 'grass_block[snowy=false]', 'air', 'air', 'air'],
    biomes: [...YOSEMITE_LAST, ...YOSEMITE_LAST],
    frames: [[[0, 0, 1], 3, undefined]],
  };
  expect(await look(world)).toEqual(pasted);
  await world.client.ask('undo', null);
  expect([await look(world), world.columns.keys()]).toEqual([bare, []]);
  world.threads.host.kill();
  await world.client.ask('redo', null);

  const reopened = openLocalWorld({ columns: world.columns });
  expect(await look(reopened)).toEqual(pasted);
  await reopened.client.ask('revert', { low: [14, 140, 15], high: [16, 140, 16] });
  expect([await look(reopened), world.columns.keys()]).toEqual([bare, []]);
});

test('a revert tells of entities and biomes, where no block differs', async () => {
  const world = openLocalWorld();
  await world.client.ask('loadClipboard', WALL);
  await paste(world, [0, 250, 0]);
  const revert = () => world.client.ask('revert', { low: [0, 250, 1], high: [2, 250, 1] });
  expect([await revert(), await revert()]).toEqual([
    { blockCount: 0, hasChanged: true },
    { blockCount: 0, hasChanged: false },
  ]);
});

test('a copy of a paste is turned and mirrored with them', async () => {
  const world = openLocalWorld();
  await world.client.ask('loadClipboard', WALL);
  await paste(world, [0, 150, 0]);
  await world.client.ask('copy', { low: [0, 150, 0], high: [2, 150, 1] });
  await paste(world, [-20, 150, -20], { quarterTurns: 1, mirrors: true });
  expect(await exported(world, [-20, 150, -20], [-19, 150, -18])).toEqual({
    states: ['air', 'air', 'air', FENCE, 'air', 'stone'],
    biomes: ['terralith:yosemite', 'terralith:yosemite', 'swamp', 'swamp', 'swamp', 'swamp'],
    // It now faces west.
    frames: [[[0, 0, 2], 4, undefined]],
  });
});

test('a pasted biome colours the ground that it lies on, unless it is left out or buried', async () => {
  const world = openLocalWorld();
  world.moveTo(0);
  const tints = async () => {
    await world.settle();
    return world.ofType('columnMeshed').findLast(({ mesh }) => mesh.x === 0 && mesh.z === 0).mesh.tints;
  };
  const before = await tints();
  await world.client.ask('loadClipboard', WALL);
  await paste(world, [1, 100, 1]);
  await paste(world, [1, 141, 1], { withBiomes: false });
  expect(await tints()).toEqual(before);
  await paste(world, [1, 141, 1]);
  expect(await tints()).not.toEqual(before);
  await world.client.ask('undo', null);
  expect(await tints()).toEqual(before);
});

test("a mod's property stays when its block joins a neighbour, and goes with the block", async () => {
  const world = openLocalWorld({ source: { files: WALL, dimension: null } });
  await world.edit(['oak_fence', [1, 0, 1]]);
  expect(await world.blockAt(1, 0, 0)).toMatch(/mossy=true.*south=true/);
  await world.client.ask('undo', null);
  expect(await world.blockAt(1, 0, 0)).toBe(FENCE);
  await world.edit(['birch_fence', [1, 0, 0]]);
  expect(await world.blockAt(1, 0, 0)).not.toContain('mossy');
});

test("a box of a Minecraft world has that world's", async () => {
  const entities = [{ id: 'minecraft:item_frame', ...frameAt(4, 2, 6) }];
  const terrain = (x, y) => (y === 2 && x === 5 ? FENCE : undefined);
  const biomes = { palette: ['terralith:yosemite'] };
  const world = openLocalWorld({ source: sourceOfChunks(chunk(0, 0, terrain, { biomes, more: { entities } })) });
  expect(await exported(world, [4, 2, 6], [5, 2, 6])).toEqual({
    states: ['air', FENCE],
    biomes: ['terralith:yosemite', 'terralith:yosemite'],
    frames: [[[0, 0, 0], 3, undefined]],
  });
});
