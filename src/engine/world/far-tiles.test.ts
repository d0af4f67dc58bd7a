import fc from 'fast-check';
import { expect, test } from 'vitest';
import { childrenOf, FINEST_LEVEL, tileAt, tileKey, tilesAround } from './far-tiles';

test('every point in reach lies in exactly one tile that is not split', () => {
  const place = fc.integer({ min: -30_000_000, max: 30_000_000 });
  const offset = fc.integer({ min: -1400, max: 1400 });
  fc.assert(
    fc.property(place, place, offset, offset, (x, z, east, south) => {
      const keys = new Set(tilesAround(x, z, { distance: 2000, detail: 40 }).map(tileKey));
      const holders = [1, 2, 3, 4, 5, 6]
        .map((level) => tileAt(level, x + east, z + south))
        .filter((tile) => keys.has(tileKey(tile)));
      const drawn = holders.filter((tile) => tile.level === FINEST_LEVEL || !keys.has(tileKey(childrenOf(tile)[0])));
      expect(drawn).toHaveLength(1);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('each doubling of the distance adds about the same number of tiles', () => {
  const counts = [2048, 4096, 8192, 16_384, 32_768].map(
    (distance) => tilesAround(8, 8, { distance, detail: 104 }).length,
  );
  const added = counts.slice(1).map((count, index) => count - counts[index]);
  expect(Math.max(...added) / Math.min(...added)).toBeLessThan(1.15);
});
