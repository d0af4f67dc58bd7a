import { expect, test } from 'vitest';
import { firstWeather } from '../../engine/world/weather';
import { ServerSky } from './server-sky';

const HOURS_PER_SECOND = 0.02;

function openSky() {
  const page = { nowMs: 0, answer: () => {}, scene: { day: 0, hours: 0 }, isPaused: false };
  const sky = new ServerSky(
    () => new Promise((resolve) => (page.answer = () => resolve(null))),
    () => page.nowMs,
  );
  const hear = (hours) =>
    sky.hear({
      time: { day: 3, hours, hoursPerSecond: HOURS_PER_SECOND },
      weather: { state: firstWeather('test'), cycles: false },
    });
  hear(10);
  const { clock, weather } = sky.showIn(page);
  const runSecond = () => ((page.nowMs += 1000), clock.advance(1000));
  return { page, hear, clock, weather, runSecond };
}

test('the sun slows for a report that is a little behind, jumps for one that is far off, and holds still for a picture', () => {
  const { page, hear, runSecond } = openSky();
  runSecond();
  hear(10);
  expect(page.scene).toEqual({ day: 3, hours: expect.closeTo(10.02, 6) });
  runSecond();
  expect(page.scene.hours).toBeCloseTo(10.038, 6);
  page.isPaused = true;
  hear(20);
  expect(page.scene.hours).toBeCloseTo(10.038, 6);
  page.isPaused = false;
  runSecond();
  expect(page.scene.hours).toBeCloseTo(20.02, 6);
});

test('a change shows at once, outweighs reports from before its answer, and goes back if the server did not make it', async () => {
  const { page, hear, clock, weather } = openSky();
  clock.set(22);
  hear(10);
  expect(page.scene.hours).toBe(22);
  await page.answer();
  expect(page.scene.hours).toBe(10);
  weather.change('storm');
  expect(weather.now.kind).toBe('storm');
  await page.answer();
  expect(weather.now.kind).toBe('clear');
});
