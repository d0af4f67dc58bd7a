import { expect, test } from 'vitest';
import { substituteFormat } from './buffer-formats';

/** Each constant stands for itself. */
const names = new Proxy({}, { get: (_, name) => name });
const DEVICES = [
  { norm16: names, usesFloats: true },
  { norm16: null, usesFloats: true },
  { norm16: null, usesFloats: false },
];

test.each([
  ['RGB8', 'RGB8 RGB8 RGB8'],
  ['R11F_G11F_B10F', 'R11F_G11F_B10F R11F_G11F_B10F R11F_G11F_B10F'],
  ['RGB16F', 'RGBA16F RGBA16F RGBA16F'],
  ['RGB9_E5', 'RGBA16F RGBA16F RGBA16F'],
  ['RGB16', 'RGBA16_EXT RGBA32F RGBA16F'],
  ['RG16_SNORM', 'RG32F RG32F RG16F'],
  ['RGBA8_SNORM', 'RGBA16F RGBA16F RGBA16F'],
  ['RGB32UI', 'RGBA32UI RGBA32UI RGBA32UI'],
  ['RGBA4', 'RGBA8 RGBA8 RGBA8'],
])('%s becomes the best that each device can draw to', (asked, given) => {
  expect(DEVICES.map((device) => substituteFormat(names, device, asked).format).join(' ')).toBe(given);
});

test('a stand-in says what must be done to make it behave', () => {
  const [, floats, neither] = DEVICES;
  expect(substituteFormat(names, floats, 'RGB16')).toMatchObject({ clampsFrom: 0, gainsAlpha: true });
  expect(substituteFormat(names, floats, 'RGBA8_SNORM')).toMatchObject({ clampsFrom: -1, gainsAlpha: false });
  expect(substituteFormat(names, floats, 'R8I')).toMatchObject({ holds: 'int', isFilterable: false });
  expect(substituteFormat(names, neither, 'R32F').isFilterable).toBe(false);
});
