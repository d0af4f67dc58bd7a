import { zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { memoryCache } from '../../../../test/support/memory-cache';
import { chunk, levelDat, openFirstDimension, region } from '../../../../test/support/minecraft-worlds';
import { findState } from '../../../engine/blocks/states';
import { InputError } from '../../../core/input-error';
import { bytesInput } from '../../../io/files';
import { toInput } from '../../loading/to-input';
import { plainRun } from '../../../engine/world/far-stack';
import { meshRegionTile, readRegionTiles } from './region-tile';

const TILE = { level: 1, x: 0, z: 0 };

/** Stored plain, so that a change of height leaves the region's size and header as they were. */
function shore(height, chunkX = 0) {
  const terrain = (x, y, z) => {
    if (y < height - (x >> 2)) return z < 8 ? 'grass_block' : 'create:zinc_ore';
    return y < 5 ? 'water' : y === 14 && x < 4 ? 'oak_leaves' : undefined;
  };
  return region([{ ...chunk(chunkX, 0, terrain), compression: 3 }]);
}

function folder(files, modifiedAt = undefined) {
  const entries = Object.entries({ 'level.dat': levelDat(), ...files }).map(([path, bytes]) => ({
    path,
    size: bytes.length,
    modifiedAt,
    from: new Blob([bytes]),
  }));
  return toInput({ name: 'Home', isFolder: true, entries });
}

async function meshOf(dimension, tile, patches, cache) {
  const [stored] = await readRegionTiles(dimension, [tile], cache);
  return meshRegionTile({ tile, stored, patches, minY: dimension.range.minSection * 16 });
}

/** Opens it afresh, as a later visit does. */
async function visit(input, cache, { tile = TILE, edits = [] } = {}) {
  const dimension = await openFirstDimension(input);
  const skim = vi.spyOn(dimension, 'skimColumn');
  return { mesh: await meshOf(dimension, tile, edits, cache), reads: skim.mock.calls.length };
}

const KINDS = {
  'a dated folder': (files, version) => folder(files, version),
  'a folder with no dates': (files) => folder(files),
  'a zip': (files) => bytesInput('Home.zip', zipSync({ 'level.dat': levelDat(), ...files })),
};

describe.each(Object.entries(KINDS))('%s', (_, inputOf) => {
  const first = { 'region/r.0.0.mca': shore(7), 'region/r.-1.0.mca': shore(7, -1) };

  test.each([1, 4])('gives the same tile of level %i from the cache, and reads no chunk', async (level) => {
    const [cache, options] = [memoryCache(), { tile: { ...TILE, level } }];
    const { mesh } = await visit(inputOf(first, 1), undefined, options);
    expect(mesh.quads.length).toBeGreaterThan(0);
    expect((await visit(inputOf(first, 1), cache, options)).mesh).toEqual(mesh);
    expect(await visit(inputOf(first, 1), cache, options)).toEqual({ mesh, reads: 0 });
  });

  test.each([
    ['under it', { 'region/r.0.0.mca': shore(8) }],
    ['beside it', { 'region/r.-1.0.mca': shore(4, -1) }],
  ])('is read again when a region %s has changed', async (_, change) => {
    const cache = memoryCache();
    await visit(inputOf(first, 1), cache);
    const later = { ...first, ...change };
    const after = await visit(inputOf(later, 2), cache);
    expect(after.reads).toBeGreaterThan(0);
    expect(after.mesh).toEqual((await visit(inputOf(later, 2))).mesh);
  });
});

test('a region that was saved to is read again, though its file has the same date and size', async () => {
  const cache = memoryCache();
  await visit(folder({ 'region/r.0.0.mca': shore(7) }, 1), cache);
  const later = shore(8).fill(1, 4096, 4100);
  expect((await visit(folder({ 'region/r.0.0.mca': later }, 1), cache)).reads).toBeGreaterThan(0);
});

test('edits lie over a cached tile, and are not kept in it', async () => {
  const [cache, input] = [memoryCache(), folder({ 'region/r.0.0.mca': shore(7) })];
  const tower = { runs: [plainRun(40, 0, findState('bricks'))], waterY: null, tints: [0, 0, 0] };
  const edits = [{ cell: 0, tallest: tower }];
  const heights = [];
  for (const options of [{ edits }, {}, { edits }]) heights.push((await visit(input, cache, options)).mesh.heights[0]);
  expect(heights).toEqual([40, 15, 40]);
});

test('a tile with a chunk that could not be read is not kept', async () => {
  const cache = memoryCache();
  const dimension = await openFirstDimension(folder({ 'region/r.0.0.mca': shore(7) }));
  const { skimColumn } = dimension;
  dimension.skimColumn = (x, z) => (x === 1 ? Promise.reject(new InputError('has been moved')) : skimColumn(x, z));
  expect((await meshOf(dimension, TILE, [], cache)).heights[0]).toBe(15);
  expect(cache.values.size).toBe(0);
});
