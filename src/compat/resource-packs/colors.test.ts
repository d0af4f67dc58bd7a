import { expect, it } from 'vitest';
import { png, stackOf } from '../../../test/support/packs';
import { colorAt } from '../../engine/world/color-map';

it('finds a climate on the colour map', () => {
  const { grass, foliage } = stackOf({ 'textures/colormap/grass.png': png(256, 256, (x, y) => [x, y, 7]) }).colorMaps;
  expect(foliage).toBeNull();
  const at = (temperature: number, downfall: number) => colorAt(grass ?? new Uint8Array(), temperature, downfall);
  expect(at(0.8, 0.4)).toBe((50 << 16) | (173 << 8) | 7);
  expect(at(2, 0)).toBe(0x00ff07);
  expect(at(-0.5, 0.4)).toBe(0xffff07);
});
