import { expect, test } from 'vitest';
import { double, float, nbtFile, type Tags } from '../../../../test/support/minecraft-nbt';
import {
  blocksAt,
  chunk,
  flatGround,
  folderInput,
  levelDat,
  openChunks,
  openFirstDimension,
  region,
  type StoredChunk,
} from '../../../../test/support/minecraft-worlds';

const SPAWN = { SpawnX: 5, SpawnY: 1, SpawnZ: 6 };
const player = (position: number[], Dimension: string | number = 0) => ({
  Pos: position.map(double),
  Rotation: [float(-90), float(20)],
  Dimension,
});

async function startOf(level: Tags, chunks: StoredChunk[] = [chunk(0, 0, flatGround)], folder = 'region', more = {}) {
  const files = { 'level.dat': levelDat(level), [`${folder}/r.0.0.mca`]: region(chunks), ...more };
  const { position, ...look } = await (await openFirstDimension(folderInput(files))).findStart();
  return { feet: [position[0], Math.round((position[1] - 1.62) * 100) / 100, position[2]], ...look };
}

test('it starts at the player’s eye, even in the air', async () => {
  expect(await startOf({ ...SPAWN, Player: player([2.25, 30, 3]) })).toEqual({
    feet: [2.25, 30, 3],
    yaw: 270,
    pitch: 20,
  });
});

test('a player on a ladder stays there', async () => {
  const ladder = chunk(0, 0, blocksAt({ '2 9 3': 'ladder' }));
  expect((await startOf({ Player: player([2.5, 8, 3.5]) }, [ladder])).feet).toEqual([2.5, 8, 3.5]);
});

test('the player may be in a file of their own, among others', async () => {
  const more = {
    'players/data/00000000-0000-0000-0000-000000000009.dat': nbtFile(player([9, 9, 9])),
    'players/data/00000001-0000-0002-0000-0003ffffffff.dat': nbtFile(player([1, 8, 1], 'minecraft:overworld')),
  };
  const level = { singleplayer_uuid: Int32Array.of(1, 2, 3, -1) };
  expect((await startOf(level, undefined, 'dimensions/minecraft/overworld/region', more)).feet).toEqual([1, 8, 1]);
});

test.each([
  ['is buried', SPAWN],
  [
    'is high in the air, in the newer layout',
    { spawn: { pos: Int32Array.of(5, 90, 6), dimension: 'minecraft:overworld' } },
  ],
  ['has a player whose chunk is gone', { ...SPAWN, Player: player([900, 70, 0]) }],
  ['has a player inside the ground there', { Player: player([5.5, 0, 6.5]) }],
])('it stands on the ground if the spawn %s', async (_, level) => {
  expect((await startOf(level)).feet).toEqual([5.5, 4, 6.5]);
});

test('a spawn indoors stays indoors, and looks away from the wall', async () => {
  const room = (x, y, z) => (y === 0 || y === 4 || z === 7 ? 'stone' : undefined);
  const { feet, yaw } = await startOf(SPAWN, [chunk(0, 0, room)]);
  expect(feet).toEqual([5.5, 1, 6.5]);
  expect([0, 45, 315]).not.toContain(yaw);
});

test('in a void it stands on what there is, and looks down at the rest of it', async () => {
  const speck = blocksAt({ '2 7 6': 'stone', '3 7 6': 'stone', '4 7 6': 'stone' });
  const start = await startOf(
    SPAWN,
    [0, 1, 2].map((x) => chunk(x, 0, x === 2 ? speck : () => undefined)),
  );
  expect(start).toMatchObject({ feet: [34.5, 8, 6.5], yaw: 270 });
  expect(start.pitch).toBeGreaterThan(20);
});

test('in the nether it finds a dry, open place under the roof', async () => {
  const cavern = (x, y) =>
    y === 100 || y === 101 || (y > 34 && y < 60) ? undefined : y === 34 && x < 12 ? 'lava' : 'netherrack';
  const { feet } = await startOf(SPAWN, [chunk(0, 0, cavern, { heights: [2, 3, 4, 5, 6, 7] })], 'DIM-1/region');
  expect(feet).toEqual([12.5, 35, 8.5]);
});

test('in a lone region it starts amid the finished chunks', async () => {
  const chunks = Array.from({ length: 12 }, (_, x) =>
    chunk(x, 0, flatGround, { more: { Status: x >= 7 ? 'full' : 'noise' } }),
  );
  expect((await (await openChunks(...chunks)).findStart()).position[0]).toBe(9 * 16 + 8.5);
});
