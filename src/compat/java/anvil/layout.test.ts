import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { double, nbtBytes, nbtFile } from '../../../../test/support/minecraft-nbt';
import {
  blockIn,
  chunk,
  flatGround,
  folderInput,
  levelDat,
  openWorld,
  region,
} from '../../../../test/support/minecraft-worlds';
import { isWorldFile } from './world-files';

const [CURRENT, LEFTOVER] = ['lime_wool', 'red_wool'].map((wool) => region([chunk(0, 0, () => wool)]));
const COW = region([
  { x: 0, z: 0, compression: 2, bytes: nbtBytes({ Entities: [{ id: 'cow', Pos: [1, 4, 1].map(double) }] }) },
]);
const NEW = 'w/dimensions/minecraft';

test.each([
  ['overworld', `${NEW}/overworld`, 'w', { DataVersion: 4790 }],
  ['overworld', `${NEW}/overworld`, 'w', null],
  ['overworld', 'w', `${NEW}/overworld`, { DataVersion: 4671 }],
  ['overworld', 'w', 'w_nether', {}],
  ['the_nether', `${NEW}/the_nether`, 'w/DIM-1', { DataVersion: 4790 }],
  ['the_nether', `${NEW}/the_nether`, 'w_nether/DIM-1', { DataVersion: 4790, 'Bukkit.Version': 'Paper' }],
  ['the_end', 'w_the_end/DIM1', 'w/DIM1', { ServerBrands: ['Paper'], 'Bukkit.Version': 'Paper' }],
  ['the_end', 'w/DIM1', 'w_the_end/DIM1', { ServerBrands: ['Paper', 'vanilla'] }],
])('the %s is read from %s, and none of it from %s', async (name, current, leftover, level) => {
  const files = Object.entries({
    ...(level && { 'w/level.dat': levelDat(level) }),
    [`${current}/region/r.0.0.mca`]: CURRENT,
    [`${leftover}/region/r.0.0.mca`]: LEFTOVER,
    [`${leftover}/region/r.1.0.mca`]: LEFTOVER,
    [`${leftover}/entities/r.0.0.mca`]: COW,
  });
  for (const order of [files, files.toReversed()]) {
    const world = await openWorld(folderInput(Object.fromEntries(order)));
    expect(world.dimensions).toEqual([`minecraft:${name}`]);
    const dimension = await world.openDimension(world.dimensions[0]);
    expect(await blockIn(dimension, [0, 0, 0])).toBe('lime_wool');
    expect([dimension.regions, (await dimension.readColumn(0, 0)).entities]).toEqual([[[0, 0]], []]);
    expect(dimension.notes).toEqual([expect.stringContaining(`and ${leftover}/region/ is not shown`)]);
  }
});

test('an empty folder does not hide a full one', async () => {
  const files = {
    'w/level.dat': levelDat({ DataVersion: 4790 }),
    [`${NEW}/overworld/region/r.0.0.mca`]: new Uint8Array(),
    'w/region/r.0.0.mca': CURRENT,
  };
  const dimension = await (await openWorld(folderInput(files))).openDimension('minecraft:overworld');
  expect([await blockIn(dimension, [0, 0, 0]), dimension.notes]).toEqual(['lime_wool', []]);
});

test('regions that are not read are named, even beside some that are', async () => {
  const files = { 'level.dat': levelDat(), 'region/r.0.0.linear': CURRENT, 'region/r.0.0.mca': LEFTOVER };
  expect(Object.keys(files).every(isWorldFile)).toBe(true);
  const dimension = await (await openWorld(folderInput(files))).openDimension('minecraft:overworld');
  expect(dimension.notes).toEqual([expect.stringContaining('world has regions in the Linear format')]);
});

test('a world whose paths are all in capitals is the same world', async () => {
  const big = chunk(0, 0, flatGround);
  const files = {
    'w/level.dat': levelDat(),
    'w/playerdata/me.dat': nbtFile({ Pos: [1, 4, 1].map(double), Dimension: 'minecraft:the_nether' }),
    'w/region/r.0.0.mca': region([{ ...big, compression: 130 }]),
    'w/region/c.0.0.mcc': deflateSync(big.bytes),
    'w/entities/r.0.0.mca': COW,
    'w/poi/r.0.0.mca': COW,
    'w_nether/DIM-1/region/r.0.0.mca': CURRENT,
    'w/dimensions/my/caves/region/r.0.0.mca': CURRENT,
  };
  const loud = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path.toUpperCase(), bytes]));
  expect(Object.keys(loud).every(isWorldFile)).toBe(true);
  const [usual, found] = await Promise.all(
    [files, loud].map(async (each) => {
      const { openDimension, ...world } = await openWorld(folderInput(each));
      return { ...world, column: await (await openDimension('minecraft:overworld')).readColumn(0, 0) };
    }),
  );
  expect(found).toEqual(usual);
  expect([found.dimensions, found.column.entities.length]).toEqual([
    ['minecraft:the_nether', 'minecraft:overworld', 'my:caves'],
    1,
  ]);
});
