import { expect, test } from 'vitest';
import { visiblePart } from './line-of-sight';
import { seeingAll } from './photo';
import { PhotoCamera } from './photo-camera';

test('the focus moves to the middle of a wide build only if that shows all of it, and from afar', () => {
  const square = (side) => ({ low: [0, 0, 0], high: [side - 1, 9, side - 1] });
  const focus = [300, 5, 400];
  expect(seeingAll(square(1000), focus, 1500, 46)).toEqual([500, 5, 500]);
  expect(seeingAll(square(1000), focus, 50, 46)).toBe(focus);
  expect(seeingAll(square(3000), focus, 3000, 46)).toBe(focus);
  expect(seeingAll(square(600), [310, 5, 290], 1500, 32)).toEqual([310, 5, 290]);
});

function framed(aspect, from = {}, look = {}) {
  const wall = { low: [0, 0, 0], high: [39, 9, 3] };
  const camera = new PhotoCamera({ position: [0, 0, 0], yaw: 0, pitch: 0 }, 10);
  Object.assign(camera, look).frame({ ...wall, parts: [wall] }, aspect, from);
  return camera;
}

test('a picture that changes its shape is framed as if it had started so', () => {
  const camera = framed(2);
  // Photo mode's controls do this in every frame, and it wraps the yaw.
  camera.turn(0, 0);
  for (const aspect of [0.3, NaN, 0, Infinity]) camera.reframe(aspect);
  expect(camera.pose.position).toEqual(framed(0.3).pose.position.map((value) => expect.closeTo(value)));
  expect(camera.distance).toBeGreaterThan(framed(2).distance * 3);
});

test('a new shape keeps a turn and a zoom, and leaves alone a camera that was put somewhere', () => {
  const camera = framed(2, { yaw: 0 });
  camera.zoom(0.5);
  camera.reframe(0.5);
  expect(camera.distance).toBeCloseTo(framed(0.5, { yaw: 0 }).distance / 2);
  camera.turn(40, 0);
  camera.reframe(1);
  expect(camera.pose.yaw).toBe(40);

  camera.placeAt({ position: [1, 2, 3], yaw: 0, pitch: 0 });
  camera.reframe(0.2);
  expect(camera.pose.position).toEqual([1, 2, 3].map((value) => expect.closeTo(value)));
});

test('an isometric camera starts at a corner, takes the angles that it is given, and has north up from above', () => {
  const anglesOf = (from) => {
    const { yaw, pitch } = framed(1, from, { kind: 'isometric' }).pose;
    return [yaw, Math.round(pitch)];
  };
  expect(anglesOf({})[0] % 90).toBe(45);
  expect([{ yaw: 10 }, { yaw: 10, pitch: 60 }, { pitch: 90 }].map(anglesOf)).toEqual([
    [10, 35],
    [10, 60],
    [180, 90],
  ]);
});

test('a camera that stops being isometric looks as it did before, unless it has been turned', () => {
  const camera = framed(1, { yaw: 10, pitch: 20 });
  for (const kind of ['isometric', 'free']) camera.kind = kind;
  expect(camera.pose).toMatchObject({ yaw: 10, pitch: 20 });
  camera.kind = 'isometric';
  camera.turn(15, 0);
  camera.kind = 'orbit';
  expect(camera.pose.yaw).toBe(60);
});

test('a longer lens keeps a build framed, from further off', () => {
  const camera = framed(2);
  camera.lens = 100;
  camera.reframe(2);
  expect(camera.pose).toEqual(framed(2, {}, { lens: 100 }).pose);
  expect(camera.distance).toBeGreaterThan(framed(2).distance * 2);
});

test('a rolled camera aims along the picture as it is drawn', () => {
  const camera = framed(1, { yaw: 0, pitch: 0 }, { roll: 90 });
  // Leaning right, the picture's right is the world's down.
  expect(camera.rayThrough(1, 0, 70).direction[1]).toBeLessThan(-0.3);
});

test('a line of sight skips what a slice has cut away', () => {
  const [down, up] = [-1, 1].map((y) => [0, y, 0]);
  expect(visiblePart({ origin: [0, 50, 0], direction: down }, 9, 100).origin[1]).toBeCloseTo(10);
  expect(visiblePart({ origin: [0, 50, 0], direction: up }, 9, 100).reach).toBe(0);
  expect(visiblePart({ origin: [0, 4, 0], direction: up }, 9, 100).reach).toBe(6);
  expect(visiblePart({ origin: [0, 4, 0], direction: up }, null, 100).reach).toBe(100);
});
