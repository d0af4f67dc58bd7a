import { expect, test } from 'vitest';
import { brightness } from './support/picture';
import { GROUND, useStills } from './support/stills';

const still = useStills();
const PIPELINES = [{ preset: 'minimal' }, { preset: 'medium', antialiasing: 'taa' }];

/** How many pixels stand out from those on both sides, as a streak of rain does. */
function streakPixels({ pixels }) {
  const levels = pixels.map(brightness);
  return levels.filter((level, at) => level > levels[at - 2] + 12 && level > levels[at + 2] + 12).length;
}

test.each(PIPELINES)('at $preset, rain shows against a dark wall, but not under a glass roof', async (settings) => {
  const wall = ['black_concrete', [-8, GROUND, 6], [8, GROUND + 8, 6]];
  const roof = ['glass', [-8, GROUND + 9, -2], [8, GROUND + 9, 6]];
  const view = { ...settings, weather: 'storm', eye: [0.5, GROUND + 4, 0.5], target: [0.5, GROUND + 4, 6], fov: 50 };
  expect(streakPixels(await still({ ...view, boxes: [wall] }))).toBeGreaterThan(40);
  expect(streakPixels(await still({ ...view, boxes: [wall, roof] }))).toBe(0);
});

test('in the forward pipeline, ground darkens in the rain, but not under glass', async () => {
  const floor = ['light_gray_concrete', [-8, GROUND - 1, -8], [8, GROUND - 1, 8]];
  const roof = ['glass', [1, GROUND + 8, -8], [8, GROUND + 8, 8]];
  const view = { preset: 'minimal', eye: [0.5, GROUND + 6, 0], target: [0.5, GROUND, 1], boxes: [floor, roof] };
  const openToCovered = (picture) =>
    picture.brightnessAt([-2.5, GROUND, 1], 8) / picture.brightnessAt([3.5, GROUND, 1], 8);
  expect(openToCovered(await still({ ...view, weather: 'cloudy' }))).toBeCloseTo(1, 1);
  expect(openToCovered(await still({ ...view, weather: 'rain' }))).toBeLessThan(0.92);
});
