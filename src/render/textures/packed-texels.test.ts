import { expect, test } from 'vitest';
import { packTexels, TEXEL_CODES } from './packed-texels';

const pack = (color, [tint, glow] = [0, 0]) => [...packTexels(Uint8Array.from(color), Uint8Array.of(tint, glow, 0, 0))];

test('a packed colour, squared, is the light of the sRGB one', () => {
  const light = pack([0, 128, 255, 255]).map((byte) => (byte / 255) ** 2);
  expect(light.slice(0, 3)).toEqual([0, expect.closeTo(0.216, 2), 1]);
});

test('alpha tells holes, tint and glow apart', () => {
  const code = (alpha, surface) => pack([90, 90, 90, alpha], surface)[3];
  const { hole, tinted, plain, glowing } = TEXEL_CODES;
  expect([code(127, [255, 0]), code(128, [255, 0]), code(255, [0, 0]), code(255, [255, 255])]).toEqual([
    hole,
    tinted,
    plain,
    glowing,
  ]);
  expect(code(255, [128, 0])).toBe((tinted + plain) / 2);
});
