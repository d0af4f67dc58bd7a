import { expect, test, vi } from 'vitest';
import { farQuadsOf } from '../../../../test/support/far-quads';
import { FarGroup } from '../../../engine/meshing/far/far-record';
import { tileAt, tileBlocks } from '../../../engine/world/far-tiles';
import { meshRegionTile, readRegionTiles } from './region-tile';

/** Level stone up to y = 128, but for one chunk that is `pitSections` deep in it. */
function dimensionWithPit(pitX, pitSections) {
  const sectionsUpTo = (count) =>
    Array.from({ length: 12 }, (_, index) => ({
      palette: [index < count ? 'minecraft:stone' : 'minecraft:air'],
      indices: null,
    }));
  return {
    range: { minSection: -4, sectionCount: 12 },
    inFileOrder: async (chunks) => chunks,
    // Only the chunks near the pit are there, which keeps a coarse tile quick.
    skimColumn: async (x, z) =>
      Math.abs(x - pitX) > 4 || z > 4
        ? null
        : { sections: sectionsUpTo(x === pitX && z === 1 ? 12 - pitSections : 12) },
  };
}

/** How far down the wall on the tile's east edge goes, beside the pit. */
async function eastWallBottom(level, pitSections) {
  const dimension = dimensionWithPit(tileBlocks(level) / 16, pitSections);
  const tile = { level, x: 0, z: 0 };
  const [stored] = await readRegionTiles(dimension, [tile]);
  const walls = farQuadsOf(await meshRegionTile({ tile, stored, patches: [], minY: -64 }), FarGroup.east);
  return Math.min(...walls.filter(({ x }) => x === 31).map(({ bottom }) => bottom));
}

test.each([1, 4])("the edge of a tile of level %i reaches the floor of a world's own pit beside it", async (level) => {
  expect(await eastWallBottom(level, 8)).toBeLessThanOrEqual(0);
});

test('beside level ground, a fine tile has only its short skirt', async () => {
  expect(await eastWallBottom(1, 0)).toBe(108);
});

test('tiles that are read together are as they would be alone, and no chunk is read twice', async () => {
  const dimension = dimensionWithPit(4, 8);
  const tiles = [tileAt(1, 0, 0), tileAt(1, 64, 0), tileAt(2, 0, 0), tileAt(3, 0, 0), tileAt(4, 0, 0)];
  const alone = await Promise.all(tiles.map((tile) => readRegionTiles(dimension, [tile])));
  const skim = vi.spyOn(dimension, 'skimColumn');
  expect(await readRegionTiles(dimension, tiles)).toEqual(alone.flat());
  expect(new Set(skim.mock.calls.map(([x, z]) => `${x} ${z}`)).size).toBe(skim.mock.calls.length);
});
