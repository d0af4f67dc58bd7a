import { expect, test } from 'vitest';
import { HeldActions } from './held-actions';

test('a tap between two ticks counts for one tick', () => {
  const actions = new HeldActions();
  actions.press('jump', 0);
  actions.release('jump');
  expect(actions.isOn('jump')).toBe(true);
  actions.endTick();
  expect(actions.isOn('jump')).toBe(false);
});

test('only the second of two quick presses is a double tap', () => {
  const actions = new HeldActions();
  expect([0, 600, 800, 1000].map((ms) => actions.press('jump', ms))).toEqual([false, false, true, false]);
});
