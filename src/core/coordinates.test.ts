import { expect, test } from 'vitest';
import { boundsAround } from './coordinates';

test('the bounds round one box can be changed without moving that box', () => {
  const place = [1, 2, 3];
  const bounds = boundsAround([{ low: place, high: place }]);
  bounds.high[1]++;
  expect([bounds, place]).toEqual([{ low: [1, 2, 3], high: [1, 3, 3] }, [1, 2, 3]]);
});
