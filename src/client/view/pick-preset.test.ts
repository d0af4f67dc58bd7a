import { expect, test } from 'vitest';
import { pickPreset } from './pick-preset';

async function pick(times, msToMeasure, highest = 'ultra') {
  const measured = [];
  const measure = async (preset) => (measured.push(preset), times[preset]);
  const { preset, mayBeTooLow } = await pickPreset(measure, highest, () => measured.length * msToMeasure);
  return [preset + (mayBeTooLow ? ' or more' : ''), measured];
}

test.each([
  [{ minimal: 0.5, low: 1, medium: 2, high: 3 }, 'ultra'],
  [{ minimal: 1, low: 2, medium: 6, high: 10 }, 'high'],
  [{ minimal: 1, low: 2, medium: 8, high: 14 }, 'medium'],
  [{ minimal: 3, low: 8 }, 'low'],
  [{ minimal: 5, low: 15 }, 'minimal'],
  [{ minimal: 400 }, 'minimal'],
])('frame times of %j pick %s, and nothing else is measured', async (times, expected) => {
  expect(await pick(times, 100)).toEqual([expected, Object.keys(times)]);
});

test('where shaders are slow to compile, the rest is estimated', async () => {
  expect(await pick({ minimal: 0.6, low: 1.5 }, 600)).toEqual(['high', ['minimal', 'low']]);
  expect(await pick({ minimal: 1, low: 4 }, 600)).toEqual(['low or more', ['minimal', 'low']]);
});

test('a preset whose shaders are still compiling is estimated', async () => {
  const { preset, mayBeTooLow } = await pickPreset(
    async (_, givesUpAtMs) => (givesUpAtMs < 2000 ? null : 2),
    'ultra',
    () => 0,
  );
  expect([preset, mayBeTooLow]).toEqual(['low', true]);
});

test('it goes no higher than it is allowed', async () => {
  expect(await pick({ minimal: 0.5, low: 1 }, 100, 'low')).toEqual(['low', ['minimal', 'low']]);
});
