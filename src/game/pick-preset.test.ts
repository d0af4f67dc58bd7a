import { expect, test } from 'vitest';
import { pickPreset } from './pick-preset';

test.each([
  [{ low: 1, high: 3 }, 'ultra'],
  [{ low: 2, high: 11 }, 'high'],
  [{ low: 4, high: 20, medium: 10 }, 'medium'],
  [{ low: 8, high: 50, medium: 22 }, 'low'],
  [{ low: 400 }, 'low'],
])('frame times of %j pick %s, and nothing else is measured', async (times, expected) => {
  const measured = [];
  expect(await pickPreset(async (preset) => (measured.push(preset), times[preset]))).toBe(expected);
  expect(measured).toEqual(Object.keys(times));
});
