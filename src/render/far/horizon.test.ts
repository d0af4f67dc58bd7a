import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hash2, Random } from '../../core/random';
import { NO_OCCLUDER } from '../../engine/meshing/far/far-record';
import { distanceTo } from '../../engine/world/far-tiles';
import { Horizon } from './horizon';

/** Tiles of level 2, whose cells are 4 blocks wide, outward from the origin. */
function landOf(heightAt, hollowAt = () => 0) {
  return Array.from({ length: 144 }, (_, index) => {
    const [x, z] = [(index % 12) - 6, Math.floor(index / 12) - 6];
    const byCell = (valueAt) =>
      Array.from({ length: 1024 }, (_, at) => valueAt(x * 32 + (at & 31), z * 32 + (at >> 5)));
    return { level: 2, x, z, heights: byCell(heightAt), hollows: byCell(hollowAt), seenFrom: null };
  }).sort((a, b) => distanceTo(a, 0, 0) - distanceTo(b, 0, 0));
}

function swept(eye, tiles) {
  const horizon = new Horizon();
  horizon.begin(eye, tiles);
  while (horizon.isSweeping) horizon.sweep(7);
  return horizon;
}

test('what is said to be hidden is behind land, from wherever the eye may have moved to', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = new Random(seed);
      const phases = [random.next() * 9, random.next() * 9];
      const heightAt = (x, z) =>
        Math.round(100 + 45 * Math.sin(x / 12 + phases[0]) + 45 * Math.sin(z / 16 + phases[1])) +
        (hash2(seed, x, z) & 7);
      const hollowAt = (x, z) => [NO_OCCLUDER, 30][hash2(seed, x >> 2, z >> 2) & 15] ?? 0;
      const tiles = landOf(heightAt, hollowAt);
      const from = [0, random.integer(40, 220), 0];
      const horizon = swept(from, tiles);
      let hiddenCount = 0;
      for (let trial = 0; trial < 1000; trial++) {
        const eye = [random.next() * 20 - 10, from[1] + random.next() * 10 - 6, random.next() * 20 - 10];
        const tile = tiles[random.integer(0, 143)];
        const [east, south] = [tile.x, tile.z].map((place) => (place + random.next()) * 128);
        const point = [east, Math.min(tile.hiddenBelow, heightAt(Math.floor(east / 4), Math.floor(south / 4))), south];
        if (!horizon.holdsFor(tile, eye, 0) || !(point[1] > 0)) continue;
        hiddenCount++;
        let isBlocked = false;
        for (let share = 0; share < 0.99 && !isBlocked; share += 0.001) {
          const [x, y, z] = eye.map((start, axis) => start + (point[axis] - start) * share);
          const cell = [Math.floor(x / 4), Math.floor(z / 4)];
          isBlocked = y <= heightAt(...cell) - hollowAt(...cell) && Math.hypot(x, z) > 100;
        }
        expect(isBlocked).toBe(true);
      }
      expect(hiddenCount).toBeGreaterThan(10);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('a thin ring of cliffs hides the land behind it, until the eye has moved away', () => {
  const tiles = landOf((x, z) => (Math.abs(Math.hypot(x, z) - 60) < 1 ? 60 : 0));
  const horizon = swept([0, 2, 0], tiles);
  tiles.reverse();
  expect(tiles[0].hiddenBelow).toBeGreaterThan(100);
  expect(horizon.holdsFor(tiles[0], [4, 3, 4], 1)).toBe(true);
  expect(horizon.holdsFor(tiles[0], [4, 3, 4], 2.5)).toBe(false);
  expect(horizon.holdsFor(tiles[0], [0, 20, 0], 0)).toBe(false);
  expect(horizon.isDueFor([1, 2, 1])).toBe(false);
  expect(horizon.isDueFor([4, 3, 4])).toBe(true);
});
