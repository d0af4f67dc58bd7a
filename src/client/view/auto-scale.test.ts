import { expect, test } from 'vitest';
import { AutoScale } from './auto-scale';

/** Runs a simulated machine, and returns every scale that was in force, in order. */
function run(auto, seconds, { pixelMs = 0, vertexMs = 0, pageMs = 1, screenMs = 1000 / 60, hitchEvery = Infinity }) {
  const scales = [auto.scale];
  for (let ms = 0, frame = 1; ms < seconds * 1000; frame++) {
    const gpuMs = vertexMs + pixelMs * auto.scale ** 2;
    const frameMs = frame % hitchEvery === 0 ? 400 : Math.max(gpuMs, pageMs, screenMs);
    auto.observe({ frameMs, pageMs, gpuWasLate: pageMs + gpuMs > frameMs });
    ms += frameMs;
    if (auto.scale !== scales.at(-1)) scales.push(auto.scale);
  }
  return scales;
}

test('a slow GPU soon gets the highest scale that holds the rate', () => {
  expect(run(new AutoScale(), 2, { pixelMs: 28 })).toEqual([1, 0.75]);
  expect(run(new AutoScale(), 3, { pixelMs: 24, vertexMs: 8 }).at(-1)).toBe(0.625);
});

test('it never goes under half', () => {
  expect(run(new AutoScale(), 300, { pixelMs: 900 })).toEqual([1, 0.5]);
});

test.each([
  ['a quick machine', { pixelMs: 14 }],
  ['a 30 Hz cap', { pixelMs: 22, screenMs: 1000 / 30 }],
  ['a busy page', { pixelMs: 10, pageMs: 40 }],
  ['hitches', { pixelMs: 16.5, hitchEvery: 100 }],
])('%s keeps the full scale', (_, machine) => {
  expect(run(new AutoScale(), 120, machine)).toEqual([1]);
});

test('frames that are disregarded change nothing', () => {
  const auto = new AutoScale();
  for (let frame = 0; frame < 500; frame++) {
    auto.observe({ frameMs: 80, pageMs: 2, gpuWasLate: true });
    if (frame % 5 === 0) auto.disregard();
  }
  expect(auto.scale).toBe(1);
});

test('a lower scale that does not help is tried once, and again only when the load changes', () => {
  const auto = new AutoScale();
  expect(run(auto, 600, { vertexMs: 40, pixelMs: 2 })).toEqual([1, 0.625, 1]);
  expect(run(auto, 10, { pixelMs: 70 }).at(-1)).toBe(0.5);
});

test('it comes back up when the load falls', () => {
  const auto = new AutoScale();
  run(auto, 5, { pixelMs: 80 });
  expect(run(auto, 20, { pixelMs: 10 })).toEqual([0.5, 0.625, 0.75, 0.875, 1]);
});

test('under a steady load it tries a higher scale ever more rarely', () => {
  const auto = new AutoScale();
  const machine = { pixelMs: 28 };
  run(auto, 90, machine);
  const scales = run(auto, 600, machine);
  expect(new Set(scales)).toEqual(new Set([0.75, 0.875]));
  expect(scales.length).toBeLessThanOrEqual(7);
});

test.each([
  [{ pixelMs: 900 }, true],
  [{ vertexMs: 40, pixelMs: 2 }, true],
  [{ pixelMs: 50 }, false],
  [{ pixelMs: 10, pageMs: 40 }, true],
  [{ pixelMs: 22, screenMs: 1000 / 30 }, false],
])('on a machine of %j, the settings are too much for any scale: %s', (machine, isTooMuch) => {
  const auto = new AutoScale();
  run(auto, 20, machine);
  expect(auto.isNotEnough).toBe(isTooMuch);
});
