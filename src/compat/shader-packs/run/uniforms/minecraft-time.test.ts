import { expect, test } from 'vitest';
import { sunAngleAt, sunAngleNear, worldTimeAt } from './minecraft-time';

// Iris's documentation gives the ticks of sunrise and sunset.
test.each([
  [6, 0, 23_215],
  [12, 0.25, 6000],
  [18, 0.5, 12_785],
  [0, 0.75, 18_000],
])('at %d o’clock the sun is where Minecraft has it at that tick', (hours, angle, tick) => {
  expect(sunAngleAt(hours)).toBeCloseTo(angle);
  expect(Math.abs(worldTimeAt(angle) - tick)).toBeLessThanOrEqual(1);
});

test('the tick goes once round in a day, and never back', () => {
  const ticks = Array.from({ length: 241 }, (_, tenth) => worldTimeAt(sunAngleAt(tenth / 10)));
  const steps = ticks.slice(1).map((tick, at) => (tick - ticks[at] + 24_000) % 24_000);
  expect(steps.reduce((sum, step) => sum + step)).toBe(24_000);
});

test.each([
  [270, 30, 0, 8],
  [90, 30, 0, 16],
  [90, -30, 0, 20],
  [270, 30, 60, 12],
  [270, 80, 40, 12],
])('a sun at %i°, %i° on a path that leans by %i° is nearest at %i:00', (azimuth, elevation, tilt, hours) => {
  expect(sunAngleNear({ azimuth, elevation }, tilt)).toBeCloseTo(sunAngleAt(hours));
});
