import { expect, test } from 'vitest';
import { SpikeFilter } from './spike-filter';

function accepted(movements) {
  const filter = new SpikeFilter();
  return movements.filter((x) => filter.accepts(x, 0));
}

test('a lone jump is dropped, and so is its return', () => {
  expect(accepted([3, 5, -960, 4, 800, -800, 2])).toEqual([3, 5, 4, 2]);
});

test('a flick that builds up gets through', () => {
  expect(accepted([5, 40, 180, 520, 700, 200])).toEqual([5, 40, 180, 520, 700, 200]);
});
