import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bigEndian, longRuns, nbtBody, nbtBytes, nbtFile, Raw, stateTag } from '../../../../test/support/minecraft-nbt';
import {
  cellsOf,
  litematic,
  litematicRegion,
  mcEdit,
  openSchematic,
  readStates,
  sides,
  sponge,
  stateAt,
  statesOf,
  structure,
} from '../../../../test/support/minecraft-schematics';
import { bytesInput } from '../../../io/files';
import { openInput } from '../open';

const SIZE = [19, 18, 17];
const STATES = cellsOf(SIZE).map(([x, y, z]) =>
  (x + y + z) % 3 ? `mod:block_${(x * 31 + y * 17 + z * 7) % 300}` : 'air',
);
const CHEST = 'chest[facing=north,type=single,waterlogged=false]';

test.each([
  ['sponge-v1', () => sponge(1, SIZE, STATES)],
  ['sponge-v2', () => sponge(2, SIZE, STATES, { firstIndex: 16_300 })],
  ['sponge-v3', () => sponge(3, SIZE, STATES, { firstIndex: 2_097_000 })],
  ['litematic-v6', () => litematic([litematicRegion([5, 5, 5], [-19, 18, -17], STATES)])],
  ['structure-nbt', () => structure(SIZE, STATES)],
])('%s gives every block, gzipped or not', async (format, make) => {
  const tags = make();
  expect(await openSchematic(tags)).toMatchObject({ format, build: { size: SIZE } });
  for (const file of [nbtFile(tags), nbtBytes(tags), deflateSync(nbtBytes(tags))])
    expect(await readStates(file)).toEqual(STATES);
});

test.each([
  sponge(1, [2, 1, 1], ['air', CHEST], {
    entities: [{ Pos: Int32Array.of(1, 0, 0), Id: 'minecraft:chest', Lock: 'a' }],
  }),
  sponge(3, [2, 1, 1], ['air', CHEST], {
    entities: [{ Pos: Int32Array.of(1, 0, 0), Id: 'minecraft:chest', Data: { x: 9, Lock: 'a' } }],
  }),
  litematic([
    litematicRegion([7, 0, 0], [-2, 1, 1], ['air', CHEST], { TileEntities: [{ x: 1, y: 0, z: 0, Lock: 'a' }] }),
  ]),
  {
    size: [2, 1, 1],
    palettes: [[stateTag(CHEST)], [stateTag('stone')]],
    blocks: [{ pos: [1, 0, 0], state: 0, nbt: { id: 'minecraft:chest', Lock: 'a' } }],
  },
  mcEdit([2, 1, 1], '0 54:2', {
    TileEntities: [
      { id: 'Chest', x: 1, y: 0, z: 0, Lock: 'a' },
      { id: 'Chest', x: 2, y: 0, z: 0 },
    ],
  }),
])('a block entity keeps its tags, in a buffer of its own (%#)', async (tags) => {
  const { blockEntities } = (await openSchematic(tags)).build;
  expect(blockEntities).toMatchObject([{ position: [1, 0, 0], id: 'minecraft:chest', nbt: nbtBody({ Lock: 'a' }) }]);
  expect(blockEntities[0].nbt.buffer.byteLength).toBe(blockEntities[0].nbt.length);
});

test('where regions overlap, air overwrites nothing', async () => {
  const regions = [
    litematicRegion([-1, 0, 0], [3, 1, 1], ['stone', 'stone', 'stone'], { Entities: [{ id: 'minecraft:cow' }] }),
    litematicRegion([2, 0, 0], [-4, 1, 1], ['air', 'cave_air', 'dirt', 'sand'], { Entities: [{ id: '__proto__' }] }),
    litematicRegion([90, 0, 0], [0, 0, 0], []),
  ];
  expect(await readStates(litematic(regions))).toEqual(['stone', 'stone', 'dirt', 'sand']);
  expect((await openSchematic(litematic(regions))).entities).toEqual({ 'minecraft:cow': 1, 'minecraft:__proto__': 1 });
});

