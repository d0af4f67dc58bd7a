import { mat4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { Frustum } from './frustum';
import { ViewLeeway } from './view-leeway';

const FURTHEST = 300;

/** A letter for each frame: "c" if it chose afresh. `cameraAt` gives x, the yaw in degrees and the field of view. */
function choices(cameraAt, count = 14) {
  const [leeway, frustum] = [new ViewLeeway(), new Frustum()];
  return Array.from({ length: count }, (_, frame) => {
    const [x, yaw, fov = 1.2] = cameraAt(frame);
    const projection = mat4.perspective(mat4.create(), fov, 1.7, 0.1, Infinity);
    frustum.update(mat4.rotateY(projection, projection, (yaw * Math.PI) / 180));
    if (leeway.follow([x, 70, 8], frustum, FURTHEST)) return '.';
    leeway.renew(frustum, true);
    return 'c';
  }).join('');
}

test.each([
  ['at rest', () => [8, 0], 'c.....c.....c.'],
  ['walking', (frame) => [1 + frame * 0.07, frame * 0.05], 'cc.....c.....c'],
  ['walking into the next section', (frame) => [15.75 + frame * 0.07, 0], 'cc..c.....c...'],
  ['setting off', (frame) => [8 + Math.max(frame - 2, 0) * 0.07, 0], 'c..c.....c....'],
  ['turning quickly', (frame) => [8, frame * 3], 'cccccccccccccc'],
  ['zooming out', (frame) => [8, 0, frame < 3 ? 1.2 : 1.3], 'c..c.....c....'],
])('%s, a choice holds only while it has leeway left', (_, cameraAt, expected) => {
  expect(choices(cameraAt)).toBe(expected);
});
