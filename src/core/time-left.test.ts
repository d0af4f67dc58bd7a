import { expect, test } from 'vitest';
import { TimeLeft } from './time-left';

test('it goes by the pace since the first progress, and says nothing until it knows that', () => {
  const left = new TimeLeft();
  expect([left.describe(0, 0), left.describe(0.1, 60_000), left.describe(0.2, 60_100)]).toEqual(['', '', '']);
  expect(left.describe(0.5, 64_000)).toBe('about 5 s left');
  expect(left.describe(0.5, 300_000)).toBe('about 5 min left');
  expect(left.describe(0.5, 6_060_000)).toBe('about 2 h 5 min left');
  expect(left.describe(0.1, 70_000)).toBe('');
});
