import { expect, test } from 'vitest';
import { lookAt } from '../src/core/camera';
import { usePages } from './support/pages';

const site = usePages();

/** The sun is overhead and to the south, and the slab 40 blocks east, which only the last of three cascades reaches. */
const CAMERA = lookAt([0.5, 160, 0.5], [40.5, 141, 0.5]);
const SLAB = [39, 40, 41].flatMap((x) => [1, 2, 3].map((z) => [x, 144, z]));
const SHADED = [40.5, 141, 0.5];

function countDepthCopies() {
  const gl = WebGL2RenderingContext.prototype;
  const { blitFramebuffer } = gl;
  window.shadowCopies = 0;
  gl.blitFramebuffer = function (...values) {
    if (values[2] === 1536) window.shadowCopies++;
    blitFramebuffer.apply(this, values);
  };
}

test('a kept cascade shows the shadows that a fresh one does, and an edit under it shows at once', async () => {
  const link = { quality: 'medium', shadows: 'cascades', viewDistance: 3, time: '12:00', fov: 20 };
  const { page, game, screenshot } = await site.open(
    { ...link, daylightCycle: false, fog: false, wind: false },
    { before: countDepthCopies },
  );
  const setSlab = (block) => Promise.all(SLAB.map((cell) => game.setBlock(...cell, block)));
  const groundNow = async () => Object.assign(await screenshot(), { camera: CAMERA, fov: 20 }).brightnessAt(SHADED);
  await game.teleport({ ...CAMERA, flying: true });
  await setSlab('stone');
  await game.settled();
  const fresh = await groundNow();

  const copies = await page.evaluate(() => window.shadowCopies);
  await page.waitForFunction((before) => window.shadowCopies > before, copies);
  expect(Math.abs((await groundNow()) - fresh)).toBeLessThan(4);

  await setSlab('air');
  expect(await groundNow()).toBeGreaterThan(fresh * 1.25);
});
