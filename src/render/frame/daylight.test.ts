import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { Daylight } from './daylight';

const at = (hours) => new Daylight().update(hours);
const EVERY_MINUTE = Array.from({ length: 1440 }, (_, minute) => at(minute / 60));

test('the sun rises in the east at 06:00, is highest at 12:00, and sets', () => {
  expect(at(6).sunDirection).toEqual([1, 0, 0]);
  const heights = EVERY_MINUTE.map(({ sunDirection }) => sunDirection[1]);
  expect(heights.indexOf(Math.max(...heights))).toBe(720);
  expect(at(19).sunDirection[1]).toBeLessThan(0);
});

test('the lighting sun never drops below an elevation of 0.08', () => {
  for (const { lightDirection } of EVERY_MINUTE) {
    expect(lightDirection[1]).toBeGreaterThanOrEqual(0.08 - 1e-9);
    expect(vec3.length(lightDirection)).toBeCloseTo(1, 9);
  }
});

test('the light jumps across the sky only when it is dark', () => {
  const jumps = EVERY_MINUTE.filter(
    ({ lightDirection }, minute) => vec3.distance(lightDirection, EVERY_MINUTE.at(minute - 1).lightDirection) > 0.02,
  );
  expect(jumps).toHaveLength(2);
  for (const { lightColor } of jumps) expect(Math.max(...lightColor)).toBeLessThan(0.13);
});

test('sky light is near white by day and blue by night, when shadows are shallower', () => {
  const onScreen = (hours) => at(hours).skyLightColor.map((value) => Number((value ** (1 / 2.2)).toFixed(2)));
  expect([onScreen(12), onScreen(0)]).toEqual([
    [0.85, 0.95, 1.05],
    [0.25, 0.35, 0.55],
  ]);
  expect(at(0).shadowDepth).toBeLessThan(at(12).shadowDepth);
});
