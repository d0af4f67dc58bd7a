import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { byte, double, nbtBody, nbtBytes, packLongs } from '../../../../test/support/minecraft-nbt';
import {
  blockIn,
  blocksAt,
  chunk,
  flatGround,
  folderInput,
  levelDat,
  openChunks,
  openFirstDimension,
  openWorld,
  region,
} from '../../../../test/support/minecraft-worlds';
import { bytesInput } from '../../../io/files';
import { describeInput } from '../info';

/** Five bits an index, which do not divide a long. */
const varied = (x, y, z) => `mod:block_${(x + y * 3 + z * 5) % 20}`;

test.each([1631, 2526, 2527, 2730, 3465])('indices are read as version %i packs them', async (dataVersion) => {
  const { sections } = await (await openChunks(chunk(0, 0, varied, { dataVersion }))).readColumn(0, 0);
  const { palette, indices } = sections[4];
  expect(Array.from(indices, (index) => palette[index])).toEqual(
    Array.from(indices, (_, at) => varied(at & 15, at >> 8, (at >> 4) & 15)),
  );
});

test.each([
  ['gzip', 1],
  ['zlib', 2],
  ['nothing', 3],
  ['LZ4', 4],
])('a chunk may be compressed with %s', async (_, compression) => {
  const dimension = await openChunks({ ...chunk(0, 0, blocksAt({ '3 4 5': 'sand' })), compression });
  expect([await blockIn(dimension, [3, 4, 5]), await blockIn(dimension, [3, 4, 6])]).toEqual(['sand', 'air']);
});

test('an oversized chunk is read from its own file, and an empty region is passed over', async () => {
  const big = chunk(-1, 2, flatGround);
  const files = { 'region/r.-1.0.mca': region([{ ...big, compression: 130 }]), 'region/r.5.5.mca': new Uint8Array() };
  const dimension = await openFirstDimension(folderInput({ ...files, 'region/c.-1.2.mcc': deflateSync(big.bytes) }));
  expect([dimension.regions, await blockIn(dimension, [-1, 0, 32])]).toEqual([[[-1, 0]], 'stone']);
  await expect((await openFirstDimension(folderInput(files))).readColumn(-1, 2)).rejects.toThrow(
    '.mcc file, which is missing',
  );
});

test('a palette of one needs no data, and a section may hold only light', async () => {
  const { sections } = await (await openChunks(chunk(0, 0, () => 'stone'))).readColumn(0, 0);
  expect(sections.slice(4, 6)).toEqual(
    ['stone', 'air'].map((name) => ({ palette: [`minecraft:${name}`], indices: null })),
  );
});

test('a lone region lies where its chunks say, in the dimension of their biomes', async () => {
  const stored = chunk(-40, 70, flatGround, { heights: [0, 3], biomes: { palette: ['minecraft:warped_forest'] } });
  const dimension = await openFirstDimension(bytesInput('r.0.0.mca', region([stored])));
  expect(dimension).toMatchObject({ id: 'minecraft:the_nether', regions: [[-2, 2]] });
  expect([await blockIn(dimension, [-640, 0, 1120]), await dimension.readColumn(24, 6)]).toEqual(['stone', null]);
});

test.each([
  [true, { Status: 'minecraft:full' }],
  [true, { Status: 'postprocessed' }],
  [false, { Status: 'minecraft:features' }],
  [true, { Status: 'empty', below_zero_retrogen: { target_status: 'heightmaps' } }],
  [false, { Status: 'empty', below_zero_retrogen: { target_status: 'liquid_carvers' } }],
  [true, { Status: 'spawn', UpgradeData: { Sides: byte(1) } }],
])('shown is %s for %j', async (isShown, more) => {
  expect((await (await openChunks(chunk(0, 0, flatGround, { more }))).readColumn(0, 0)) !== null).toBe(isShown);
});

test.each([
  [2586, 'region', [0], [0, 16]],
  [3465, 'region', [0], [-4, 24]],
  [3465, 'DIM-1/region', [0], [0, 16]],
  [3465, 'region', [-8, 40], [-8, 49]],
])(
  'version %i’s %s with sections %j has the range %j',
  async (dataVersion, folder, heights, [minSection, sectionCount]) => {
    const files = {
      'level.dat': levelDat({ DataVersion: dataVersion }),
      [`${folder}/r.0.0.mca`]: region([chunk(0, 0, flatGround, { dataVersion, heights })]),
    };
    expect((await openFirstDimension(folderInput(files))).range).toEqual({ minSection, sectionCount });
  },
);

test.each([
  [1343, { more: { Biomes: new Uint8Array(256).map((_, at) => (at % 16 < 4 ? 130 : 6)) } }],
  [1976, { more: { Biomes: new Int32Array(256).map((_, at) => (at % 16 < 4 ? 17 : 134)) } }],
  [2586, { more: { Biomes: new Int32Array(1024).map((_, at) => (at >> 4 !== 2 ? 175 : at % 4 === 0 ? 2 : 6)) } }],
  [
    3465,
    {
      biomes: {
        palette: ['lush_caves', 'desert', 'swamp'],
        data: packLongs(
          Array.from({ length: 64 }, (_, at) => (at >> 4 !== 2 ? 0 : at % 4 === 0 ? 1 : 2)),
          2,
          false,
        ),
      },
    },
  ],
])('version %i’s biomes are those at the surface, by today’s names', async (dataVersion, options) => {
  const ground = (_, y) => (y <= 9 ? (dataVersion > 1343 ? 'stone' : '1') : undefined);
  const { biomes } = await (await openChunks(chunk(0, 0, ground, { dataVersion, ...options }))).readColumn(0, 0);
  expect(biomes).toEqual(
    Array.from({ length: 16 }, (_, at) => (at % 4 === 0 ? 'minecraft:desert' : 'minecraft:swamp')),
  );
});

