// How entities and screen effects come out in pictures.
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { useLibrary } from './support/library';
import { brightness, mean, Picture } from './support/picture';

const open = useLibrary();
const CAMERA = { position: [0.5, 143, -2], yaw: 0, pitch: 25 };

async function openScene(settings) {
  const { page } = await open();
  await page.evaluate(
    async ([{ position: spawn, ...view }, chosen]) => {
      await start({
        player: false,
        spawn,
        ...view,
        time: '09:00',
        settings: { viewDistance: 1, farDistance: 0, autoScale: false, ...chosen },
      });
      window.cube = (more) => ({ parts: [{ boxes: [{ box: [-0.5, 0, -0.5, 0.5, 1, 0.5], ...more }] }] });
    },
    [CAMERA, settings],
  );
  const shoot = async () => {
    const bytes = await page.evaluate(async () => {
      await game.settled();
      return [...new Uint8Array(await (await game.screenshot()).arrayBuffer())];
    });
    return new Picture(Uint8Array.from(bytes), CAMERA);
  };
  return { page, shoot };
}

test.each([
  ['forward', {}],
  ['deferred', { bloom: true }],
  ['a shader pack', {}],
])('entities cast shadows, blend and glow, and effects follow in order: %s', async (pipeline, settings) => {
  const { page, shoot } = await openScene({ preset: 'low', ...settings });
  if (pipeline === 'a shader pack')
    await page.evaluate(() => game.useShaderPack('examples/sunhewn-starter.zip', { shadowMapResolution: '1024' }));
  const empty = await shoot();
  await page.evaluate(async () => {
    await game.spawn({ model: cube({ texture: '#c02020' }), position: [0.5, 141, 1.5] });
    await game.spawn({ model: cube({ texture: '#2020ff60' }), position: [2, 141, 1.5] });
    await game.spawn({ model: cube({ texture: '#c02020', glow: 1 }), position: [2, 142.2, 1.5], scale: 0.5 });
  });
  const full = await shoot();
  const [solid, glass, glowing, shade] = [
    [0.5, 141.5, 1],
    [2, 141.5, 1],
    [2, 142.45, 1.25],
    [-0.4, 141, 1.5],
  ];
  expect(full.colorAt(solid)[0]).toBeGreaterThan(full.colorAt(solid)[1] * 2);
  expect(full.brightnessAt(glowing)).toBeGreaterThan(full.brightnessAt(solid) * 1.1);
  expect(full.colorAt(glass)[2]).toBeGreaterThan(empty.colorAt(glass)[2] + 20);
  // The grass shows through, though the deferred pipeline dyes it.
  expect(full.colorAt(glass)[1]).toBeGreaterThan(empty.colorAt(glass)[1] * 0.25);
  expect(full.brightnessAt(shade)).toBeLessThan(empty.brightnessAt(shade) * 0.85);

  const refusal = await page.evaluate(() => {
    const uniforms = { blue: 0 };
    window.removals = [
      game.addEffect({ uniforms, fragment: 'void main() { color = vec4(texture(picture, uv).r, uv.x, blue, 1); }' }),
      game.addEffect({ fragment: '#version 300 es\nout vec4 it; void main() { it = 1.0 - texture(picture, uv); }' }),
    ];
    uniforms.blue = 0.2;
    try {
      game.addEffect({ fragment: '#version 300 es\nvoid main() {\n  color = colour;\n}' });
    } catch ({ code, message }) {
      return [code, message];
    }
  });
  expect(refusal).toEqual(['invalid-definition', expect.stringMatching(/line 3: .*colour/)]);
  const changed = await shoot();
  const wanted = [255 - full.colorAt(solid)[0], 127, 204];
  changed.colorAt(solid).forEach((value, channel) => expect(Math.abs(value - wanted[channel])).toBeLessThan(8));
  expect(Math.min(...changed.alphas)).toBe(255);

  await page.evaluate(async () => {
    removals.forEach((remove) => remove());
    const canvas = document.querySelector('canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()));
    loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
  });
  const restored = await shoot();
  for (const point of [solid, glowing, shade])
    expect(Math.abs(brightness(restored.colorAt(point)) - full.brightnessAt(point))).toBeLessThan(8);
});

test('a shader pack is given the ids of each entity, and sees the back of a sheet as a front', async () => {
  const { page, shoot } = await openScene({ preset: 'minimal' });
  const files = {
    'entity.properties': 'entity.1 = sheep',
    'block.properties': 'block.1 = glowstone',
    'gbuffers_entities.vsh': 'void main() { gl_Position = ftransform(); }',
    'gbuffers_entities.fsh': `uniform int entityId, currentRenderedItemId;
      void main() { gl_FragData[0] = vec4(entityId == 1, currentRenderedItemId == 1, gl_FrontFacing, 1); }`,
  };
  const zip = zipSync({ shaders: Object.fromEntries(Object.entries(files).map(([name, it]) => [name, strToU8(it)])) });
  await page.evaluate(
    async (bytes) => {
      await game.useShaderPack(URL.createObjectURL(new Blob([Uint8Array.from(bytes)])));
      const sheet = cube({ box: [-0.5, 0, 0, 0.5, 1, 0], texture: { front: '#ffffff' } });
      await game.spawn({ model: cube({ texture: '#ffffff' }), position: [-1, 141, 1.5], kind: 'sheep' });
      await game.spawn({ model: { block: 'glowstone' }, position: [0.5, 141, 1.5] });
      await game.spawn({ model: sheet, position: [2, 141, 1] });
    },
    [...zip],
  );
  const picture = await shoot();
  expect([-1, 0.5, 2].map((x) => picture.colorAt([x, 141.5, 1]).map((value) => Math.round(value / 255)))).toEqual([
    [1, 0, 1],
    [0, 1, 1],
    [0, 0, 1],
  ]);
});

test('TAA leaves a moving entity as sharp as one at rest', async () => {
  const { page, shoot } = await openScene({ preset: 'minimal', antialiasing: 'taa' });
  await page.evaluate(async () => {
    const stripes = new ImageData(16, 1);
    stripes.data.set(stripes.data.map((_, at) => (at % 4 === 3 || at & 4 ? 255 : 0)));
    window.zebra = await game.spawn({ model: cube({ texture: stripes }), position: [0.5, 141, 1.5] });
  });
  /** Across the middle of the cube's front. */
  const contrast = (picture) => {
    const [x, y] = picture.project([0.5, 141.5, 1]);
    const row = Array.from({ length: 14 }, (_, step) => brightness(picture.pixel(x - 7 + step, y)));
    return mean(row.map((value) => Math.abs(value - mean(row))));
  };
  const atRest = contrast(await shoot());
  await page.evaluate(() => {
    // To and fro by a stripe's width, so that without motion vectors black and white would blend to grey.
    let frames = 0;
    game.on('frame', () => zebra.set({ position: [0.5 + (++frames % 2) / 16, 141, 1.5] }));
    return new Promise((resolve) => game.on('frame', () => frames > 10 && resolve()));
  });
  expect(contrast(await shoot())).toBeGreaterThan(atRest * 0.75);
});
