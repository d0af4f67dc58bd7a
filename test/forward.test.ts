import { describe, expect, test } from 'vitest';
import { QUICK_WORLD, usePages } from './support/pages';
import { brightness, mean } from './support/picture';
import { cottage } from './support/small-imports';
import { GROUND, remembering, useStills } from './support/stills';

const draw = remembering(useStills());
const site = usePages();

const YARD = {
  boxes: [
    ['bricks', [0, GROUND, 0], [1, GROUND + 2, 0]],
    ['oak_leaves', [-2, GROUND, 1]],
    ['red_stained_glass', [3, GROUND, 0]],
    ['torch', [-1, GROUND, -1]],
    ['water', [-4, GROUND - 2, -3], [-2, GROUND - 1, -1]],
  ],
  eye: [1.5, GROUND + 2.2, -6],
  target: [0.5, GROUND + 1, 0.5],
  fog: true,
};
const AT_THE_SKY = { eye: [0, GROUND + 2, 0], target: [-10, GROUND + 6, 0] };

describe.each(['minimal', 'low'])('at %s quality', (quality) => {
  test.each(['07:00', '12:00', '23:00'])('the world at %s is plainly the one that the gbuffers give', async (time) => {
    const [forward, deferred] = [await draw({ ...YARD, time, quality }), await draw({ ...YARD, time })];
    expect(mean(forward.differences(deferred))).toBeLessThan(16);
  });

  test('under water, all is blue-green, the sky included', async () => {
    const pool = ['water', [-6, GROUND - 8, -6], [6, GROUND - 1, 6]];
    const { pixels } = await draw({
      boxes: [pool],
      eye: [0.5, GROUND - 4, 0.5],
      target: [5, GROUND - 2, 0.5],
      quality,
    });
    expect(pixels.filter(([r, g, b]) => r > Math.max(g, b)).length).toBeLessThan(pixels.length / 50);
  });
});

describe('Gouraud-shaded terrain', () => {
  // Shine turns on shading by the pixel, and adds little to these.
  const both = async (scene) => [
    await draw({ ...scene, quality: 'minimal', specular: false }),
    await draw({ ...scene, quality: 'minimal', specular: true }),
  ];

  test.each(['12:00', '23:00'])('at %s is as terrain that is shaded by the pixel', async (time) => {
    const boxes = [
      ...YARD.boxes,
      ['lava', [3, GROUND - 1, -2]],
      ['glowstone', [2, GROUND, 0]],
      ['poppy', [1, GROUND, -2]],
    ];
    const [gouraud, byPixel] = await both({ ...YARD, boxes, time, size: [320, 240] });
    expect(mean(gouraud.differences(byPixel))).toBeLessThan(4);
    const places = {
      water: [-2, GROUND - 0.1, -0.8],
      lava: [3.5, GROUND - 0.1, -1.5],
      glowstone: [2.5, GROUND + 0.5, 0],
      glass: [3.5, GROUND + 0.5, 0],
      leaves: [-1.5, GROUND + 0.5, 1],
    };
    for (const [name, place] of Object.entries(places)) {
      const [one, other] = [gouraud.colorAt(place, 3), byPixel.colorAt(place, 3)];
      expect.soft(Math.max(...one.map((value, channel) => Math.abs(value - other[channel]))), name).toBeLessThan(12);
    }
  });

  test('fills the holes of distant leaves, and of no others', async () => {
    const skyThrough = async (blocks) => {
      const picture = await draw({
        boxes: [['oak_leaves', [-16, GROUND + 1, blocks], [16, GROUND + 24, blocks]]],
        eye: [0.5, GROUND + 12, 0],
        target: [0.5, GROUND + 12, blocks],
        ...{ quality: 'minimal', specular: false, viewDistance: 4, fov: 30 },
      });
      return picture.pixels.filter(([, g, b]) => b > g).length;
    };
    expect(await skyThrough(20)).toBeGreaterThan(100);
    expect(await skyThrough(42)).toBe(0);
  });

  test('merges distant faces with no cracks, and keeps their texture and light', async () => {
    const posts = [-9, -4, 2, 7].map((x, index) => ['glowstone', [x, GROUND + 7 + index * 3, 49]]);
    const [merged, byPixel] = await both({
      boxes: [['bricks', [-24, GROUND, 50], [24, GROUND + 32, 50]], ...posts],
      eye: [3.3, GROUND + 14.2, 0],
      target: [0.5, GROUND + 12, 50],
      ...{ viewDistance: 5, fov: 30, size: [480, 360] },
    });
    expect(merged.stats.quadsDrawn).toBeLessThan(byPixel.stats.quadsDrawn * 0.7);
    expect(merged.pixels.filter(([r, , b]) => b > r + 40)).toEqual([]);
    expect(mean(merged.differences(byPixel))).toBeLessThan(4);
  });
});

