import { expect, test } from 'vitest';
import { paintTexture } from '../../engine/blocks/textures';
import { coverage, fillHoles, halve, mipChain } from './mipmaps';

test.each(['oak_leaves', 'spruce_leaves', 'short_grass'])('%s covers no less at any distance', (name) => {
  const { color } = paintTexture(name);
  const levels = mipChain(color, 'color');
  expect(levels.map(({ length }) => length / 4)).toEqual([256, 64, 16, 4, 1]);
  for (const level of levels) expect(coverage(level)).toBeGreaterThanOrEqual(coverage(color));
  expect(coverage(levels[1])).toBeLessThan(coverage(color) + 0.02);
});

test('a hole lends no colour to its neighbours, and takes theirs', () => {
  const texels = Uint8Array.of(200, 100, 0, 255, ...Array(12).fill(0));
  expect([...halve(texels, 'color')]).toEqual([200, 100, 0, 64]);
  expect([...fillHoles(texels, texels, 3).subarray(12)]).toEqual([200, 100, 0, 0]);
});
