import { expect, test } from 'vitest';
import { isWithinViewDistance } from '../../core/coordinates';
import { MAX_SHOWROOM_DISTANCE, resolveSettings } from '../../render/settings';
import { fitToWorld } from './fit-settings';

function showroomDistance(side) {
  const subject = { low: [0, 0, 0], high: [side - 1, 99, side - 1], maxViewDistance: MAX_SHOWROOM_DISTANCE };
  return fitToWorld(resolveSettings('low', {}), { subject, sky: 'overworld' }, true).viewDistance;
}

test.each([10, 300, 700, 1000])('a build of %i blocks square is drawn to its corners from its middle', (side) => {
  const middle = (side / 2) >> 4;
  for (const corner of [0, (side - 1) >> 4])
    expect(isWithinViewDistance(corner - middle, corner - middle, showroomDistance(side))).toBe(true);
});

test('a build is drawn no further than it needs', () => {
  expect([10, 300, 600].map(showroomDistance)).toEqual([8, 28, 32]);
});