test('every kind of air is air, and takes no section', async () => {
  const { build } = await openSchematic(sponge(2, [3, 1, 1], ['cave_air', 'void_air', 'air']));
  expect([build.palette, build.sections.size]).toEqual([['minecraft:air'], 0]);
});

test('void stays void, and so do the cells that a file leaves uncovered', async () => {
  const VOID = 'structure_void';
  expect(await readStates(sponge(2, [2, 1, 1], [VOID, 'air']))).toEqual([VOID, 'air']);
  expect(await readStates(mcEdit([2, 1, 1], '217 0'))).toEqual([VOID, 'air']);
  expect(await readStates({ ...structure([2, 1, 1], ['air', 'stone']), size: [3, 1, 1] })).toEqual([
    'air',
    'stone',
    VOID,
  ]);
  const apart = [
    litematicRegion([0, 0, 0], [2, 1, 1], ['stone', 'air']),
    litematicRegion([41, 0, 0], [-2, 1, 1], ['air', 'dirt']),
  ];
  expect(await readStates(litematic(apart))).toEqual(['stone', 'air', ...Array(38).fill(VOID), 'air', 'dirt']);
});

describe('biomes', () => {
  const size = [2, 20, 2];
  const read = async (tags) => {
    const { biomes } = (await openSchematic(tags)).build;
    return biomes && statesOf({ ...biomes, size });
  };
  const withBiomes = (version, more) => sponge(version, size, Array(80).fill('stone'), { more });
  const Palette = { 'minecraft:mountains': 0, 'mod:bog': 1, 'minecraft:desert_hills': 2 };
  const names = ['windswept_hills', 'mod:bog', 'desert_hills'];

  test('are read for each block, or for each column', async () => {
    const Data = Uint8Array.from({ length: 80 }, (_, at) => at % 3);
    expect(await read(withBiomes(3, { Biomes: { Palette, Data } }))).toEqual([...Data].map((index) => names[index]));
    expect(await read(withBiomes(2, { BiomePalette: Palette, BiomeData: Data.slice(0, 4) }))).toEqual(
      Array(20)
        .fill([...names, names[0]])
        .flat(),
    );
    expect(await read(mcEdit(size, '1 '.repeat(80), { Biomes: Uint8Array.of(2, 6, 255, 200) }))).toEqual(
      Array(20).fill(['desert', 'swamp', '', 'legacy:biome_200']).flat(),
    );
  });

  test('that are damaged cost no block', async () => {
    expect(await read(withBiomes(2, { BiomePalette: Palette, BiomeData: Uint8Array.of(0, 9) }))).toBeNull();
  });
});

test('ids over 255 are read in each tool’s order, and named by the schematic’s own mapping', async () => {
  const AddBlocks = Uint8Array.of(0x10, 0x20);
  expect(
    await readStates(
      mcEdit([1, 1, 3], '1 1 1:3', { AddBlocks, SchematicaMapping: { 'mod:ore': 513, 'minecraft:dirt': 1 } }),
    ),
  ).toEqual(['legacy:id_257[data=0]', 'stone', 'mod:ore[data=3]']);
  expect(await readStates(mcEdit([3, 1, 1], '1 1 1:3', { AddBlocks, WEOffsetX: 0 }))).toEqual([
    'stone',
    'legacy:id_257[data=0]',
    'diorite',
  ]);
});

test('progress rises to 1, and throwing from it cancels', async () => {
  const input = bytesInput('a', nbtFile(sponge(2, SIZE, STATES)));
  const shares = [];
  await openInput(input, (share) => shares.push(share));
  expect(shares).toEqual([16 / 18, 1, 1]);
  await expect(
    openInput(input, () => {
      throw new Error('cancelled');
    }),
  ).rejects.toThrow(/^cancelled$/);
});

