import { expect, test } from 'vitest';
import { byte, nbtBytes, nbtFile, packLongs } from '../../../../test/support/minecraft-nbt';
import {
  blockIn,
  blocksAt,
  chunk,
  folderInput,
  openChunks,
  openFirstDimension,
  region,
} from '../../../../test/support/minecraft-worlds';
import { describeInput } from '../info';

const stored = (Level) => ({ x: 0, z: 0, compression: 2, bytes: nbtBytes({ Level: { xPos: 0, zPos: 0, ...Level } }) });
const withSection = (tags) => stored({ Sections: [{ Y: byte(0), SkyLight: new Uint8Array(2048), ...tags }] });
/** An array of so many bits for each block, that starts with these bytes. */
const bits = (count, ...first) => Uint8Array.from({ length: count * 512 }, (_, at) => first[at] ?? 0);
/** A palette of this length, and a last block that points just past it. */
const oneIndexPast = (length) => ({
  Palette: Array.from({ length }, (_, at) => ({ Name: `mod:block_${at}` })),
  BlockStates: packLongs(Array(4096).fill(0).with(4095, length), length > 16 ? 5 : 4, true),
});
const firstStates = (dimension, count = 3) =>
  Promise.all(Array.from({ length: count }, (_, x) => blockIn(dimension, [x, 0, 0])));

test.each([
  [
    'JustEnoughIDs',
    {
      Palette: Int32Array.from({ length: 18 }, (_, at) => ({ 1: (35 << 4) | 5, 17: (70_000 << 4) | 2 })[at] ?? 0),
      Blocks: bits(8, 0, 1),
      Data: bits(4, 0x11),
    },
    'legacy:id_70000[data=2]',
  ],
  [
    'NotEnoughIDs for 1.7',
    { Blocks16: bits(16, 0, 35, 0x30, 0x01), Data16: bits(16, 0, 5, 1, 2) },
    'legacy:id_12289[data=258]',
  ],
  [
    'NotEnoughIDs, with the low bits beside its own',
    { Blocks16: bits(16, 0, 35, 0x30, 0x01), Blocks: bits(8, 35, 1), Data: bits(4, 0x25) },
    'legacy:id_12289[data=2]',
  ],
  [
    'NotEnoughIDs for 1.12',
    { Blocks: bits(8, 35, 1), Add: bits(4, 0x20), Add2: bits(4, 0x30), Data: bits(4, 5) },
    'legacy:id_12801[data=0]',
  ],
  [
    'EndlessIDs',
    {
      Blocks: bits(8, 35, 1),
      BlocksB2Hi: bits(4, 0x10),
      BlocksB3: bits(8, 0, 1),
      Data: bits(4, 5),
      Data1High: bits(4, 0x10),
      Data2: bits(8, 0, 1),
    },
    'legacy:id_69633[data=272]',
  ],
])('a section of %s is read', async (_, tags, modded) => {
  expect(await firstStates(await openChunks(withSection(tags)))).toEqual(['lime_wool', modded, 'air']);
});

test.each([
  ['does not read (Voxels)', withSection({ Voxels: bits(8, 1) })],
  ['does not read (BlockStates)', withSection({ BlockStates: new BigUint64Array(256) })],
  ['does not read (Blocks, Add3)', withSection({ Blocks: bits(8, 1), Add3: bits(4, 1) })],
  ['does not read (Blocks, Palette)', withSection({ Blocks: bits(8, 1), Palette: bits(8, 1) })],
  ['does not read (runs)', withSection({ block_states: { runs: Int32Array.of(1, 4096) } })],
  ['does not read (Cubes)', stored({ Cubes: [{ Y: 0 }] })],
  ['not in its palette', withSection({ Blocks: bits(8, 1), Palette: Int32Array.of(0) })],
  ...[3, 15, 17].map((length) => ['not in its palette', withSection(oneIndexPast(length))]),
  ['a section has no valid height', withSection({ Y: undefined, Blocks: bits(8, 1) })],
  ['a section has no valid height', withSection({ Y: 500, Blocks: bits(8, 1) })],
])('a chunk is never taken for air: "%s"', async (message, bad) => {
  const input = folderInput({ 'region/r.0.0.mca': region([bad]) });
  await expect((await openFirstDimension(input)).readColumn(0, 0)).rejects.toThrow(message);
  expect((await describeInput(input, [])).problems).toEqual([expect.stringContaining(message)]);
});

