import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { lookDirection } from '../../core/camera';
import { pathMove, timePath } from './path-move';
import { readPath, readPathFile } from './read-path';
import { readTiming } from './reel';

const START = { pose: { position: [0, 0, 0], yaw: 7, pitch: 3, distance: 20 }, hours: 9 };
const STEPS = 1000;

function shotsOf(given, hours = 0) {
  const path = readPath(given);
  const { duration } = readTiming(path, {});
  const { shotAt } = pathMove(timePath(path, duration), duration, START, hours);
  return Array.from({ length: STEPS + 1 }, (_, step) => shotAt(step / STEPS));
}

const stepsOf = (values) => values.slice(1).map((value, index) => value - values[index]);
const speedsOf = (shots) => shots.slice(1).map(({ pose }, at) => vec3.distance(pose.position, shots[at].pose.position));
const still = (...keyframes) => keyframes.map((keyframe) => ({ position: [0, 0, 0], ...keyframe }));

test('a path meets its keyframes on time, and overshoots none', () => {
  const shots = shotsOf([
    { at: 0, position: [0, 90, 0], lens: 20 },
    { at: 1, position: [100, 64, 0], lens: 200 },
    { at: 8, position: [101, 64, 0], lens: 200 },
    { at: 10, position: [50, 80, 0], lens: 50 },
  ]);
  expect([0, 100, 800, 1000].map((step) => shots[step].pose.position.map(Math.round))).toEqual([
    [0, 90, 0],
    [100, 64, 0],
    [101, 64, 0],
    [50, 80, 0],
  ]);
  expect(Math.max(...shots.map(({ pose }) => pose.position[0]))).toBeCloseTo(101);
  expect(Math.min(...shots.map(({ pose }) => pose.position[1]))).toBeCloseTo(64);
  expect(Math.max(...shots.map(({ look }) => look.lens))).toBeCloseTo(200);
});

test('the camera starts and ends at rest, and its speed never jumps', () => {
  const corners = [
    [0, 0, 0],
    [40, 5, 0],
    [40, 9, 10],
    [0, 0, 60],
  ];
  const speeds = speedsOf(shotsOf(corners.map((position, index) => ({ at: [0, 2, 7, 10][index], position }))));
  const top = Math.max(...speeds);
  expect(Math.max(speeds[0], speeds.at(-1))).toBeLessThan(top / 50);
  expect(Math.max(...stepsOf(speeds).map(Math.abs))).toBeLessThan(top / 30);
});

test('keyframes without moments are passed at an even speed, even round the corners of a square', () => {
  const corners = [
    [0, 0, 0],
    [10, 0, 0],
    [40, 0, 0],
    [40, 0, 30],
    [10, 0, 30],
  ];
  const speeds = speedsOf(shotsOf({ eases: false, keyframes: corners.map((position) => ({ position })) }));
  expect(Math.min(...speeds) / Math.max(...speeds)).toBeGreaterThan(0.8);
});

test('yaw and roll take the shorter way round, and what no keyframe gives is the camera’s own', () => {
  const middle = shotsOf(still({ yaw: 350, roll: 170 }, { yaw: 20, roll: -150 }))[STEPS / 2];
  expect(middle.pose).toMatchObject({ yaw: 365, pitch: 3, distance: 20 });
  expect(middle.look).toEqual({ kind: 'free', roll: -170 });
});

test.each([
  ['over midnight', ['22:00', '02:00'], 24],
  ['through a long day', ['06:00', '20:00'], 13],
  ['a little way back', ['10:30', '10:00'], 10.25],
])('time runs %s', (_, times, middle) => {
  expect(shotsOf(still(...times.map((time) => ({ time }))))[STEPS / 2].hours).toBeCloseTo(middle);
});

test('hours pass evenly for a path that has no times', () => {
  expect(shotsOf(still({}), 24)[STEPS / 4].hours).toBe(15);
});

test.each(['free', 'orbit'])('a %s camera faces a point that all its keyframes look at', (camera) => {
  const lookAt = [5, 0, 5];
  const shots = shotsOf({
    camera,
    keyframes: [
      [35, 9, 5],
      [5, 9, 35],
    ].map((position) => ({ position, lookAt })),
  });
  for (const { pose } of shots) {
    const toward = vec3.normalize([], vec3.subtract([], lookAt, pose.position));
    expect(vec3.dot(toward, lookDirection(pose.yaw, pose.pitch))).toBeCloseTo(1, 6);
  }
  const radius = Math.hypot(shots[STEPS / 2].pose.position[0] - 5, shots[STEPS / 2].pose.position[2] - 5);
  expect(radius).toBeCloseTo(camera === 'orbit' ? 30 : 30 * Math.SQRT1_2);
});

test.each([
  ['{"keyframes": [', /^p\.json is not JSON: /],
  ['{"frames": []}', 'path.frames is not known'],
  ['[]', 'keyframes must have 1 to 1000 items, not 0'],
  ['[{"yaw": 1}]', 'keyframes[0] needs a position'],
  ['[{"position": [0, 0]}]', 'keyframes[0].position must be [x, y, z]'],
  ['[{"position": [0, 0, 0], "fov": 50}]', 'keyframes[0].fov is not known'],
  ['[{"position": [0, 0, 0], "time": 4}]', 'keyframes[0].time must be a time of day'],
  ['[{"position": [0, 0, 0], "yaw": 0, "lookAt": [1, 1, 1]}]', 'has lookAt, so leave out'],
  ['[{"at": 0, "position": [0, 0, 0]}, {"position": [0, 0, 0]}]', 'keyframes[1].at is missing'],
  ['[{"position": [0, 0, 0]}, {"at": 1, "position": [0, 0, 0]}]', 'keyframes[0].at is missing'],
  ['[{"at": 2, "position": [0, 0, 0]}, {"at": 2, "position": [0, 0, 0]}]', 'must be later than the 2 before it'],
])('the path %s is refused', async (text, message) => {
  await expect(readPathFile('p.json', new Blob([text]))).rejects.toThrow(message);
});

test('a path that Windows saved reads like any other', async () => {
  const text = '\ufeff[\r\n{"position": [1, 2, 3], "time": "7:05"}\r\n]';
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
    expect(await readPathFile('p', new Blob([bytes]))).toEqual({ keyframes: [{ position: [1, 2, 3], time: '07:05' }] });
});
