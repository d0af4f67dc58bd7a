import { expect, test } from 'vitest';
import { useExample } from './support/examples';
import { eventually, usePages } from './support/pages';

const open = useExample(usePages({ draws: false }), 'shepherd');

test('in the shepherd game, a sheep follows, a wisp is shooed or takes a flame, and a full pen wins', async () => {
  const { page, fetched } = await open({
    before: () => {
      // Nothing is drawn, so the effect is seen by what its shader is given.
      const gl = WebGL2RenderingContext.prototype;
      const { getUniformLocation, uniform1f, uniform1fv } = gl;
      const names = new Map();
      window.uniforms = {};
      gl.getUniformLocation = function (program, name) {
        const location = getUniformLocation.call(this, program, name);
        names.set(location, name);
        return location;
      };
      for (const [method, set] of Object.entries({ uniform1f, uniform1fv }))
        gl[method] = function (location, value, ...rest) {
          uniforms[names.get(location)] = value[0] ?? value;
          set.call(this, location, value, ...rest);
        };
    },
  });
  await page.waitForFunction(() => window.game);
  const text = (id) => eventually(() => page.textContent(`#${id}`));
  await page.evaluate(() => {
    game.set('viewDistance', 3);
    const ofKind = (name) => game.entities().filter(({ kind }) => kind === name);
    Object.assign(window, { flock: ofKind('sheep'), wisps: ofKind('wisp') });
  });
  expect(fetched.some((path) => path.includes('terrain-worker'))).toBe(true);
  await text('flock').toBe('0 of 7 home');

  // The first sheep is led home, over the fence.
  await page.evaluate(async () => {
    await game.teleport({ position: [3.5, 12.62, -9.5] });
    flock[0].set({ position: [4.5, 11, -6] });
  });
  await text('message').toContain('1 following');
  await page.evaluate(() => game.teleport({ position: [0.5, 12.62, 0.5] }));
  await text('flock').toBe('1 of 7 home');

  await page.mouse.click(5, 100);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(async () => {
    await game.teleport({ position: [0.5, 12.62, -11.5], yaw: 180 });
    // Held in front of the player until it flees.
    const off = game.on('tick', () => {
      const speed = wisps[0].velocity[2];
      window.isHunted ||= speed > 2;
      if (speed < -8) off((window.hasFled = true));
      else wisps[0].set({ position: [0.5, 12, -14], yaw: 0 });
    });
  });
  await page.waitForFunction(() => window.isHunted && uniforms.chill > 0.5);
  await Promise.all([page.mouse.down(), page.mouse.up()]);
  await page.waitForFunction(() => window.hasFled);
  await text('flames').toBe('♥♥♥');
  await page.evaluate(() => wisps[1].set({ position: game.player().feet }));
  await text('flames').toBe('♥♥♡');

  await page.evaluate(() => flock.forEach((sheep) => sheep.set({ position: [0.5, 11, 0.5] })));
  await text('message').toContain('You win!');
  await page.keyboard.press('Enter');
  await text('flock').toBe('0 of 7 home');
  await text('flames').toBe('♥♥♥');

  // A hidden page has no ticks to steer by, so the creatures wait.
  const whileHidden = await page.evaluate(async () => {
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    setHidden(true);
    wisps[1].set({ position: [20, 30, 0], velocity: [9, 0, 0] });
    await new Promise((resolve) => game.on('tick', () => (window.ticks = (window.ticks ?? 0) + 1) > 10 && resolve()));
    const { position } = wisps[1];
    setHidden(false);
    return position;
  });
  expect(whileHidden).toEqual([20, 30, 0]);
  await page.waitForFunction(() => wisps[1].position[1] < 30);
});
