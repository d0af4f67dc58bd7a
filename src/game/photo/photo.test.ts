import { expect, test } from 'vitest';
import { seeingAll } from './photo';

test('the focus moves to the middle of a wide build only if that shows all of it, and from afar', () => {
  const square = (side) => ({ low: [0, 0, 0], high: [side - 1, 9, side - 1] });
  const focus = [300, 5, 400];
  expect(seeingAll(square(1000), focus, 1500, 46)).toEqual([500, 5, 500]);
  expect(seeingAll(square(1000), focus, 50, 46)).toBe(focus);
  expect(seeingAll(square(3000), focus, 3000, 46)).toBe(focus);
  expect(seeingAll(square(600), [310, 5, 290], 1500, 32)).toEqual([310, 5, 290]);
});
