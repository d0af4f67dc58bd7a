import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bigEndian, join, nbtBytes, nbtFile } from '../../../test/support/minecraft-nbt';
import { mcEdit, sponge } from '../../../test/support/minecraft-schematics';
import {
  blockIn,
  chunk,
  flatGround,
  folderInput,
  levelDat,
  openFirstDimension,
  openWorld,
  region,
} from '../../../test/support/minecraft-worlds';
import { bytesInput } from '../../io/files';
import { describeInput } from './info';
import { kindOf, openInput } from './open';

const REGION = region([chunk(0, 0, flatGround)]);
const LEVEL = levelDat();
const SCHEMATIC = nbtFile(sponge(2, [1, 1, 1], ['stone']));
const TEXT = Buffer.from('Thanks for downloading my map!');
const BEDROCK_LEVEL = join([bigEndian(10, 4).reverse(), bigEndian(4, 4).reverse(), Uint8Array.of(10, 0, 0, 0)]);
const signed = (signature, offset = 0) => join([offset, Buffer.from(signature, 'latin1'), 9000]);
const LINEAR = signed('\xc3\xff\x13\x18\x3c\xca\x9d\x9a');
const oneChunk = (tags) => region([{ x: 0, z: 0, compression: 2, bytes: nbtBytes(tags) }]);
const world = (root: string) => ({ [`${root}level.dat`]: LEVEL, [`${root}region/r.0.0.mca`]: REGION });
const bothWays = (files) => [folderInput(files, 'input'), bytesInput('input', zipSync(files))];

test.each([
  [
    'world',
    {
      ...world('saves/My World/'),
      '__MACOSX/saves/My World/region/._r.0.0.mca': TEXT,
      'saves/My World/datapacks/a/pack.mcmeta': TEXT,
    },
  ],
  ['world', { ...world(''), ...world('backup/') }],
  ['world', { 'r.0.0.mca': REGION, 'r.1.0.mca': REGION }],
  ['world', { 'copy.mca': REGION }],
  ['world', { 'level.dat': TEXT, 'region/r.0.0.mca': REGION }],
  ['schematic', { 'house/house.schem': SCHEMATIC, 'readme.txt': TEXT }],
  ['schematic', { download: SCHEMATIC, 'readme.txt': TEXT }],
  ['resourcePack', { 'pack/pack.mcmeta': TEXT, 'pack/assets/minecraft/shaders/core/a.fsh': TEXT }],
  [
    'resourcePack',
    { 'assets/minecraft/textures/block/stone.png': TEXT, 'data/minecraft/structure/igloo.nbt': SCHEMATIC },
  ],
  ['shaderPack', { 'Pretty/shaders/final.fsh': TEXT }],
])('a folder or a zip is a %s (%#)', async (kind, files) => {
  for (const input of bothWays(files)) {
    expect([await kindOf(input), (await openInput(input)).kind]).toEqual([kind, kind]);
    if (kind === 'world') expect(await blockIn(await openFirstDimension(input), [0, 0, 0])).toBe('stone');
  }
});

test('a file’s name counts for nothing', async () => {
  const files = [SCHEMATIC, REGION, Buffer.from('SUNHEWNW...')];
  expect(await Promise.all(files.map((bytes) => kindOf(bytesInput('a.zip', bytes))))).toEqual([
    'schematic',
    'world',
    'sunhewnWorld',
  ]);
});

test.each([
  ['holds 2 worlds (saves/a, saves/b)', { ...world('saves/a/'), ...world('saves/b/') }],
  ['holds 2 schematics', { 'a.schem': SCHEMATIC, 'b.litematic': SCHEMATIC }],
  ['is a Bedrock Edition world', { 'level.dat': BEDROCK_LEVEL, 'db/CURRENT': TEXT }],
  ['is a Bedrock Edition world', { 'level.dat': BEDROCK_LEVEL }],
  ['is in the McRegion format', { 'level.dat': LEVEL, 'region/r.0.0.mcr': REGION }],
  ['is in the McRegion format', { 'LEVEL.DAT': LEVEL, 'REGION/R.0.0.MCR': REGION }],
  ['has regions in the Linear format', { 'level.dat': LEVEL, 'region/r.0.0.linear': LINEAR }],
  ['has regions in the Linear format', { 'region/R.0.0.LINEAR': LINEAR, 'entities/r.0.0.mca': REGION }],
  ['has regions in the format of the Cubic Chunks mod', { 'level.dat': LEVEL, 'region3d/0.0.0.3dr': REGION }],
  ['is a Minecraft Alpha world', { 'level.dat': LEVEL, '1r/0/c.-1.0.dat': LEVEL }],
  ['is a Bedrock Edition pack', { 'manifest.json': TEXT, 'pack_icon.png': TEXT }],
  ['holds no chunks', { 'level.dat': LEVEL }],
  ['holds another archive, map.zip', { 'map.zip': zipSync(world('')) }],
  ['holds nothing that Sunhewn opens', { 'readme.txt': TEXT }],
])('a folder or a zip that %s says so', async (message, files) => {
  for (const input of bothWays(files)) await expect(openInput(input)).rejects.toThrow(`input ${message}`);
});

