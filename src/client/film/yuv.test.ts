import { expect, test } from 'vitest';
import { toYuv } from './yuv';

test.each([
  ['black', [0, 0, 0], [16, 128, 128]],
  ['white', [255, 255, 255], [235, 128, 128]],
  ['red', [255, 0, 0], [63, 102, 240]],
  ['green', [0, 255, 0], [173, 42, 26]],
  ['blue', [0, 0, 255], [32, 240, 118]],
])("%s has BT.709's values, up to the edge of a picture of odd size", (_, color, [y, u, v]) => {
  const data = Uint8ClampedArray.from(
    Array(3)
      .fill([...color, 77])
      .flat(),
  );
  expect([...toYuv({ data, width: 3, height: 1 }, true)]).toEqual([y, y, y, u, u, v, v, 77, 77, 77]);
});
