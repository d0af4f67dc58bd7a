import { mat4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { ALL_CONNECTED } from '../../engine/meshing/connectivity';
import { cameraToWorld } from '../frame/camera-matrices';
import { Frustum } from './frustum';
import { HAS_QUADS } from './terrain-store';
import { VisibleSections } from './visible-sections';

const LAYERS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Every section has quads. `isSolid` says which cannot be seen through, and `isMissing` which columns are not there. */
function look(eye, yaw, pitch, isSolid = () => false, isMissing = () => false, reach = Infinity) {
  const column = (x, z) =>
    isMissing(x, z)
      ? null
      : {
          share: 1,
          sections: LAYERS.map((y) => ({ position: [x, y, z], translucent: {} })),
          traits: LAYERS.map((y) => HAS_QUADS | (isSolid(x, y, z) ? 0 : ALL_CONNECTED)),
        };
  const [frustum, visible] = [new Frustum(), new VisibleSections()];
  const turn = cameraToWorld(mat4.create(), { position: eye, yaw, pitch });
  frustum.update(
    mat4.multiply(turn, mat4.perspective(mat4.create(), 1.2, 1.7, 0.1, Infinity), mat4.transpose(turn, turn)),
  );
  visible.reach = reach;
  visible.update({ column, range: { minSection: 0, sectionCount: LAYERS.length } }, eye, frustum, 5, true);
  const positions = (list, count) => list.slice(0, count).map(({ position }) => position);
  const seen = positions(visible.translucent, visible.translucentCount);
  expect(positions(visible.sections, visible.count).sort()).toEqual(seen.toSorted());
  return { seen, nearestGap: visible.nearestGap };
}

test.each([70, 500])('from y = %i, ground hides what is under it, but for what shows down a shaft', (y) => {
  const lowest = (isSolid) => Math.min(...look([8, y, 8], 0, 89, isSolid).seen.map((section) => section[1]));
  expect(lowest((x, y) => y === 3)).toBe(3);
  expect(lowest((x, y, z) => y === 3 && (x !== 0 || z !== 0))).toBe(0);
});

test('a translucent section comes after all that lie between it and the eye', () => {
  const { seen } = look([8, 70, 8], 30, 20);
  const eye = [0, 4, 0];
  const mayHide = (near, far) => near.every((value, axis) => (value - eye[axis]) * (far[axis] - value) >= 0);
  expect(seen.length).toBeGreaterThan(100);
  expect(seen.filter((far, place) => seen.slice(place + 1).some((near) => mayHide(near, far)))).toEqual([]);
});

test('only columns that lie wholly past the reach are left out', () => {
  const furthest = (reach) => Math.max(...look([8, 70, 4], 0, 0, undefined, undefined, reach).seen.map(([, , z]) => z));
  expect([43, 44, Infinity].map(furthest)).toEqual([2, 3, 5]);
});

test('a missing column is a gap only if it can be seen', () => {
  const isMissing = (x, z) => x === 0 && Math.abs(z) === 3;
  expect(look([8, 70, 4], 0, 0, () => false, isMissing).nearestGap).toBe(44);
  expect(look([8, 70, 4], 0, 0, (x, y, z) => z === 2, isMissing).nearestGap).toBe(Infinity);
});