test.each([
  ['is empty', new Uint8Array()],
  ['is not a file that Sunhewn opens', TEXT],
  ['is a world’s level.dat', LEVEL],
  ['is a Bedrock Edition world', BEDROCK_LEVEL],
  ['is a Bedrock Edition structure', join([Uint8Array.of(10, 0, 0, 3, 14, 0), Buffer.from('format_version'), 5])],
  ['is in the McRegion format', oneChunk({ Level: { xPos: 0, zPos: 0, Blocks: new Uint8Array(32_768) } })],
  ['this file is from entities/', oneChunk({ Position: Int32Array.of(0, 0), Entities: [] })],
  ['is a region in the Linear format', LINEAR],
  ['is a 7-Zip archive', signed('7z\xbc\xaf\x27\x1c')],
  ['is a tar archive', gzipSync(signed('ustar', 257))],
  ['is an Axiom blueprint', signed('\x0a\xe5\xbb\x36')],
  ['is an Axiom blueprint', zipSync({ 'house.bp': signed('\x0a\xe5\xbb\x36'), 'readme.txt': TEXT })],
  ['is NBT written as text', Buffer.from('{\n  DataVersion: 3465,\n  size: [1, 1, 1]\n}')],
  ['is a schematic with a mod’s extended block ids', nbtFile(mcEdit([1, 1, 1], '1', { AddBlocks2: Uint8Array.of(1) }))],
  ['is a Structurize blueprint', nbtFile({ size_x: 1, palette: [], blocks: Int32Array.of(0) })],
  ['holds no chunks', new Uint8Array(8192)],
  ['is cut short', SCHEMATIC.subarray(0, 40)],
  ['is cut short', REGION.subarray(0, 1000)],
  ['is cut short', REGION.subarray(0, 8200)],
  ['is cut short', zipSync(world('')).subarray(0, 200)],
])('a file says "%s" (%#)', async (message, bytes) => {
  await expect(openInput(bytesInput('input', bytes))).rejects.toThrow(new RegExp(`^input.* ${message}`));
});

test.each([
  ['bad.schem', 'a schematic', TEXT],
  ['bad.LITEMATIC', 'a schematic', TEXT],
  ['bad.nbt', 'a schematic', zipSync({ 'readme.txt': TEXT })],
  ['bad.zip', 'a schematic', zipSync({ 'house.schem': TEXT })],
  ['bad.zip', 'a zip', TEXT],
  ['r.0.0.mca', 'a region', TEXT],
  ['bad.sunhewn', 'a Sunhewn world', TEXT],
])('%s that is not %s is told so, and not that such files are what opens', async (name, kind, bytes) => {
  await expect(openInput(bytesInput(name, bytes))).rejects.toThrow(`is named like ${kind}, but is damaged or`);
});

test('dimensions are found in every layout, and the player’s comes first', async () => {
  const folders = [
    'w/dimensions/minecraft/overworld',
    'w/dimensions/my/deep/caves',
    'w/DIM7',
    'w_nether/DIM-1',
    'w/DIM1',
  ];
  const files = Object.fromEntries(folders.map((folder) => [`${folder}/region/r.0.0.mca`, REGION]));
  const level = levelDat({ Player: { Pos: [0, 0, 0], Dimension: 1 } });
  const opened = await openWorld(folderInput({ ...files, 'w/level.dat': level, 'w_nether/level.dat': LEVEL }));
  expect(opened.dimensions).toEqual([
    'minecraft:the_end',
    'minecraft:overworld',
    'minecraft:the_nether',
    'legacy:dim_7',
    'my:deep/caves',
  ]);
  await expect(opened.openDimension('__proto__')).rejects.toThrow('world has no dimension named __proto__');
});

test('a world keeps its identity when it is zipped or played on', async () => {
  const played = {
    'level.dat': levelDat({ RandomSeed: undefined, DataVersion: 4786, LastPlayed: 9n }),
    'data/minecraft/world_gen_settings.dat': nbtFile({ data: { seed: -5n } }),
    'dimensions/minecraft/overworld/region/r.3.3.mca': REGION,
  };
  const other = { ...world(''), 'level.dat': levelDat({ RandomSeed: -6n }) };
  const worlds = await Promise.all([...bothWays(world('a/')), folderInput(played), folderInput(other)].map(openWorld));
  expect(worlds.map(({ identity }) => identity === worlds[0].identity)).toEqual([true, true, true, false]);
  expect(worlds.slice(0, 2)).toMatchObject([
    { format: 'world-folder', name: 'Home' },
    { format: 'world-zip', name: 'Home' },
  ]);
});

test('info reports names as they are stored', async () => {
  const file = nbtFile(sponge(2, [5, 1, 1], ['grass', 'mod:a[b=1]', 'mod:a[b=2]', 'cave_air', 'toString']));
  expect(
    await describeInput(bytesInput('a', file), [
      [0, 0, 0],
      [3, 0, 0],
      [-1, 0, 0],
    ]),
  ).toEqual({
    format: 'sponge-v2',
    dataVersion: 3465,
    size: [5, 1, 1],
    chunks: null,
    nonAir: 4,
    blocks: { 'mod:a': 2, 'minecraft:grass': 1, 'minecraft:toString': 1 },
    unsupported: { 'mod:a': 2, 'minecraft:toString': 1 },
    at: ['minecraft:grass', 'minecraft:cave_air', 'minecraft:air'],
    entities: {},
    allEntities: {},
    problems: [],
    name: 'a',
    dimensions: [],
  });
  expect(await describeInput(bytesInput('a', nbtFile(mcEdit([3, 1, 1], '44 1:9 253'))), [])).toMatchObject({
    blocks: { 'minecraft:stone_slab': 1, 'minecraft:stone': 1, 'legacy:id_253': 1 },
    unsupported: { 'legacy:id_253': 1 },
  });
});
