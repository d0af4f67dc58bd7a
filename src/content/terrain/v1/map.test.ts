import { expect, it } from 'vitest';
import { LAND_BIOMES } from '../common/biome-names';
import { drawArea } from '../common/map';
import { NaturalTerrain } from './terrain';

it('draws an opaque picture and sums up its area', () => {
  const area = { x: 0, z: 0, sizeBlocks: 112, sidePixels: 112 };
  const { rgba, summary } = drawArea(new NaturalTerrain('map'), area);
  expect(rgba).toHaveLength(112 * 112 * 4);
  expect(rgba.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
  expect(new Set(new Uint32Array(rgba.buffer)).size).toBeGreaterThan(200);
  expect(Object.keys(summary.biomes)).toEqual(LAND_BIOMES);
  expect(Object.values(summary.biomes).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  expect(summary.maxHeight).toBeGreaterThan(summary.minHeight);
  expect(drawArea(new NaturalTerrain(' map '), area).summary).toEqual(summary);
});
