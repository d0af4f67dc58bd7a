import { expect, test } from 'vitest';
import { lightAt } from './lightmap';

const colorAt = (block, sky, daylight = 1, dimension = 'overworld') =>
  [0, 1, 2].map((channel) => Math.round(lightAt(channel, block, sky, daylight, dimension) * 255));

test('full light is nearly white, and none is nearly black', () => {
  expect(colorAt(15, 15)).toEqual([252, 252, 252]);
  expect(colorAt(0, 0)).toEqual([25, 25, 25]);
});

test('flames are warm, the night is blue, and the Nether is never dark', () => {
  const [flame, night] = [colorAt(9, 0), colorAt(0, 15, 0.2)];
  expect(flame[0] - flame[2]).toBeGreaterThan(30);
  expect(night[2] - night[0]).toBeGreaterThan(30);
  expect(colorAt(0, 0, 1, 'nether')[0]).toBeGreaterThan(80);
});

test('each level is brighter than the last', () => {
  for (let level = 1; level < 15; level++) {
    expect(colorAt(level, 0)[1]).toBeGreaterThan(colorAt(level - 1, 0)[1]);
    expect(colorAt(0, level)[1]).toBeGreaterThan(colorAt(0, level - 1)[1]);
  }
});
