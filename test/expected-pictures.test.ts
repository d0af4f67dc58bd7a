// After a change to the look, run with UPDATE_PICTURES=1, and look at the new pictures before committing them.
import { readFileSync, writeFileSync } from 'node:fs';
import pixelmatch from 'pixelmatch';
import { expect, test } from 'vitest';
import { Picture } from './support/picture';
import { GROUND, useStills } from './support/stills';

const draw = useStills();

const GARDEN = {
  boxes: [
    ['sand', [-6, GROUND - 4, -4], [3, GROUND - 1, 3]],
    ['water', [-5, GROUND - 2, -3], [2, GROUND - 1, 2]],
    ['bricks', [-3, GROUND, 5], [1, GROUND + 2, 7]],
    ['oak_planks', [-4, GROUND + 3, 4], [2, GROUND + 3, 8]],
    ['blue_stained_glass', [-2, GROUND + 1, 5], [0, GROUND + 1, 5]],
    ['oak_leaves', [4, GROUND + 3, 3], [6, GROUND + 5, 5]],
    ['oak_log', [5, GROUND, 4], [5, GROUND + 3, 4]],
    ['poppy', [4, GROUND, -1], [4, GROUND, 1]],
    ['torch', [2, GROUND, 4]],
    ['soul_torch', [-5, GROUND, 4]],
  ],
  eye: [3.5, GROUND + 2.5, -6],
  target: [0, GROUND + 1.5, 5],
  size: [240, 135],
  viewDistance: 3,
  ...{
    shadows: 'cascades',
    antialiasing: 'fxaa',
    fog: true,
    clouds: true,
    bloom: true,
    lightShafts: true,
    reflections: true,
    wind: true,
  },
};

test.each([
  ['morning', '08:00'],
  ['dusk', '17:40'],
  ['night', '00:00'],
])('the garden looks as it should: %s', async (name, time) => {
  const path = `test/expected/garden-${name}.png`;
  const picture = await draw({ ...GARDEN, time });
  if (process.env.UPDATE_PICTURES) writeFileSync(path, picture.png);
  const [actual, expected] = [picture, new Picture(readFileSync(path))].map(({ pixels }) =>
    Uint8Array.from(pixels.flatMap((color) => [...color, 255])),
  );
  // Drivers differ a little in filtering and rounding.
  expect(pixelmatch(actual, expected, undefined, ...GARDEN.size, { threshold: 0.06 })).toBeLessThan(
    picture.pixels.length * 0.02,
  );
});
