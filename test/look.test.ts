import { describe, expect, test } from 'vitest';
import { brightness, mean, spread } from './support/picture';
import { GROUND, remembering, useStills } from './support/stills';

const draw = remembering(useStills());
const paving = (name) => [name, [-6, GROUND - 1, -6], [6, GROUND - 1, 6]];
const FROM_ABOVE = { eye: [0.5, GROUND + 2, 0.5], target: [0.5, GROUND, 0.51] };
const AT_THE_SKY = { eye: [0, GROUND + 2, 0], target: [-10, GROUND + 6, 0] };
const EVERYTHING = {
  shadows: 'cascades',
  fog: true,
  clouds: true,
  bloom: true,
  lightShafts: true,
  reflections: true,
  wind: true,
};

function deviation(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

describe('the sky', () => {
  test('is blue at noon, warm round the setting sun, and blue with stars at night, when the ground still shows', async () => {
    const [noon, dusk, night] = [
      await draw(AT_THE_SKY),
      await draw({ ...AT_THE_SKY, time: '17:50' }),
      await draw({ ...AT_THE_SKY, time: '00:00', size: [320, 240] }),
    ];
    expect(noon.pixel(80, 10)[2]).toBeGreaterThan(noon.pixel(80, 10)[0] + 50);
    const glow = dusk.colorAt([-100, GROUND + 5, 14]);
    expect(glow[0]).toBeGreaterThan(glow[2] + 50);
    const nightSky = night.pixels.slice(0, 320 * 120);
    expect(mean(nightSky.map(([r, , b]) => b - r))).toBeGreaterThan(20);
    expect(nightSky.filter((color) => brightness(color) > 110).length).toBeGreaterThan(5);
    expect(night.brightnessAt([-12, GROUND, 0], 3)).toBeGreaterThan(30);
  });

  test('has clouds that drift, and that shade the ground', async () => {
    const scene = { ...AT_THE_SKY, clouds: true, size: [80, 60] };
    expect((await draw(scene)).shareChanged(await draw({ ...scene, seconds: 40 }), 10)).toBeGreaterThan(0.1);
    const land = { eye: [0, GROUND + 170, 0], target: [0, GROUND, 0.1], viewDistance: 10, size: [60, 60] };
    expect(spread((await draw({ ...land, clouds: true })).pixels.map(brightness))).toBeGreaterThan(
      spread((await draw(land)).pixels.map(brightness)) + 15,
    );
  });

  test.each(['12:00', '17:45'])('hides the edge of the world in fog at %s', async (time) => {
    const scene = { eye: [8, GROUND + 25, 8], target: [-40, GROUND + 5, 8], viewDistance: 4, time, size: [20, 240] };
    const steepest = ({ pixels }) =>
      Math.max(...pixels.slice(20 * 80, -20).map((color, at) => Math.abs(color[2] - pixels[20 * 81 + at][2])));
    expect(steepest(await draw({ ...scene, fog: true }))).toBeLessThan(steepest(await draw(scene)) / 3);
  });
});

test('fog goes dark in a cave, even looking up along it', async () => {
  const tunnel = ['air', [0, 20, 0], [1, 45, 60]];
  const picture = await draw({ boxes: [tunnel], eye: [1, 22, 2], target: [1, 35, 40], fog: true });
  expect(Math.max(...picture.pixels.flat())).toBeLessThan(36);
});

describe('surfaces', () => {
  test.each([
    ['iron_block', true],
    ['packed_ice', true],
    ['diamond_ore', true],
    ['dirt', false],
  ])('%s shines: %s', async (name, shines) => {
    // The noon sun's mirror image is in the middle of the picture.
    const scene = { boxes: [paving(name)], eye: [0.5, GROUND + 2, -0.56], target: [0.5, GROUND, 0.5], size: [80, 60] };
    const [on, off] = [await draw(scene), await draw({ ...scene, specular: false })];
    expect(Math.max(...on.pixels.map((color, at) => brightness(color) - brightness(off.pixels[at]))) > 10).toBe(shines);
  });

  test.each(['sand', 'snow_block'])('%s keeps its texture in the noon sun, beside dark ground', async (name) => {
    const picture = await draw({ ...FROM_ABOVE, boxes: [[name, [0, GROUND - 1, 0]]] });
    const texels = Array.from({ length: 196 }, (_, at) =>
      picture.brightnessAt([((at % 14) + 1.5) / 16, GROUND, (Math.floor(at / 14) + 1.5) / 16], 0),
    );
    expect(Math.max(...texels)).toBeLessThan(250);
    expect(deviation(texels)).toBeGreaterThan(2.5);
  });

  test('faces differ by direction where no sun falls, and corners are darker with occlusion', async () => {
    const scene = {
      boxes: [paving('white_wool'), ['white_wool', [0, GROUND, 0]]],
      eye: [2.2, GROUND + 2.2, -1.2],
      target: [0.5, GROUND + 0.5, 0.5],
      time: '18:12',
    };
    const [shaded, flat] = [await draw(scene), await draw({ ...scene, ambientOcclusion: false })];
    const [top, north, east] = [
      [0.5, GROUND + 1, 0.5],
      [0.5, GROUND + 0.5, 0],
      [1, GROUND + 0.5, 0.5],
    ].map((point) => flat.brightnessAt(point, 4));
    expect(Math.min(top - north, north - east)).toBeGreaterThan(5);
    expect(shaded.brightnessAt([0.5, GROUND, -0.1])).toBeLessThan(flat.brightnessAt([0.5, GROUND, -0.1]) - 10);
  });

  test('wind moves the top of a plant, and not its root', async () => {
    const scene = {
      boxes: [paving('white_wool'), ['poppy', [0, GROUND, 0]]],
      eye: [0.5, GROUND + 0.3, -1],
      target: [0.5, GROUND + 0.3, 0.5],
      wind: true,
    };
    const [first, later] = [await draw(scene), await draw({ ...scene, seconds: 1.4 })];
    const moved = first
      .differences(later)
      .flatMap((difference, at) => (difference > 20 ? Math.floor(at / first.width) : []));
    const middleRow = first.project([0.5, GROUND + 0.2, 0.5])[1];
    expect(moved.filter((row) => row < middleRow).length).toBeGreaterThan(
      30 + 4 * moved.filter((row) => row > middleRow).length,
    );
  });
});

test('the ground is whole under an eye on whole coordinates that looks along an axis', async () => {
  const picture = await draw({ eye: [0, GROUND + 0.3, 0], target: [0, GROUND + 0.3, 5] });
  expect(picture.pixels.slice(160 * 70).filter(([, g, b]) => b > g)).toEqual([]);
});

describe('the final picture', () => {
  const STEPS = {
    boxes: [
      ['bricks', [0, GROUND, 0], [1, GROUND + 1, 0]],
      ['glowstone', [-1, GROUND, 0]],
    ],
    eye: [2.5, GROUND + 1.2, -2.5],
    target: [0.5, GROUND + 1, 0.5],
  };

  test('with cel shading has brightnesses of k/n, and keeps its hues', async () => {
    const [cel, plain] = [await draw({ ...STEPS, celLevels: 4 }), await draw(STEPS)];
    const length = (color) => Math.hypot(...color);
    for (const [at, color] of cel.pixels.entries()) {
      const level = (length(color) / 255) * 4;
      expect(Math.abs(level - Math.round(level))).toBeLessThan(0.02);
      const original = plain.pixels[at];
      if (level > 0.5)
        expect(
          color.reduce((sum, value, channel) => sum + value * original[channel], 0) / length(color) / length(original),
        ).toBeGreaterThan(0.998);
    }
  });

  test('has bloom round an emitter', async () => {
    const scene = { ...STEPS, time: '00:00' };
    const above = [-0.8, GROUND + 1.3, 0.5];
    expect((await draw({ ...scene, bloom: true })).brightnessAt(above)).toBeGreaterThan(
      (await draw(scene)).brightnessAt(above) + 8,
    );
  });

  test('has light shafts toward a low sun', async () => {
    const scene = {
      boxes: [['stone', [-30, GROUND, -9], [-30, GROUND + 2, 9]]],
      eye: [0, GROUND + 2, 0],
      target: [-30, GROUND + 1, 0],
      time: '17:00',
      shadows: 'cascades',
    };
    const wall = [-29, GROUND + 1.5, 4];
    expect((await draw({ ...scene, lightShafts: true })).brightnessAt(wall)).toBeGreaterThan(
      (await draw(scene)).brightnessAt(wall) + 10,
    );
  });

  test.each(['fxaa', 'taa'])('with %s has smoother outlines, and texels as sharp as before', async (antialiasing) => {
    const [smooth, plain] = [await draw({ ...STEPS, antialiasing }), await draw(STEPS)];
    const jaggedness = (picture) => {
      const outline = Array.from(
        { length: 40 },
        (_, step) => picture.colorAt([0.1 + step * 0.045, GROUND + 2, 0], 0)[2],
      );
      return mean(outline.slice(1).map((value, at) => Math.abs(value - outline[at])));
    };
    expect(jaggedness(smooth)).toBeLessThan(jaggedness(plain) * 0.9);
    const contrast = (picture) =>
      deviation(
        Array.from({ length: 400 }, (_, at) =>
          picture.brightnessAt([0.2 + (at % 20) * 0.08, GROUND + 0.2 + at * 0.004, 0], 0),
        ),
      );
    expect(contrast(smooth)).toBeGreaterThan(contrast(plain) * (antialiasing === 'taa' ? 0.95 : 0.8));
  });

  test('is the same ten million blocks out', async () => {
    const at = (offset) => {
      const moved = ([x, y, z]) => [x + offset, y, z - offset];
      const boxes = [
        ...STEPS.boxes,
        ['water', [-4, GROUND - 2, -3], [1, GROUND - 1, -1]],
        ['oak_leaves', [2, GROUND, 1]],
        ['poppy', [2, GROUND, 0]],
      ];
      const placed = boxes.map(([name, ...corners]) => [name, ...corners.map(moved)]);
      return draw({ ...EVERYTHING, boxes: placed, eye: moved(STEPS.eye), target: moved(STEPS.target), time: '09:00' });
    };
    expect((await at(10_000_000)).shareChanged(await at(0), 2)).toBeLessThan(0.001);
  });

  test('takes fewer draw calls for each pass that is off', async () => {
    const drawCalls = async (settings) => (await draw({ ...STEPS, ...settings, size: [16, 16] })).stats.drawCalls;
    const plain = await drawCalls({});
    expect(await drawCalls({ bloom: true })).toBe(plain + 11);
    expect(await drawCalls({ shadows: 'single' })).toBe(plain + 1);
  });
});

test.each(['cave', 'forest'])('culling spares quads in the %s view, and changes no pixel', async (view) => {
  const scene = { terrain: 'natural', generator: 1, creatures: false, view, viewDistance: 5, pitch: 15 };
  const [culled, whole] = [await draw(scene), await draw({ ...scene, occlusionCulling: false })];
  expect(culled.stats.quadsDrawn).toBeLessThan(whole.stats.quadsDrawn * (view === 'cave' ? 1 : 0.7));
  expect(culled.shareChanged(whole, 0)).toBe(0);
});