describe('1,000×384×1,000, with its blocks before its size', () => {
  const HUGE = [1000, 384, 1000];
  const VOLUME = 384e6;
  const one = Uint8Array.of(1);
  test.each([
    [
      'Sponge',
      { BlockData: longRuns([one, VOLUME - 2, one]), Palette: { air: 0, stone: 1 }, Version: 2, ...sides(HUGE) },
    ],
    ['MCEdit', { Data: longRuns([VOLUME]), Blocks: longRuns([one, VOLUME - 2, one]), ...sides(HUGE) }],
    [
      'litematic',
      litematic([
        litematicRegion([0, 0, 0], HUGE, ['stone'], {
          BlockStates: longRuns([7, one, VOLUME / 4 - 16, Uint8Array.of(64), 7], 12),
        }),
      ]),
    ],
  ])('opens as %s, into sparse sections', async (_, tags) => {
    const { build } = await openSchematic(tags);
    expect([build.sections.size, stateAt(build, [0, 0, 0]), stateAt(build, [999, 383, 999])]).toEqual([
      2,
      'stone',
      'stone',
    ]);
  });

  test('opens as a structure, whose void takes no cells', async () => {
    const blocks = [
      { pos: [0, 0, 0], state: 1 },
      { pos: [999, 383, 999], state: 1 },
    ];
    const { build } = await openSchematic({ ...structure([1, 1, 1], ['stone']), blocks, size: HUGE });
    expect([...build.sections.values()].filter(({ indices }) => indices)).toHaveLength(2);
    expect([0, 1, 500].map((x) => stateAt(build, [x, 0, 0]))).toEqual(['stone', 'structure_void', 'structure_void']);
    expect(stateAt(build, [999, 383, 999])).toBe('stone');
  });
});

test('a large litematic’s regions are streamed one after another', async () => {
  const regions = ['stone', 'dirt', 'sand'].map((state, index) =>
    litematicRegion([0, index * 80, 0], [1000, 80, 1000], [state], {
      BlockStates: longRuns([7, Uint8Array.of(1), 2e7 - 8], 12),
    }),
  );
  const { build } = await openSchematic(litematic(regions));
  expect([0, 80, 160].map((y) => stateAt(build, [0, y, 0]))).toEqual(['stone', 'dirt', 'sand']);
});

const SMALL = sponge(2, [2, 1, 1], ['stone', 'dirt']);

test.each([
  ['is too large: it is 65,535×65,535×65,535', { ...SMALL, ...sides([65_535, 65_535, 65_535]) }],
  ['is too large: it is 20,000×1×20,000', { ...SMALL, ...sides([20_000, 1, 20_000]) }],
  [
    'is too large: it is 2,000,000,001×1×1',
    litematic([0, 2e9].map((x) => litematicRegion([x, 0, 0], [1, 1, 1], ['stone']))),
  ],
  [
    'is too large: it has over 536,870,912 blocks',
    litematic([0, 0].map((x) => litematicRegion([x, 0, 0], [1000, 384, 1000], ['stone']))),
  ],
  ['is too large, or damaged: it would inflate to over 1200 MB', { ...SMALL, BlockData: longRuns([2e9]) }],
  ['is too large, or damaged: it would inflate to over 192 MB', { ...SMALL, BlockEntities: [{ a: longRuns([3e8]) }] }],
  [
    'is too large: it has over 65,535 states',
    { ...structure([1, 1, 1], ['stone']), palette: new Raw(9, [Uint8Array.of(10), bigEndian(7e4, 4), 7e4]) },
  ],
  ['is cut short: it has fewer blocks', { ...SMALL, ...sides([1000, 384, 1000]) }],
  ['is cut short: it has fewer blocks', { ...SMALL, BlockData: Uint8Array.of(1, 130) }],
  ['is cut short: a region has fewer blocks', litematic([litematicRegion([0, 0, 0], [99, 1, 1], ['stone'])])],
  ['is damaged: one of its blocks is not in its palette', { ...SMALL, BlockData: Uint8Array.of(1, 9) }],
  ['is damaged: one of its blocks lies outside', { ...structure([2, 1, 1], ['stone', 'dirt']), size: [1, 1, 1] }],
  ['holds no blocks', { ...SMALL, ...sides([0, 1, 1]) }],
  ['is a Sponge schematic of version 4', { ...SMALL, Version: 4 }],
  ['is NBT, but not a schematic', { name: 'Bananrama' }],
])('it says that the file %s', async (message, tags) => {
  await expect(openSchematic(tags)).rejects.toThrow(`file ${message}`);
});
