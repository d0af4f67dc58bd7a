import { expect, test } from 'vitest';
import { valleyFloor } from './valley-floor';

const LEVEL = 2;
const storeOf = (heightAt) => ({
  find: ({ x, z }) => ({
    heights: Int16Array.from({ length: 1024 }, (_, cell) =>
      heightAt((x * 32 + (cell & 31)) * 4, (z * 32 + (cell >> 5)) * 4),
    ),
  }),
});

test('the floor is that of the valley beside a slope, wherever the valley lies', () => {
  const valley = storeOf((x) => 140 + Math.max(Math.abs(x + 1000) - 30, 0));
  expect(valleyFloor(valley, LEVEL, [-950.5, 300, -77])).toBe(140);
  expect(valleyFloor(valley, LEVEL, [-700, 300, -77])).toBeGreaterThan(300);
});

test('one narrow ravine is no valley, and missing land has no height', () => {
  expect(
    valleyFloor(
      storeOf((x) => (Math.abs(x) < 8 ? 20 : 140)),
      LEVEL,
      [0, 150, 0],
    ),
  ).toBe(140);
  expect(valleyFloor({ find: () => undefined }, LEVEL, [0, 150, 0])).toBe(-Infinity);
});
