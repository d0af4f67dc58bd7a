import { expect, test } from 'vitest';
import { flashOf, strikeAround } from './lightning';
import { advanceWeather, changedWeather, cloudinessOf, firstWeather, precipitationOf, WEATHERS } from './weather';

/** The state after each of so many steps. */
function watch(from, steps, seconds = 1, cycles = true) {
  const state = { ...from };
  return Array.from({ length: steps }, () => (advanceWeather(state, seconds, cycles), { ...state }));
}

test.each(['sunhewn', 'medlar', ''])(
  '"%s" starts clear, and then has every weather, mostly fair and never sudden',
  (seed) => {
    const states = watch(firstWeather(seed), 40_000);
    expect(states.slice(0, 350).every(({ level }) => level === 0)).toBe(true);
    expect(new Set(states.map(({ kind }) => kind))).toEqual(new Set(WEATHERS));
    const wetShare = states.filter((state) => precipitationOf(state) > 0).length / states.length;
    expect(wetShare).toBeGreaterThan(0.1);
    expect(wetShare).toBeLessThan(0.35);
    expect(states.slice(1).every(({ level }, at) => Math.abs(level - states[at].level) < 0.051)).toBe(true);
    expect(states.some((state) => precipitationOf(state) > 0 && cloudinessOf(state) < 0.6)).toBe(false);
  },
);

test('the seed alone decides it, however the time is cut up', () => {
  const end = (seed, steps) => watch(firstWeather(seed), steps, 9000 / steps).at(-1);
  const [once, often] = [end('a', 1), end('a', 70_001)];
  expect(often).toMatchObject({ kind: once.kind, seed: once.seed, secondsLeft: expect.closeTo(once.secondsLeft, 3) });
  expect(end('b', 1).seed).not.toBe(once.seed);
});

test('with the cycle off, a change still arrives on time, and then stays', () => {
  const states = watch(changedWeather(firstWeather(''), 'storm', 6), 5000, 1, false);
  expect([states[2].level, states[5].level]).toEqual([1.5, 3]);
  expect(states.at(-1)).toMatchObject({ kind: 'storm', level: 3, wetness: 1 });
});

test('the ground gets wet after the rain starts, and dries far more slowly', () => {
  const wetting = watch(changedWeather(firstWeather(''), 'rain', 1), 200, 1, false);
  const drying = watch(changedWeather(wetting.at(-1), 'clear', 1), 200, 1, false);
  const wetAfter = wetting.findIndex(({ wetness }) => wetness === 1);
  expect(wetAfter).toBeGreaterThan(10);
  expect(drying.findIndex(({ wetness }) => wetness === 0)).toBeGreaterThan(3 * wetAfter);
  expect(WEATHERS.map((kind) => changedWeather(wetting[5], kind).wetness)).toEqual([0, 0, 1, 1]);
});

test('lightning needs a storm, flashes at most twice in a second, and thunders later the further off it is', () => {
  const moments = Array.from({ length: 60_000 }, (_, at) => at / 100);
  expect(moments.some((seconds) => strikeAround(seconds, 0))).toBe(false);
  const flashes = moments.map((seconds) => flashOf(strikeAround(seconds, 1) ?? { atSeconds: Infinity }, seconds));
  const rises = moments.filter((_, at) => flashes[at] > flashes[at - 1]);
  expect(rises.length).toBeGreaterThan(60);
  expect(rises.every((seconds, at) => at < 2 || seconds - rises[at - 2] > 1)).toBe(true);
  expect([flashes[0], flashes.every((flash) => flash >= 0 && flash <= 1)]).toEqual([0, true]);

  const strikes = rises.map((seconds) => strikeAround(seconds, 1)).sort((a, b) => a.range - b.range);
  const delays = strikes.map(({ atSeconds, thunderAtSeconds }) => thunderAtSeconds - atSeconds);
  expect(delays).toEqual(delays.toSorted((a, b) => a - b));
  expect(delays[0]).toBeGreaterThan(0.5);
  for (const strike of strikes) expect(strikeAround(strike.thunderAtSeconds + 0.5, 1)).toEqual(strike);
});
