import { expect, test } from 'vitest';
import { addKeyframe, formatPath, moveKeyframeUp, removeKeyframe, retimeKeyframe, stretchPath } from './keyframes';

const add = (path, x, kind = 'orbit') => addKeyframe(path, { position: [x, 0, 0], time: '10:30' }, kind);
const PATH = [1, 2, 3].reduce((path, x) => add(path, x), { keyframes: [] });
const summary = ({ keyframes }) => keyframes.map(({ position, at }) => `${position[0]}@${at}`).join(' ');

test('keyframes stay in order, and the first is always at 0', () => {
  expect(summary(PATH)).toBe('1@0 2@3 3@6');
  expect(summary(removeKeyframe(PATH, 0))).toBe('2@0 3@3');
  expect(summary(moveKeyframeUp(PATH, 2))).toBe('1@0 3@3 2@6');
  expect(summary(retimeKeyframe(PATH, 1, 8))).toBe('1@0 3@6 2@8');
  expect(summary(stretchPath(PATH, 3))).toBe('1@0 2@1.5 3@3');
  expect(() => retimeKeyframe(PATH, 1, 6)).toThrow('same moment');
});

test('a path orbits only while all its keyframes did', () => {
  expect([PATH.camera, add(add(PATH, 4, 'free'), 5).camera]).toEqual(['orbit', 'free']);
});

test('a saved path is JSON with a keyframe to a line', () => {
  expect(JSON.parse(formatPath(PATH))).toEqual(PATH);
  expect(formatPath(PATH)).toContain('\n    {"at": 3, "position": [2, 0, 0], "time": "10:30"},\n');
});
