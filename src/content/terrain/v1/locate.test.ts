import { expect, test } from 'vitest';
import { LAND_BIOMES } from '../common/biome-names';
import { createGenerator } from './generator';

const generator = createGenerator({ seed: 'locate', caveBias: 0.13 });

test.each(LAND_BIOMES)('%s is found nearby, and the column and the map agree', (biome) => {
  const { x, z } = generator.locate(biome, 100_000, -50_000);
  expect(Math.hypot(x - 100_000, z + 50_000)).toBeLessThan(4000);
  expect(LAND_BIOMES[generator.generate(x >> 4, z >> 4).biomes[(z & 15) * 16 + (x & 15)]]).toBe(biome);
  expect(LAND_BIOMES[generator.drawMap({ x, z, sizeBlocks: 64, sidePixels: 8 }).biomes[4 * 8 + 4]]).toBe(biome);
});
