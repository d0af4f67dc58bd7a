import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { NO_LAND } from '../../engine/meshing/far/far-record';
import { Horizon } from './horizon';

/** Tiles of level 2, whose occluders are 16 blocks wide, all round the origin. */
function landOf(heightAt) {
  return Array.from({ length: 100 }, (_, index) => {
    const [x, z] = [(index % 10) - 5, Math.floor(index / 10) - 5];
    const occluders = Int16Array.from({ length: 64 }, (_, at) => heightAt(x * 8 + (at % 8), z * 8 + (at >> 3)));
    return { level: 2, x, z, occluders, hiddenBelow: -Infinity, seenFrom: null };
  });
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
        (x * 7 + z * 13) % 97 === 0
          ? NO_LAND
          : Math.round(100 + 45 * Math.sin(x / 3 + phases[0]) + 45 * Math.sin(z / 4 + phases[1]));
      const tiles = landOf(heightAt);
      const from = [0, random.integer(40, 220), 0];
      const horizon = swept(from, tiles);
      let hiddenCount = 0;
      for (let trial = 0; trial < 1000; trial++) {
        const eye = [random.next() * 20 - 10, from[1] + random.next() * 10 - 6, random.next() * 20 - 10];
        const tile = tiles[random.integer(0, 99)];
        const point = [(tile.x + random.next()) * 128, tile.hiddenBelow, (tile.z + random.next()) * 128];
        if (!horizon.holdsFor(tile, eye, 0) || !(point[1] > 0)) continue;
        hiddenCount++;
        const isBlocked = Array.from({ length: 500 }).some((_, step) => {
          const [x, y, z] = eye.map((start, axis) => start + ((point[axis] - start) * step) / 500);
          return y <= heightAt(Math.floor(x / 16), Math.floor(z / 16)) && Math.hypot(x, z) > 100;
        });
        expect(isBlocked).toBe(true);
      }
      expect(hiddenCount).toBeGreaterThan(10);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('a ring of hills hides the land behind it, until the eye has moved away', () => {
  const tiles = landOf((x, z) => (Math.abs(Math.hypot(x, z) - 15) < 3 ? 60 : 0));
  const horizon = swept([0, 2, 0], tiles);
  expect(tiles[0].hiddenBelow).toBeGreaterThan(100);
  expect(horizon.holdsFor(tiles[0], [4, 3, 4], 1)).toBe(true);
  expect(horizon.holdsFor(tiles[0], [4, 3, 4], 2.5)).toBe(false);
  expect(horizon.holdsFor(tiles[0], [0, 20, 0], 0)).toBe(false);
  expect(horizon.isDueFor([1, 2, 1])).toBe(false);
  expect(horizon.isDueFor([4, 3, 4])).toBe(true);
});