test('the forward sky has a sun, and a moon among stars', async () => {
  const count = ({ pixels }, least) => pixels.filter((color) => brightness(color) > least).length;
  const sky = (time, more = {}) => draw({ ...AT_THE_SKY, quality: 'minimal', time, size: [320, 240], ...more });
  expect([count(await sky('16:30'), 250) > 40, count(await sky('09:00'), 250)]).toEqual([true, 0]);
  const [moonlit, starlit] = [count(await sky('04:30'), 110), count(await sky('21:30'), 110)];
  expect(starlit).toBeGreaterThan(3);
  expect(moonlit).toBeGreaterThan(starlit + 80);
});

test('a forward picture has sun shadows', async () => {
  const scene = { ...YARD, quality: 'low', time: '12:00' };
  const inShadow = [1, GROUND, -0.7];
  const [shadowed, plain] = [await draw({ ...scene, shadows: 'cascades' }), await draw(scene)];
  expect(shadowed.brightnessAt(inShadow)).toBeLessThan(plain.brightnessAt(inShadow) - 25);
  expect(shadowed.brightnessAt([3, GROUND, -3])).toBeCloseTo(plain.brightnessAt([3, GROUND, -3]), -0.5);
});

test.each(['cascades', 'distorted'])('under a low sun, forward %s shadows leave a lit plane alone', async (shadows) => {
  const scene = { eye: [0.3, GROUND + 4, 0.7], target: [9, GROUND, 7], time: '06:10', viewDistance: 3, quality: 'low' };
  const differences = (await draw({ ...scene, shadows })).differences(await draw(scene));
  expect(Math.max(...differences)).toBeLessThanOrEqual(2);
});

test.each([{ renderScale: 0.5 }, { antialiasing: 'fxaa' }, { celLevels: 16 }])(
  'with %j, a forward picture goes through a texture and stays the same picture',
  async (settings) => {
    const [direct, indirect] = [
      await draw({ ...YARD, quality: 'low' }),
      await draw({ ...YARD, quality: 'low', ...settings }),
    ];
    expect(indirect.stats.drawCalls).toBe(direct.stats.drawCalls + 1);
    expect(mean(indirect.differences(direct))).toBeLessThan(12);
  },
);

test('a device with no float targets draws any preset, and a schematic in its showroom', async () => {
  const withoutFloats = () => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return /color_buffer|float/.test(name) ? null : getExtension.call(this, name);
    };
  };
  const { page, drop, button, screenshot, settle } = await site.open({ preset: 'high' }, { before: withoutFloats });
  const land = await screenshot();
  const [sky, grass] = [land.pixel(240, 10), land.pixel(100, 340)];
  expect([sky[2] > sky[0] + 30, grass[1] > grass[2] + 30]).toEqual([true, true]);

  await page.keyboard.press('Escape');
  await button('Save and quit').click();
  await button('Worlds').waitFor();
  await drop('cottage.schem', cottage());
  await settle();
  const stage = await screenshot();
  const floor = stage.pixel(10, 350);
  expect([Math.max(...floor) - Math.min(...floor) < 30, brightness(floor) > 90]).toEqual([true, true]);
  expect(stage.pixels.filter(([r, g]) => r > g + 40).length).toBeGreaterThan(2000);
});

/** Runs in the page. Programs that read a shadow map are slow to compile, until `window.isHeld` is turned off. */
function withSlowShadowShaders() {
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, getProgramParameter } = gl;
  const COMPLETION_STATUS_KHR = 0x91b1;
  Object.assign(window, { isHeld: true, waits: 0 });
  gl.getExtension = function (name) {
    return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
  };
  gl.getProgramParameter = function (program, name) {
    const hasShadows = (shader) => /SHADOW_LAYERS [1-9]/.test(this.getShaderSource(shader));
    const isSlow = window.isHeld && this.getAttachedShaders(program).some(hasShadows);
    if (name === COMPLETION_STATUS_KHR) return !isSlow;
    window.waits += Number(isSlow);
    return getProgramParameter.call(this, program, name);
  };
}

test('the world shows while its shaders compile, the page never waits for them, and a screenshot does', async () => {
  const link = { ...QUICK_WORLD, shadows: 'cascades' };
  const { page, game, screenshot } = await site.visit(link, { before: withSlowShadowShaders });
  await page.waitForFunction(() => window.sunhewn?.stats().drawCalls > 0);
  let isTaken = false;
  const picture = screenshot().finally(() => (isTaken = true));
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  const cheapCalls = (await game.stats()).drawCalls;
  expect([isTaken, await page.evaluate(() => window.waits)]).toEqual([false, 0]);

  await page.evaluate(() => (window.isHeld = false));
  await picture;
  expect((await game.stats()).drawCalls).toBeGreaterThan(cheapCalls);
});
