import { expect, test } from 'vitest';
import { History } from './history';

const stepOf = (millions) => ({ triggersUpdates: true, record: { cellCount: millions * 1e6, isEmpty: false } });

function undoAll(history) {
  const millions = [];
  for (let step; (step = history.next('undo')); history.advance('undo', stepOf(1)))
    millions.push(step.record.cellCount / 1e6);
  return millions;
}

test('the oldest steps are forgotten past 17 million cells, counting what a step set off later', () => {
  const history = new History();
  for (const millions of [2, 3, 4]) history.record(stepOf(millions));
  history.sideEffects().cellCount += 4e6;
  history.record(stepOf(5));
  expect(undoAll(history)).toEqual([5, 8, 3]);
});

test('steps that were undone no longer count', () => {
  const history = new History();
  for (const millions of [8, 8]) history.record(stepOf(millions));
  history.advance('undo', stepOf(8));
  history.record(stepOf(9));
  expect(undoAll(history)).toEqual([9, 8]);
});
