import fc from 'fast-check';
import { mat4, vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { isWithinViewDistance } from '../../core/coordinates';
import { Random } from '../../core/random';
import { ALL_CONNECTED } from '../../engine/meshing/connectivity';
import { tileAt } from '../../engine/world/far-tiles';
import { cameraToWorld } from '../frame/camera-matrices';
import { Frustum } from '../terrain/frustum';
import { VisibleSections } from '../terrain/visible-sections';
import { NearSkyline } from './near-skyline';

const [RADIUS, LAYERS, SLACK] = [6, 12, 1];

function look(eye, yaw, isSolid) {
  const column = (x, z) => ({
    share: 1,
    traits: Array.from({ length: LAYERS }, (_, y) => (isSolid(x, y, z) ? 0 : ALL_CONNECTED)),
  });
  const [frustum, visible, skyline] = [new Frustum(), new VisibleSections(), new NearSkyline()];
  const turn = cameraToWorld(mat4.create(), { position: eye, yaw, pitch: 10 });
  frustum.update(mat4.multiply(turn, mat4.perspective([], 1.2, 1.7, 0.1, Infinity), mat4.transpose(turn, turn)));
  const store = { column, range: { minSection: 0, sectionCount: LAYERS } };
  visible.update(store, eye, frustum, RADIUS, true, { eyeBlocks: SLACK, sideBlocks: SLACK });
  skyline.update(visible.sightlines, eye, SLACK);
  return { frustum, skyline };
}

test('what is in view and said to be hidden is behind a solid section, from wherever the eye may have moved to', () => {
  let hiddenCount = 0;
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = new Random(seed);
      const phase = random.next() * 9;
      // Hills with holes through them, round a clearing.
      const isSolid = (x, y, z) =>
        (x !== 0 || z !== 0) &&
        y < 4 + 4 * Math.sin(x / 2 + phase) + 2 * Math.sin(z / 3 - phase) &&
        (x * 7 + y * 5 + z * 3) % 11 !== 0;
      const from = [random.integer(2, 13), random.integer(2, 13) * 16 + 8, random.integer(2, 13)];
      const { frustum, skyline } = look(from, random.next() * 360, isSolid);
      for (let trial = 0; trial < 400; trial++) {
        const eye = vec3.scaleAndAdd(
          [],
          from,
          from.map(() => random.next() - 0.5),
          SLACK,
        );
        const [x, z] = [0, 0].map(() => random.next() * 1200 - 600);
        const y = Math.min(skyline.hiddenBelow(tileAt(random.integer(1, 2), x, z)), LAYERS * 16);
        if (y < 0 || !frustum.mayContain(x - eye[0], y - eye[1], z - eye[2], 0)) continue;
        hiddenCount++;
        // Just past each face that the ray crosses, since it may only clip a section's corner.
        const isBlocked = [0, 1, 2].some((axis) =>
          Array.from({ length: 24 }, (_, plane) => ((plane - 8) * 16 - eye[axis]) / ([x, y, z][axis] - eye[axis])).some(
            (share) => {
              const section = vec3.lerp([], eye, [x, y, z], share + 1e-9).map((value) => Math.floor(value / 16));
              return (
                share > 0 && share < 1 && isWithinViewDistance(section[0], section[2], RADIUS) && isSolid(...section)
              );
            },
          ),
        );
        expect(isBlocked, `${[x, y, z]} from ${eye}`).toBe(true);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(hiddenCount).toBeGreaterThan(300);
});

test('a wall hides the tiles behind it until a hole is dug through it', () => {
  const behind = tileAt(1, 8, 400);
  const hiddenBelow = (isSolid) => look([8, 72, 8], 0, isSolid).skyline.hiddenBelow(behind);
  expect(hiddenBelow((x, y, z) => z === 3 && y < 7)).toBeGreaterThan(200);
  expect(hiddenBelow((x, y, z) => z === 3 && y < 7 && (x !== 0 || y !== 4))).toBeLessThan(72);
});
