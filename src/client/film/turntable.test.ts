import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { PhotoCamera } from '../photo/photo-camera';
import { clearOrbit, fitAllRound, poseOn } from './turntable';

const parts = [
  { low: [0, 0, 0], high: [79, 5, 15] },
  { low: [64, 0, 0], high: [79, 59, 15] },
];
const SUBJECT = { low: [0, 0, 0], high: [79, 59, 15], parts };
const CORNERS = parts.flatMap(({ low, high }) =>
  Array.from({ length: 8 }, (_, corner) => low.map((least, axis) => ((corner >> axis) & 1 ? high[axis] + 1 : least))),
);

test.each([
  ['orbit', 16 / 9, 24, 0],
  ['orbit', 9 / 16, 10, 0],
  ['orbit', 1, 90, 0],
  ['orbit', 16 / 9, 24, 30],
  ['isometric', 16 / 9, 35, 0],
])(
  'an %s turntable of shape %f, pitch %i and roll %i is as near as shows all of a build',
  (kind, aspect, pitch, roll) => {
    const camera = Object.assign(new PhotoCamera({ position: [0, 0, 0], yaw: 0, pitch }, 10), { kind, roll });
    camera.placeAt({ position: [0, 0, 0], yaw: 0, pitch });
    const orbit = { ...fitAllRound(SUBJECT, camera.frustum(aspect)), yaw: 0, pitch };
    let fullest = 0;
    for (let degrees = 0; degrees < 360; degrees++) {
      camera.placement = poseOn(orbit, degrees / 360);
      const { axes, slope, isOrthographic } = camera.frustum(aspect);
      for (const corner of CORNERS) {
        const offset = vec3.subtract([], corner, camera.placement.position);
        const [right, up, ahead] = axes.map((axis) => vec3.dot(offset, axis));
        const halfHeight = slope * (isOrthographic ? orbit.distance : ahead);
        fullest = Math.max(fullest, Math.abs(right) / aspect / halfHeight, Math.abs(up) / halfHeight);
      }
    }
    expect(fullest).toBeGreaterThan(0.9);
    expect(fullest).toBeLessThan(1);
  },
);

/** Probes a world that is solid wherever `isSolid` says. */
const probeOf = (isSolid) => async (origin, direction, reach) => {
  for (let gone = 0; gone <= reach; gone += 0.25)
    if (isSolid(vec3.scaleAndAdd([], origin, direction, gone))) return gone;
  return null;
};
const EYE = { position: [0, 2, 0], yaw: 0, pitch: 0, distance: 5 };

test('without a build, it circles what is in view, high enough to clear the land', async () => {
  const orbit = await clearOrbit(
    EYE,
    true,
    probeOf(([, y, z]) => y < (z >= 20 ? 10 : 0)),
  );
  expect(orbit).toEqual({ target: [0, 2, 20], yaw: 0, pitch: 24, distance: 20 });
});

test('in a room, it turns where it stands', async () => {
  const orbit = await clearOrbit(
    EYE,
    true,
    probeOf((point) => Math.max(...point.map(Math.abs)) > 4),
  );
  expect(poseOn(orbit, 0.5)).toMatchObject({ position: EYE.position, yaw: 180 });
});
