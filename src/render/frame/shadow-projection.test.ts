import { vec3, vec4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { resolveSettings } from '../settings';
import { Daylight } from './daylight';
import { shadowLayout, ShadowProjection, SPARE_LAYER } from './shadow-projection';

const layoutOf = (shadows) => shadowLayout(resolveSettings('high', { shadows }));

/** Where a shader finds a point in a layer, in texels from its centre. */
function texelOf({ layers, rows, layout }, eye, point, layer) {
  const relative = point.map((value, axis) => value - eye[axis]);
  const lightSpace = [...['right', 'up', 'lightTravel'].map((axis) => vec3.dot(relative, layers[0][axis])), 1];
  return [0, 4].map((row) => (vec4.dot(rows.subarray(layer * 12 + row), lightSpace) * layout.texels) / 2);
}

const lightAt = (frame, dayLength = 240) => new Daylight().update(9 + (frame * 24) / dayLength / 60).lightDirection;
const EYE = [8, 142, 8];
const ALL_FOUR = 0b1111;

/** Of each frame, the layers that it draws for itself alone. */
function liveLayers(projection, from, count, frameAt = (frame) => [EYE, lightAt(frame), true]) {
  return Array.from({ length: count }, (_, step) => {
    projection.update(...frameAt(from + step));
    return projection.drawnLayers & ALL_FOUR & ~projection.keptLayers;
  });
}

function warmedUp() {
  const projection = new ShadowProjection(layoutOf('cascades'));
  liveLayers(projection, 0, 41);
  return projection;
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
    projection.update(eye, lightDirection, true);
    return projection.layout.radii.flatMap((_, layer) => texelOf(projection, eye, point, layer));
  });
  const shifts = places.flatMap((place) => place.map((value, index) => value - places[0][index]));
  expect(Math.max(...shifts.map(Math.abs))).toBeGreaterThan(100);
  for (const shift of shifts) expect(shift).toBeCloseTo(Math.round(shift), 2);
});

test('a frame of the turning sun moves nearby ground a fraction of a texel, however far out', () => {
  const projection = new ShadowProjection(layoutOf('cascades'));
  const eye = [1e7 + 0.5, 142, -1e7];
  const places = Array.from({ length: 60 }, (_, frame) => {
    projection.update(eye, lightAt(frame), true);
    return texelOf(projection, eye, [eye[0] + 2, 140, eye[2] + 2], 0);
  });
  for (let frame = 1; frame < 60; frame++)
    expect(Math.hypot(...places[frame].map((value, axis) => value - places[frame - 1][axis]))).toBeLessThan(0.1);
});

test('the outer layers take turns, and no frame works on two', () => {
  const projection = warmedUp();
  const turns = Array.from({ length: 8 }, (_, step) => {
    expect(liveLayers(projection, 41 + step, 1)).toEqual([0b11]);
    return projection.drawnLayers >> 2 === 1 << (SPARE_LAYER - 2) ? projection.slice : projection.drawnLayers;
  });
  expect(turns).toEqual([0, 1, 2, 0b111, 3, 4, 5, 0b111]);
});

test('a point is looked up where it was drawn, while the eye flies and the sun turns', () => {
  const projection = new ShadowProjection(layoutOf('cascades'));
  const point = [90, 170, -60];
  const drawnAt = [];
  for (let frame = 0; frame < 60; frame++) {
    const eye = [frame * 0.4, 142, frame * 0.1];
    projection.update(eye, lightAt(frame), true);
    for (let layer = 0; layer <= SPARE_LAYER; layer++)
      if ((projection.drawnLayers >> layer) & 1) drawnAt[layer] = texelOf(projection, eye, point, layer);
    if (projection.drawnLayers >> SPARE_LAYER && projection.slice === 5) drawnAt[3] = drawnAt[SPARE_LAYER];
    for (const layer of [2, 3]) {
      expect(texelOf(projection, eye, point, layer)).toEqual(drawnAt[layer].map((place) => expect.closeTo(place, 2)));
      const lagDegrees =
        (vec3.angle(projection.layers[layer].lightTravel, projection.layers[0].lightTravel) * 180) / Math.PI;
      if (frame > 40) expect(lagDegrees).toBeLessThan(0.11);
    }
  }
  expect(projection.keptLayers).toBe(0b1100);
});

test.each([
  ['the time is set', (frame) => [EYE, lightAt(frame + 500), true]],
  ['the player teleports', (frame) => [[100, 142, 8], lightAt(frame), true]],
])('when %s, every layer is drawn at once, and later kept again', (_, frameAt) => {
  const live = liveLayers(warmedUp(), 41, 17, frameAt);
  expect([live[0] & 0b1011, live[16]]).toEqual([0b1011, 0b11]);
});

test.each([
  ['a still', (frame) => [EYE, lightAt(frame), false]],
  ['a day of 20 seconds', (frame) => [EYE, lightAt(frame, 20), true]],
])('nothing is kept for %s', (_, frameAt) => {
  const projection = warmedUp();
  expect(new Set(liveLayers(projection, 41, 30, frameAt).slice(5))).toEqual(new Set([ALL_FOUR]));
  expect(projection.drawnLayers).toBe(ALL_FOUR);
});

test.each([
  ['within reach', [0, 8, 0], 0b11],
  ['far off', [0, 8, 9], ALL_FOUR],
])('an edit %s is in the next frame', (_, section, live) => {
  const projection = warmedUp();
  projection.noteChange(section);
  expect(liveLayers(projection, 41, 1)).toEqual([live]);
});
