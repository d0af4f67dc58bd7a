import { expect, it } from 'vitest';
import { BIOME_NAMES } from './biomes/names';
import { drawMap } from './map';

it('draws an opaque picture and sums up its area', () => {
  const { width, height, rgba, summary } = drawMap('map', 112);
  expect([width, height, rgba.length]).toEqual([112, 112, 112 * 112 * 4]);
  expect(rgba.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
  expect(new Set(new Uint32Array(rgba.buffer)).size).toBeGreaterThan(200);
  expect(Object.keys(summary.biomes)).toEqual(BIOME_NAMES);
  expect(Object.values(summary.biomes).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  expect(summary.maxHeight).toBeGreaterThan(summary.minHeight);
  expect(drawMap(' map ', 112).summary).toEqual(summary);
});
