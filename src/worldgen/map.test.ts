import { expect, it } from 'vitest';
import { BIOME_NAMES } from './biomes/names';
import { drawMap } from './map';

it('draws an opaque picture and sums up its area', () => {
  const { width, height, rgba, summary } = drawMap('map', 200);
  expect([width, height, rgba.length]).toEqual([200, 200, 200 * 200 * 4]);
  expect(rgba.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
  expect(new Set(new Uint32Array(rgba.buffer)).size).toBeGreaterThan(500);
  expect(Object.keys(summary.biomes)).toEqual(BIOME_NAMES);
  expect(Object.values(summary.biomes).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  expect(summary.maxHeight).toBeGreaterThan(summary.minHeight);
  expect(drawMap(' map ', 200).summary).toEqual(summary);
});
