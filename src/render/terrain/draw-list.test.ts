import { expect, test } from 'vitest';
import { DrawList } from './draw-list';

const arena = {};
const range = (start, count) => ({ arena, start, count });

/** As first and end quads. */
function runsOf(list) {
  const runs = [];
  const drawElements = (mode, indices, type, bytes) => runs.push([bytes / 24, bytes / 24 + indices / 6]);
  list.draw({ gl: { drawElements } }, () => {});
  return runs;
}

test('a short gap is drawn if it is within a range, or within two that touch', () => {
  const list = new DrawList('byArena', 10);
  list.addGroups(range(0, 100), [0, 20, 30, 50, 61, 95, 100], 0b010101);
  list.add(range(100, 50), 5, 50);
  expect(runsOf(list)).toEqual([
    [0, 50],
    [61, 150],
  ]);
});

test('what lies between two ranges is never drawn, since it may have been released', () => {
  const list = new DrawList('byArena', 10);
  for (const start of [20, 31, 0, 10]) list.add(range(start, 10));
  expect(runsOf(list)).toEqual([
    [20, 30],
    [31, 41],
    [0, 20],
  ]);
});
