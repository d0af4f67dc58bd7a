import { expect, test } from 'vitest';
import { brightness, mean } from './support/picture';
import { GROUND, useStills } from './support/stills';
import { cellsIn } from './support/worlds';

const draw = useStills();
const trace = (scene, samples = 8, denoises = true) =>
  draw({ viewDistance: 1, size: [64, 48], exposure: 0, ...scene, picture: { trace: { samples, denoises } } });
const G = GROUND;
const FLOOR = ['white_concrete', [-8, G - 1, -8], [8, G - 1, 8]];

test('stained glass dyes the sun that falls through it, and a fence casts its own shape', async () => {
  const picture = await trace({
    boxes: [FLOOR, ['red_stained_glass', [-3, G + 5, -1], [-1, G + 5, 1]], ['oak_fence', [1, G + 4, 0]]],
    sun: '0,90',
    eye: [0, G + 3, -2],
    target: [0, G, 0.5],
  });
  const [red, green] = picture.colorAt([-1.5, G, 0.5]);
  expect(red).toBeGreaterThan(green + 40);
  const inCell = cellsIn([0, 0, 0], [9, 0, 9]).map(([x, , z]) => picture.brightnessAt([1 + x / 10, G, z / 10], 0));
  const shaded = inCell.filter((level) => level < Math.max(...inCell) - 30);
  expect(shaded.length).toBeGreaterThan(1);
  expect(shaded.length).toBeLessThan(20);
});

test.each([
  ['a light block', [['light[level=15]', [0, G + 2, 2]]]],
  [
    'a lamp under a carpet',
    [
      ['glowstone', [0, G - 1, 2]],
      ['white_carpet', [0, G, 2]],
    ],
  ],
])('%s lights a sealed room', async (_, lamp) => {
  const room = [
    ['white_concrete', [-3, G - 2, -3], [3, G + 4, 4]],
    ['air', [-2, G, -2], [2, G + 3, 3]],
  ];
  const picture = await trace({ boxes: [...room, ...lamp], eye: [0.5, G + 1.5, -1.5], target: [0.5, G + 1, 4] }, 2);
  expect(picture.brightnessAt([0.5, G + 1, 4])).toBeGreaterThan(80);
});

test('the denoiser brings a few samples nearer to many, and keeps a texture’s contrast', async () => {
  const boxes = [
    ['bookshelf', [-4, G, 2], [4, G + 3, 2]],
    ['stone', [-4, G + 3, -2], [4, G + 3, 2]],
  ];
  const scene = { boxes, sun: '0,90', exposure: 2, eye: [0.5, G + 1.5, 0.5], target: [0.5, G + 1.5, 2] };
  const [many, noisy, denoised] = [await trace(scene, 64, false), await trace(scene, 6, false), await trace(scene, 6)];
  const levels = ({ pixels }) => pixels.map(brightness);
  const truth = levels(many);
  const errorOf = (picture) => mean(levels(picture).map((level, at) => Math.abs(level - truth[at])));
  const contrastOf = (picture) =>
    mean(levels(picture).map((level, at, all) => Math.abs(level - (all[at + 1] ?? level))));
  expect(errorOf(denoised)).toBeLessThan(errorOf(noisy) * 0.6);
  expect(contrastOf(denoised) / contrastOf(many)).toBeCloseTo(1, 0.5);
});
