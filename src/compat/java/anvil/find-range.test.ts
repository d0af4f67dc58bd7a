import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { byte, nbtFile } from '../../../../test/support/minecraft-nbt';
import {
  blockIn,
  chunk,
  flatGround,
  folderInput,
  levelDat,
  openFirstDimension,
  openWorld,
  region,
} from '../../../../test/support/minecraft-worlds';
import { isWorldFile } from './world-files';

const json = (value) => Buffer.from(`\ufeff${JSON.stringify(value)}`);
const TALL = { min_y: -128, height: 640 };
const OVERWORLD_TYPE = 'data/minecraft/dimension_type/overworld.json';
const PLAIN = chunk(0, 0, flatGround);
const TOWER = chunk(0, 0, (_, y) => (y === 339 ? 'gold_block' : undefined), { heights: [0, 21] });
const settings = (type) => ({ dimensions: { 'minecraft:overworld': { type } } });

/** From only the files that the browser keeps a copy of. */
function open(files) {
  const all = Object.entries({ 'level.dat': levelDat(), 'region/r.0.0.mca': region([PLAIN]), ...files });
  return openFirstDimension(folderInput(Object.fromEntries(all.filter(([path]) => isWorldFile(path)))));
}

test.each([
  ['a data pack’s folder', { [`datapacks/tall/${OVERWORLD_TYPE}`]: json(TALL) }],
  ['an overlay in a zipped pack', { 'DATAPACKS/TALL.ZIP': zipSync({ [`new/${OVERWORLD_TYPE}`]: json(TALL) }) }],
  [
    'the type that a pack gives the dimension',
    {
      'datapacks/a/data/minecraft/dimension/overworld.json': json({ type: 'my:sky/high', generator: {} }),
      'datapacks/b/data/my/dimension_type/sky/high.json': json(TALL),
    },
  ],
  ['level.dat', { 'level.dat': levelDat({ WorldGenSettings: settings(TALL) }) }],
  ['level.dat_old', { 'level.dat': new Uint8Array(), 'level.dat_old': levelDat({ WorldGenSettings: settings(TALL) }) }],
  [
    'the type that 26.1’s settings name',
    {
      'data/minecraft/world_gen_settings.dat': nbtFile({ data: settings('my:high') }),
      'datapacks/b/data/my/dimension_type/high.json': json(TALL),
    },
  ],
])('the height is taken from %s', async (_, files) => {
  expect((await open(files)).range).toEqual({ minSection: -8, sectionCount: 40 });
});

test('a pack that is off, or is for another dimension, changes nothing, and a broken one is named', async () => {
  const dimension = await open({
    'level.dat': levelDat({ DataPacks: { Disabled: ['file/off'] } }),
    [`datapacks/off/${OVERWORLD_TYPE}`]: json(TALL),
    'datapacks/end/data/minecraft/dimension_type/the_end.json': json(TALL),
    [`datapacks/bad/${OVERWORLD_TYPE}`]: Buffer.from('{'),
    'datapacks/cut.zip': Buffer.from('PK'),
  });
  expect(dimension.range).toEqual({ minSection: -4, sectionCount: 24 });
  expect(dimension.notes).toEqual([
    expect.stringContaining('cut.zip is cut short'),
    expect.stringContaining('bad/data'),
  ]);
});

test('a height past Minecraft’s own limits is held to them', async () => {
  const { range } = await open({ [`datapacks/a/${OVERWORLD_TYPE}`]: json({ min_y: -1e9, height: 1e12 }) });
  expect(range).toEqual({ minSection: -127, sectionCount: 254 });
});

const filled = (count, towerAt) =>
  region(
    Array.from({ length: count }, (_, slot) => ({ ...(slot === towerAt ? TOWER : PLAIN), x: slot & 31, z: slot >> 5 })),
  );

test('one tall chunk among many is shown whole, though nothing declares its height', async () => {
  const dimension = await open({ 'region/r.0.0.mca': filled(100, 99) });
  expect(await blockIn(dimension, [48, 339, 48])).toBe('gold_block');
});

test('a vast world opens on a few regions, and a chunk that is then too tall says so, until play starts near it', async () => {
  const [near, far] = [filled(1024), filled(2, 1)];
  const read = new Set();
  const sourceOf = (path, bytes) => [
    path,
    { size: bytes.length, read: async (start, end) => (read.add(path), bytes.subarray(start, end)) },
  ];
  const regions = Array.from({ length: 1000 }, (_, x) => sourceOf(`region/r.${x}.0.mca`, x < 999 ? near : far));
  const world = await openWorld({ name: 'vast', isFolder: true, files: new Map(regions) });
  const dimension = await world.openDimension('minecraft:overworld');
  expect(read.size).toBeLessThan(8);
  expect((await dimension.readColumn(999 * 32, 0)).notes).toEqual([]);
  expect((await dimension.readColumn(999 * 32 + 1, 0)).notes).toEqual([
    expect.stringMatching(/^vast: chunk 31969, 0 in region\/r.999.0.mca has blocks outside the world’s heights/),
  ]);
  const reopened = await world.openDimension('minecraft:overworld', { near: [999 * 512, 64, 0] });
  expect(await blockIn(reopened, [999 * 512 + 16, 339, 0])).toBe('gold_block');
});

test('a world that says it was never modded is searched in full if it ever had a data pack', async () => {
  const level = levelDat({ WasModded: byte(0), DataPacks: { Enabled: ['vanilla', 'file/gone'] } });
  const dimension = await open({ 'level.dat': level, 'region/r.0.0.mca': filled(300, 299) });
  expect(dimension.range).toEqual({ minSection: -4, sectionCount: 26 });
});
