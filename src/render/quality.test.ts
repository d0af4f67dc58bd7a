import { expect, test } from 'vitest';
import { drawnShare } from './quality';

test('a picture is upscaled no further than it would be at 1920×1080, and a small one not at all', () => {
  expect(drawnShare('high', 3840 * 2160)).toBe(0.725);
  expect(drawnShare('high', 1920 * 1080)).toBe(0.725);
  expect(drawnShare('medium', 1600 * 900) * 900).toBeCloseTo(630);
  expect(drawnShare('high', 1366 * 768)).toBe(1);
});
