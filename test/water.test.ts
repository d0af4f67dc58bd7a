import { expect, test } from 'vitest';
import { brightness, mean, spread } from './support/picture';
import { GROUND, useStills } from './support/stills';

const draw = useStills();
const SURFACE = GROUND - 1 / 9;
const redness = ([r, g, b]) => r - (g + b) / 2;

function lake(depth, from = [-10, -8], to = [10, 12], fluid = 'water') {
  const layers = (name, low, high) => [name, [from[0], low, from[1]], [to[0], high, to[1]]];
  return [layers('white_wool', GROUND - depth - 1, GROUND - 1), layers(fluid, GROUND - depth, GROUND - 1)];
}

test('a red tower shows in the lake, and not with reflections off', async () => {
  const tower = ['red_wool', [-2, GROUND, 13], [2, GROUND + 7, 13]];
  const scene = { boxes: [...lake(8), tower], eye: [0.5, GROUND + 1.5, -6], target: [0.5, GROUND, 13] };
  const mirrored = [0.5, SURFACE - 2.5, 13];
  const [on, off] = [await draw({ ...scene, reflections: true }), await draw(scene)];
  expect(redness(off.colorAt(mirrored, 3))).toBeLessThan(-20);
  expect(redness(on.colorAt(mirrored, 3))).toBeGreaterThan(redness(off.colorAt(mirrored, 3)) + 25);
  // Beside it, the ray misses and the sky is reflected all the same.
  const beside = [8, SURFACE - 2.5, 13];
  expect(Math.abs(on.brightnessAt(beside) - off.brightnessAt(beside))).toBeLessThan(8);
});

test('shallows are nearly clear, and depths are blue-green', async () => {
  const boxes = [...lake(1, [-8, -6], [-1, 6]), ...lake(9, [0, -6], [8, 6])];
  const picture = await draw({ boxes, eye: [0, GROUND + 9, 0], target: [0, GROUND, 0.01], specular: false });
  const [shallow, deep] = [-4, 4].map((x) => picture.colorAt([x, SURFACE, 0], 5));
  expect(shallow[0]).toBeGreaterThan(shallow[2] * 0.75);
  expect(deep[0]).toBeLessThan(Math.min(deep[1], deep[2]) * 0.5);
  expect(brightness(deep)).toBeLessThan(brightness(shallow) * 0.7);
});

test('the same bed darkens at a grazing angle', async () => {
  const picture = await draw({
    boxes: lake(2),
    eye: [0.5, GROUND + 2, -7],
    target: [0.5, GROUND, -5],
    fov: 90,
    specular: false,
  });
  const [steep, grazing] = [-6.5, -2].map((z) => picture.colorAt([0.5, SURFACE, z], 4));
  expect(grazing[0]).toBeLessThan(steep[0] * 0.8);
});

test('caustics play on the bed', async () => {
  const scene = { boxes: lake(3), eye: [0.5, GROUND - 1, 0.5], target: [0.5, GROUND - 3, 0.6], size: [80, 60] };
  const [first, later] = [await draw(scene), await draw({ ...scene, seconds: 2 })];
  expect(spread(first.pixels.map(brightness))).toBeGreaterThan(40);
  expect(first.shareChanged(later, 8)).toBeGreaterThan(0.2);
});

test('refraction never pulls in a post that stands in front of the water', async () => {
  const post = ['red_wool', [0, GROUND + 1, -4], [0, GROUND + 1, -4]];
  const scene = { eye: [0.5, GROUND + 4, -6], target: [0.5, GROUND + 1.5, -3.5], fov: 50 };
  const redPixels = async (boxes) =>
    (await draw({ ...scene, boxes })).pixels.flatMap((color, at) => (color[0] > color[1] * 1.5 ? at : []));
  const overLand = await redPixels([post]);
  expect(overLand.length).toBeGreaterThan(1000);
  expect(await redPixels([...lake(4), post])).toEqual(overLand);
});

test('water behind stained glass shows through it, across a column border', async () => {
  const pane = ['red_stained_glass', [-3, GROUND, -1], [3, GROUND + 3, -1]];
  const scene = { eye: [0.5, GROUND + 3.5, -4], target: [0.5, GROUND, 3] };
  const seen = async (boxes) => (await draw({ ...scene, boxes })).colorAt([0.5, SURFACE, 2.2]);
  const [water, glass, both] = [
    await seen(lake(6, [-5, 0], [5, 12])),
    await seen([pane]),
    await seen([...lake(6, [-5, 0], [5, 12]), pane]),
  ];
  expect(redness(both)).toBeGreaterThan(redness(water) + 30);
  expect(both[2] / both[1]).toBeGreaterThan((glass[2] / glass[1]) * 1.15);
});

test('from within, water tints the view, and lava hides it', async () => {
  const scene = { eye: [0.5, GROUND - 2, 6], target: [0.5, GROUND - 2, 13], size: [80, 60] };
  const [water, lava] = [
    await draw({ ...scene, boxes: lake(4) }),
    await draw({ ...scene, boxes: lake(4, undefined, undefined, 'lava') }),
  ];
  expect(mean(water.pixels.map(redness))).toBeLessThan(-30);
  expect(Math.min(...lava.pixels.map(redness))).toBeGreaterThan(60);
});

test('an eye just above the surface sees water, not a dry bed', async () => {
  const below = (height) => ({
    boxes: lake(6),
    eye: [0.5, SURFACE + height, 0.5],
    target: [0.5, SURFACE - 1, 3],
    size: [80, 60],
  });
  expect(mean((await draw(below(0.01))).pixels.slice(-800).map(redness))).toBeLessThan(-25);
});

test('from under water, the sun through ice is no black hole', async () => {
  const boxes = [...lake(4), ['ice', [-3, GROUND + 1, -3], [3, GROUND + 1, 6]]];
  const picture = await draw({ boxes, eye: [0.5, GROUND - 2, 0.5], target: [0.5, GROUND + 6.83, 5.2], fov: 30 });
  expect(Math.min(...picture.pixels.map(brightness))).toBeGreaterThan(40);
});

test('lava glows and flows at night', async () => {
  const scene = {
    boxes: lake(1, [-3, -3], [3, 3], 'lava'),
    eye: [0.5, GROUND + 2, 0],
    target: [0.5, GROUND, 0.1],
    time: '00:00',
    size: [80, 60],
  };
  const first = await draw(scene);
  expect(mean(first.pixels.map(([r]) => r))).toBeGreaterThan(150);
  expect(first.shareChanged(await draw({ ...scene, seconds: 3 }))).toBeGreaterThan(0.3);
});

test('a sheet of lava has dark crust and bright melt, which do not repeat from block to block', async () => {
  const boxes = lake(1, [-14, -14], [14, 14], 'lava');
  const picture = await draw({
    boxes,
    eye: [0, GROUND + 18, 0],
    target: [0, GROUND, 0.01],
    time: '00:00',
    size: [120, 120],
  });
  const blocks = Array.from(
    { length: 400 },
    (_, at) => picture.colorAt([(at % 20) - 9.5, SURFACE, Math.floor(at / 20) - 9.5], 2)[0],
  ).sort((a, b) => a - b);
  expect(blocks[8]).toBeLessThan(blocks[300] * 0.55);
});
