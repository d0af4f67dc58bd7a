import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../protocol/settings';
import { Daylight } from './daylight';
import { shadowLayout, ShadowProjection } from './shadow-projection';

const layoutOf = (shadows) => shadowLayout(resolveSettings('high', { shadows }));

/** Where a point falls in a layer, in texels from its centre. */
function texelOf(projection, eye, point, layer) {
  const [offsetRight, offsetUp, , texel] = projection.layers.subarray(layer * 4);
  const relative = point.map((value, axis) => value - eye[axis]);
  return [
    (vec3.dot(relative, projection.right) - offsetRight) / texel,
    (vec3.dot(relative, projection.up) - offsetUp) / texel,
  ];
}

test('the single map is 4096 texels over 320 blocks, and there are four cascades', () => {
  expect(layoutOf('single')).toMatchObject({ texels: 4096, radii: [160], texelBlocks: [0.078125] });
  expect(layoutOf('cascades').radii).toHaveLength(4);
});

test.each(['cascades', 'single'])('with %s, a moving eye shifts the world by whole texels', (shadows) => {
  const projection = new ShadowProjection(layoutOf(shadows));
  const { lightDirection } = new Daylight().update(9);
  const point = [1e7 + 3, 140, 5];
  const places = Array.from({ length: 40 }, (_, step) => {
    const eye = [1e7 + step * 0.713, 142 + step * 0.05, step * -0.37];
    projection.update(eye, lightDirection);
    return projection.layout.radii.flatMap((_, layer) => texelOf(projection, eye, point, layer));
  });
  const shifts = places.flatMap((place) => place.map((value, index) => value - places[0][index]));
  expect(Math.max(...shifts.map(Math.abs))).toBeGreaterThan(100);
  for (const shift of shifts) expect(shift).toBeCloseTo(Math.round(shift), 3);
});

test('a frame of the turning sun moves nearby ground a fraction of a texel, however far out', () => {
  const projection = new ShadowProjection(layoutOf('cascades'));
  const eye = [1e7 + 0.5, 142, -1e7];
  const places = Array.from({ length: 60 }, (_, frame) => {
    projection.update(eye, new Daylight().update(9 + (frame * 24) / 240 / 60).lightDirection);
    return texelOf(projection, eye, [eye[0] + 2, 140, eye[2] + 2], 0);
  });
  for (let frame = 1; frame < 60; frame++)
    expect(Math.hypot(...places[frame].map((value, axis) => value - places[frame - 1][axis]))).toBeLessThan(0.1);
});
