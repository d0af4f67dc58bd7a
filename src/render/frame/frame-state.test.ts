import { expect, test } from 'vitest';
import { createScene } from '../scene';
import { resolveSettings } from '../settings';
import { NO_END } from '../terrain/detail-distances';
import { EXPOSURE } from './estimated-exposure';
import { FrameState } from './frame-state';

const NO_GROUND = { column: () => null };

test('the estimated exposure takes a moment to adapt from daylight to a cave', () => {
  const size = { width: 16, height: 9, fullWidth: 16, fullHeight: 9 };
  const frame = new FrameState(resolveSettings('minimal'), false, size, { seaLevel: 0, sky: 'overworld' });
  const scene = { ...createScene(), elapsedSeconds: 1 / 60 };
  function exposureAfter(frames) {
    for (let count = 0; count < frames; count++) {
      frame.begin(scene, 1, NO_GROUND);
      frame.finish(scene, 100, { nearestGap: 0, top: 0, store: {} });
    }
    return frame.uniforms.fields.estimatedExposure[0];
  }
  const outdoors = exposureAfter(1);
  scene.eyeSkyLight = 0;
  expect(exposureAfter(3) / outdoors).toBeLessThan(1.2);
  expect(exposureAfter(180)).toBeCloseTo(EXPOSURE.MAX_EXPOSURE);
  expect(outdoors).toBeLessThan(EXPOSURE.MAX_EXPOSURE / 3);
});

test('leaves keep their holes further off when zoomed in, and everywhere in a still or an orbit', () => {
  const size = { width: 1920, height: 1080, fullWidth: 1920, fullHeight: 1080 };
  const frame = new FrameState(resolveSettings('high'), false, size, { seaLevel: 0, sky: 'overworld' });
  function endFor(changes) {
    frame.begin({ ...createScene(), isStill: false, ...changes }, 16 / 9, NO_GROUND);
    return frame.uniforms.fields.leafHolesEnd[0];
  }
  expect(endFor({})).toBe(65);
  expect(endFor({ fovFactor: 0.25 })).toBeGreaterThan(256);
  expect(endFor({ isStill: true })).toBe(NO_END);
  expect(endFor({ focus: [0, 0, 0] })).toBe(NO_END);
});