test('a section with only light, a server’s own notes and an empty palette is air', async () => {
  const dimension = await openChunks(withSection({ 'starlight.skylight_state': 2, Palette: [], BlockLight: bits(4) }));
  expect(await firstStates(dimension, 1)).toEqual(['air']);
});

const ids = (mark = '') =>
  Object.entries({ 'testmod:marble': 253, 'old:ore': 200, 'minecraft:purpur_block': 900, 'minecraft:stone': 1 }).map(
    ([name, V]) => ({ K: mark + name, V }),
  );

test.each([
  ['1.12', { Registries: { 'minecraft:blocks': { ids: ids() } } }],
  ['1.8', { Registries: { 'fml:blocks': { ids: ids() } } }],
  ['1.7', { ItemData: [...ids('\x01'), { K: '\x02testmod:marble_item', V: 253 }] }],
])('blocks have the names that Forge for %s lists in level.dat', async (_, FML) => {
  const terrain = blocksAt({ '0 0 0': '253:3', '1 0 0': '200', '2 0 0': '900', '3 0 0': '1:1' });
  const input = folderInput({
    'level.dat': nbtFile({ Data: { LevelName: 'Modded' }, FML }),
    'region/r.0.0.mca': region([chunk(0, 0, terrain, { dataVersion: 1343 })]),
  });
  expect(await firstStates(await openFirstDimension(input), 4)).toEqual([
    'testmod:marble[data=3]',
    'old:ore[data=0]',
    'purpur_block',
    'granite',
  ]);
  expect(await describeInput(input, [[0, 0, 0]])).toMatchObject({
    at: ['testmod:marble'],
    unsupported: { 'testmod:marble': 1, 'old:ore': 1 },
  });
});

test('structure_void is kept, and the other kinds of air are air', async () => {
  const dimension = await openChunks(chunk(0, 0, blocksAt({ '0 0 0': 'structure_void', '1 0 0': 'cave_air' })));
  expect(await firstStates(dimension, 2)).toEqual(['structure_void', 'air']);
});

async function biomesAt(dimension, cells) {
  const { palette, indices } = (await dimension.readColumn(0, 0)).biomeCells;
  expect(indices).toHaveLength(dimension.range.sectionCount * 64);
  return cells.map(
    ([x, y, z]) => palette[indices[(((y >> 2) - dimension.range.minSection * 4) * 4 + (z >> 2)) * 4 + (x >> 2)]],
  );
}

test('every biome is kept by its name, and reaches to the heights that have none', async () => {
  const data = packLongs(
    Array.from({ length: 64 }, (_, at) => (at === 6 ? 1 : at >= 48 ? 2 : 0)),
    2,
    false,
  );
  const biomes = { palette: ['desert', 'mod:glade', 'swamp'], data };
  const dimension = await openChunks(chunk(0, 0, () => 'stone', { biomes }));
  expect(
    await biomesAt(dimension, [
      [8, 0, 4],
      [4, 0, 8],
      [8, 4, 4],
      [8, -64, 4],
      [0, 12, 0],
      [0, 319, 0],
    ]),
  ).toEqual(['mod:glade', 'minecraft:desert', 'minecraft:desert', 'mod:glade', 'minecraft:swamp', 'minecraft:swamp']);
});

test('a numeric biome has Minecraft’s name, else Forge’s, else its number', async () => {
  const Biomes = new Int32Array(1024).map((_, at) => [2, 200, 201, -1][at >> 8]);
  const fml = { Registries: { 'minecraft:worldgen/biome': { ids: [{ K: 'mod:glade', V: 200 }] } } };
  const input = folderInput({
    'level.dat': nbtFile({ Data: {}, fml }),
    'region/r.0.0.mca': region([chunk(0, 0, () => 'stone', { dataVersion: 2586, more: { Biomes } })]),
  });
  expect(
    await biomesAt(
      await openFirstDimension(input),
      [-64, 63, 64, 128, 192].map((y) => [0, y, 0]),
    ),
  ).toEqual(['minecraft:desert', 'minecraft:desert', 'mod:glade', 'legacy:biome_201', 'minecraft:plains']);
});
