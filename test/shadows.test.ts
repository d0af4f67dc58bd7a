import { describe, expect, test } from 'vitest';
import { brightness, mean, spread } from './support/picture';
import { GROUND, remembering, useStills } from './support/stills';

const draw = useStills();
const drawOnce = remembering(draw);
const PAVING = ['white_wool', [-12, GROUND - 1, -12], [12, GROUND - 1, 12]];
const PILLAR = ['stone', [0, GROUND, 0], [0, GROUND + 5, 0]];
/** At noon the sun stands in the south, and a shadow falls 0.53 blocks north for each block of height. */
const NORTH_SIDE = { eye: [0.5, GROUND + 3, -3.5], target: [0.5, GROUND, -0.5] };

describe.each(['cascades', 'single', 'distorted'])('with %s shadows', (shadows) => {
  test('a lit plane has no stripes, whether the sun is low or high', async () => {
    for (const time of ['06:10', '07:30', '12:00']) {
      const scene = { eye: [0.3, GROUND + 4, 0.7], target: [9, GROUND, 7], time, viewDistance: 3, size: [96, 72] };
      const differences = (await draw({ ...scene, shadows })).differences(await drawOnce(scene));
      expect(Math.max(...differences), time).toBeLessThanOrEqual(2);
    }
  });

  test("a pillar's shadow touches its base, and has a soft edge", async () => {
    const picture = await draw({ ...NORTH_SIDE, boxes: [PAVING, PILLAR], shadows, ambientOcclusion: false, fov: 40 });
    const [lit, shaded, foot] = [
      [1.6, -1],
      [0.5, -1],
      [0.5, -0.06],
    ].map(([x, z]) => picture.brightnessAt([x, GROUND, z]));
    expect(shaded).toBeLessThan(lit * 0.8);
    expect(foot).toBeLessThan(shaded + (lit - shaded) * 0.35);
    const across = Array.from({ length: 60 }, (_, step) => picture.brightnessAt([0.7 + step * 0.01, GROUND, -1], 0));
    expect(across.filter((value) => value > shaded + 15 && value < lit - 15).length).toBeGreaterThan(2);
  });

  test('an edge stays put in the world as the camera slides', async () => {
    const edges = [];
    for (const slide of [0, 0.037, 0.29]) {
      const camera = { eye: [1 + slide, GROUND + 3, -1.5 + slide], target: [1 + slide, GROUND, -1.499 + slide] };
      const scene = { ...camera, boxes: [PAVING, PILLAR], fov: 30 };
      const [picture, plain] = [await draw({ ...scene, shadows }), await drawOnce(scene)];
      // Dividing by the unshadowed picture takes the paving's own pattern out.
      const across = Array.from({ length: 80 }, (_, step) => {
        const points = [-1.7, -1.6, -1.5, -1.4].map((z) => [0.6 + step * 0.01, GROUND, z]);
        return mean(points.map((point) => picture.brightnessAt(point, 0) / plain.brightnessAt(point, 0)));
      });
      const [dark, light] = [mean(across.slice(0, 5)), mean(across.slice(-5))];
      expect(dark).toBeLessThan(light * 0.8);
      edges.push(0.8 * mean(across.map((value) => (light - value) / (light - dark))));
    }
    expect(spread(edges)).toBeLessThan(0.012);
  });
});

test('a caster behind the camera still casts', async () => {
  const tower = ['stone', [0, GROUND, 9], [1, GROUND + 30, 9]];
  const picture = await draw({
    boxes: [PAVING, tower],
    eye: [1, GROUND + 3, 2],
    target: [1, GROUND, -3],
    shadows: 'cascades',
  });
  expect(picture.brightnessAt([1, GROUND, -3])).toBeLessThan(picture.brightnessAt([4, GROUND, -3]) * 0.8);
});

test('leaves cast a dappled shadow that sways', async () => {
  const scene = {
    boxes: [PAVING, ['oak_leaves', [-2, GROUND + 6, 1], [2, GROUND + 6, 5]]],
    eye: [0.5, GROUND + 2, 0],
    target: [0.5, GROUND, 0.01],
    shadows: 'cascades',
    wind: true,
  };
  const [first, later] = [await draw(scene), await draw({ ...scene, seconds: 1.3 })];
  expect(spread(first.pixels.map(brightness))).toBeGreaterThan(50);
  expect(first.shareChanged(later)).toBeGreaterThan(0.05);
});

describe('a sealed room at noon', () => {
  // It straddles column and section borders, where a crack would be.
  const ROOM = [
    ['stone', [-4, GROUND - 1, -4], [4, GROUND + 5, 4]],
    ['air', [-3, GROUND, -3], [3, GROUND + 4, 3]],
  ];
  const INSIDE = { eye: [-2.3, GROUND + 1.6, -2.1], target: [3, GROUND + 3, 3], fov: 110 };

  test.each(['cascades', 'off'])('is dark and shows no sky pixel, with shadows %s', async (shadows) => {
    const picture = await draw({ ...INSIDE, boxes: ROOM, shadows, fog: true, lightShafts: true, bloom: true });
    expect(Math.max(...picture.pixels.flat())).toBeLessThan(36);
  });

  test("is lit warmly by a torch, which the sun's shadow does not darken", async () => {
    const scene = { ...INSIDE, boxes: [...ROOM, ['torch', [1, GROUND, 1]]] };
    const picture = await draw({ ...scene, shadows: 'cascades' });
    const [r, g, b] = picture.colorAt([4, GROUND + 1, 1.5], 2);
    expect(r).toBeGreaterThan(100);
    expect([r > g, g > b]).toEqual([true, true]);
    expect(picture.shareChanged(await draw(scene), 0)).toBe(0);
  });
});