test('numeric blocks join across a chunk’s border, and take their block entities’ colours', async () => {
  const more = { TileEntities: [{ id: 'minecraft:bed', x: -14, y: 1, z: 2, color: 5 }] };
  const dimension = await openChunks(
    chunk(-1, 0, blocksAt({ '15 0 7': '85', '0 0 7': '85', '2 1 2': '26', '5 5 5': '300:2' }), {
      dataVersion: 1343,
      more,
    }),
    chunk(-2, 0, blocksAt({ '15 0 7': '1' }), { dataVersion: 1343 }),
  );
  const states = await Promise.all(
    [
      [-16, 0, 7],
      [-1, 0, 7],
      [-14, 1, 2],
      [-11, 5, 5],
    ].map((cell) => blockIn(dimension, cell)),
  );
  expect(states).toEqual([
    expect.stringContaining('west=true'),
    expect.not.stringContaining('true'),
    expect.stringContaining('lime_bed'),
    'legacy:id_300[data=2]',
  ]);
});

test('a chunk that Minecraft has not finished upgrading is shaped too', async () => {
  const fences = blocksAt({ '1 0 1': 'oak_fence', '2 0 1': 'oak_fence' });
  const dimension = await openChunks(
    chunk(0, 0, fences, { more: { UpgradeData: { Sides: byte(4) } } }),
    chunk(1, 0, fences),
  );
  expect(await blockIn(dimension, [1, 0, 1])).toContain('east=true');
  expect(await blockIn(dimension, [17, 0, 1])).toContain('east=false');
});

test('a column has its block entities, and the entities of both kinds of region', async () => {
  const more = {
    block_entities: [{ id: 'minecraft:chest', x: 17, y: 2, z: 3, Lock: 'a' }],
    entities: [{ id: 'minecraft:cow', Pos: [16.5, 4, 1].map(double), Age: 3 }],
  };
  const Entities = ['cow', 'painting'].map((name) => ({ id: `minecraft:${name}`, Pos: [2, 4, 2].map(double) }));
  // It was copied here from the chunk to the west.
  const bytes = nbtBytes({ Entities, Position: Int32Array.of(0, 0), DataVersion: 3700 });
  const input = folderInput({
    'region/r.0.0.mca': region([chunk(1, 0, flatGround, { more })]),
    'entities/r.0.0.mca': region([{ x: 1, z: 0, compression: 2, bytes }]),
  });
  const entities = { 'minecraft:cow': 2, 'minecraft:painting': 1 };
  expect(await (await openFirstDimension(input)).readColumn(1, 0)).toMatchObject({
    blockEntities: [{ id: 'minecraft:chest', position: [17, 2, 3], dataVersion: 3465, nbt: nbtBody({ Lock: 'a' }) }],
    entities: [
      { id: 'minecraft:cow', position: [16.5, 4, 1], dataVersion: 3465, nbt: nbtBody({ Age: 3 }) },
      { id: 'minecraft:cow', position: [18, 4, 2], dataVersion: 3700 },
      { id: 'minecraft:painting', position: [18, 4, 2] },
    ],
    dataVersion: 3465,
    notes: [],
  });
  expect((await describeInput(input, [])).entities).toEqual(entities);
});

test('a bad chunk is named and skipped, and the rest opens', async () => {
  const [first, good, odd, last] = [32, 33, 34, 35].map((x) => chunk(x, 0, flatGround));
  const file = region([
    { ...first, stored: Buffer.from('not deflated at all') },
    good,
    { ...odd, compression: 9 },
    last,
  ]);
  const input = bytesInput('a.mca', file.subarray(0, -20));
  expect(
    await describeInput(input, [
      [528, 0, 0],
      [512, 0, 0],
    ]),
  ).toMatchObject({
    chunks: 1,
    nonAir: 1024,
    at: ['minecraft:stone', 'minecraft:air'],
    problems: [
      expect.stringMatching(/^a.mca: chunk 32, 0 is /),
      'a.mca: chunk 34, 0 has an unknown kind of compression, 9',
      'a.mca: chunk 35, 0 is cut short: its compressed data ends early',
    ],
  });
  const dimension = await openFirstDimension(input);
  await expect(dimension.readColumn(32, 0)).rejects.toThrow('a.mca: chunk 32, 0');
  expect(await blockIn(dimension, [528, 0, 0])).toBe('stone');
});

test('columns that are asked for at once share one header, and only their own sectors are read', async () => {
  const bytes = region([0, 1, 2].map((x) => chunk(x, 0, flatGround)));
  const reads = [];
  const input = folderInput({ 'level.dat': levelDat(), 'region/r.0.0.mca': bytes });
  const far = {
    size: bytes.length,
    read: async (start, end) => (reads.push([start, end]), bytes.subarray(start, end)),
  };
  const world = await openWorld({ ...input, files: new Map([...input.files, ['region/r.9.9.mca', far]]) });
  const dimension = await world.openDimension('minecraft:overworld', { range: { minSection: 0, sectionCount: 16 } });
  expect(reads).toEqual([]);
  await Promise.all([288, 289, 300].map((x) => dimension.readColumn(x, 288)));
  expect(reads).toEqual([
    [0, 4096],
    [8192, 12_288],
    [12_288, 16_384],
  ]);
});
