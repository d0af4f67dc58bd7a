import { expect, test } from 'vitest';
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

function framed(aspect, from = {}) {
  const wall = { low: [0, 0, 0], high: [39, 9, 3] };
  const camera = new PhotoCamera({ position: [0, 0, 0], yaw: 0, pitch: 0 }, 10);
  camera.frame({ ...wall, parts: [wall] }, aspect, from);
  return camera;
}

test('a picture that changes its shape is framed as if it had started so', () => {
  const camera = framed(2);
  for (const aspect of [0.3, NaN, 0, Infinity]) camera.reframe(aspect);
  expect(camera.pose).toEqual(framed(0.3).pose);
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
