import { expect, test } from 'vitest';
import { eventually, usePages } from './support/pages';

const site = usePages();
/** Nothing in this scene moves by itself. */
const STILL = { wind: false, pitch: 20, time: '10:00', shadows: 'cascades', renderScale: 0.4 };

async function withATower(options?) {
  const driver = await site.open(STILL, options);
  for (const [y, block] of ['bricks', 'glowstone', 'red_stained_glass'].entries())
    await driver.game.setBlock(1, 141 + y, 4, block);
  // Hides the hand, which rises into view as a world opens.
  await driver.page.keyboard.press('F1');
  await driver.game.settled();
  return driver;
}

test('after a lost context, and without the optional extensions, the picture is the same', async () => {
  const { page, game, screenshot } = await withATower();
  const before = await screenshot();
  const { drawCalls } = await game.stats();
  // With the meshes held up, frames are drawn of an empty world. They must leave no trace in the exposure.
  for (const worker of page.workers())
    await worker.evaluate(() => {
      if (self.name === 'host') return;
      setTimeout(() => {
        for (const end = performance.now() + 1000; performance.now() < end;);
      });
    });
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    extension.loseContext();
    await lost;
    await window.sunhewn.getBlock(0, 0, 0);
    extension.restoreContext();
  });
  await game.settled();
  expect((await screenshot()).shareChanged(before, 6)).toBeLessThan(0.002);
  await page.close();

  const bare = await withATower({
    before: () => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return /multi_draw|timer_query|parallel_shader_compile/.test(name) ? null : getExtension.call(this, name);
      };
    },
  });
  expect((await bare.game.stats()).drawCalls).toBeGreaterThan(drawCalls);
  expect((await bare.screenshot()).shareChanged(before, 6)).toBeLessThan(0.002);
});

/** A script that takes the context away at the first call of this name, and gives it back a little later. */
const losingAt = (call) => `{
  const owner = ${call === 'getContext' ? 'HTMLCanvasElement' : 'WebGL2RenderingContext'}.prototype;
  const original = owner.${call};
  owner.${call} = function (...values) {
    const result = original.apply(this, values);
    const gl = [this, result].find((one) => one instanceof WebGL2RenderingContext);
    if (!gl) return result;
    owner.${call} = original;
    const extension = gl.getExtension('WEBGL_lose_context');
    gl.canvas.addEventListener('webglcontextrestored', () => (window.wasRestored = true));
    gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext(), 300));
    extension.loseContext();
    return result;
  };
}`;

test('a context that is lost while the page starts is survived', async () => {
  async function start(before?) {
    const { page, screenshot } = await site.open({ wind: false, pitch: 20, time: '10:00' }, { before });
    await page.keyboard.press('F1');
    const seen = { picture: await screenshot(), wasRestored: await page.evaluate(() => window.wasRestored) };
    await page.close();
    return seen;
  }
  const whole = await start();
  for (const call of ['getContext', 'linkProgram']) {
    const { picture, wasRestored } = await start(losingAt(call));
    expect(wasRestored, call).toBe(true);
    expect(picture.shareChanged(whole.picture, 6), call).toBeLessThan(0.002);
  }
});

test('workers that close or throw are replaced, and nothing is lost', async () => {
  const { page, game } = await site.open({}, { draws: false });
  await game.setBlock(0, 141, 2, 'bricks');
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  const host = page.workers()[names.indexOf('host')];
  const pool = page.workers().filter((worker) => worker !== host);
  expect(pool.length).toBeGreaterThanOrEqual(2);

  // Each dies as it is about to answer its next job.
  await pool[0].evaluate(() => void (MessagePort.prototype.postMessage = () => self.close()));
  await pool[1].evaluate(() => void (MessagePort.prototype.postMessage = () => JSON.parse('not JSON')));
  await game.teleport({ position: [500, 143, 0] });
  await game.settled();
  expect((await game.stats()).sectionsResident).toBe(21);
  await eventually(() => page.workers().filter((worker) => pool.slice(0, 2).includes(worker)).length).toBe(0);

  await host.evaluate(() => (self.onmessage = () => self.close()));
  await game.setBlock(500, 141, 2, 'glass');
  await game.settled();
  expect([await game.getBlock(0, 141, 2), await game.getBlock(500, 141, 2)]).toEqual([
    'minecraft:bricks',
    'minecraft:glass',
  ]);
  // The dead host's pool has gone with it.
  await eventually(() => page.workers().length).toBe(names.length);
  expect((await game.stats()).sectionsResident).toBe(21);
});
