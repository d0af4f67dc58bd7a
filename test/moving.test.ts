import { expect, test } from 'vitest';
import { eventually, STANDING, usePages } from './support/pages';

const site = usePages({ draws: false });

/** From the length of one tick's step, once that has stopped changing. */
function blocksPerSecond({ page }) {
  return page.evaluate(() => {
    const steps = [];
    for (let last = window.sunhewn.player().position; steps.length < 16;) {
      const { position } = window.sunhewn.player();
      if (position[2] !== last[2]) steps.push(position[2] - last[2]);
      last = position;
    }
    // A busy machine may let two ticks pass at once, but not every time.
    return Math.min(...steps.slice(-4)) * 20;
  });
}

test('keys walk, sprint, sneak, jump and fly, and only after a click', async () => {
  const driver = await site.open();
  const { page, game, untilPlayer } = driver;
  const { keyboard } = page;
  await keyboard.press('KeyW', { delay: 150 });
  expect(await game.player()).toMatchObject({ position: STANDING, onGround: true });
  await driver.play();

  await keyboard.down('KeyW');
  expect(await blocksPerSecond(driver)).toBeCloseTo(4.317, 2);
  await keyboard.press('KeyR');
  expect(await blocksPerSecond(driver)).toBeCloseTo(5.612, 2);
  await keyboard.down('ShiftLeft');
  expect(await blocksPerSecond(driver)).toBeCloseTo(1.295, 2);
  expect((await game.player()).position[1]).toBeCloseTo(142.27, 6);
  await keyboard.up('ShiftLeft');
  await keyboard.up('KeyW');

  const doubleTap = (key) => Promise.all([keyboard.down(key), keyboard.up(key), keyboard.down(key)]);
  await page.waitForTimeout(400);
  await doubleTap('KeyW');
  expect(await blocksPerSecond(driver)).toBeCloseTo(5.612, 2);
  await keyboard.up('KeyW');

  await keyboard.down('Space');
  expect((await untilPlayer(({ position }) => position[1] > 143)).flying).toBe(false);
  await keyboard.up('Space');
  await untilPlayer(({ onGround }) => onGround);
  await page.waitForTimeout(400);
  await doubleTap('Space');
  await untilPlayer(({ position, flying }) => flying && position[1] > 146);
  await keyboard.up('Space');
  await keyboard.down('ShiftLeft');
  expect((await untilPlayer(({ onGround }) => onGround)).flying).toBe(false);
});

test('the mouse turns the head, and a spike does not', async () => {
  const { page, game, play, untilPlayer } = await site.open();
  await play();
  await page.mouse.move(105, 150, { steps: 5 });
  const { yaw, pitch } = await untilPlayer((player) => player.yaw > 5);
  expect(pitch).toBeGreaterThan(2);
  await page.mouse.move(1500, 150);
  expect((await game.player()).yaw).toBe(yaw);
});

test("the game's keys never reach the browser, and losing the mouse or the focus lets go of them", async () => {
  const { page, game, play } = await site.open();
  await play();
  await page.evaluate(() => {
    window.unprevented = [];
    addEventListener('keydown', (event) => event.defaultPrevented || window.unprevented.push(event.code));
  });
  for (const key of ['Space', 'F3', 'F5', 'Digit2', 'Control+KeyS', 'KeyJ']) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.unprevented)).toEqual(['ControlLeft', 'KeyJ']);

  const isStill = async () => {
    const { position } = await game.player();
    await page.waitForTimeout(200);
    return String(position) === String((await game.player()).position);
  };
  await page.keyboard.down('KeyW');
  expect(await isStill()).toBe(false);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await eventually(isStill).toBe(true);

  await page.keyboard.down('KeyA');
  await page.evaluate(() => document.exitPointerLock());
  await page.getByText(/click to resume/i).waitFor();
  await eventually(isStill).toBe(true);
});

test('raw movement is asked for first, and a lock that is refused after one was had shows "click to resume"', async () => {
  const { page, play } = await site.open();
  await play();
  await page.evaluate(() => {
    window.asked = [];
    Element.prototype.requestPointerLock = async (options) => {
      window.asked.push(options?.unadjustedMovement ?? false);
      throw new DOMException('', options ? 'NotSupportedError' : 'SecurityError');
    };
    document.exitPointerLock();
  });
  await page.getByRole('button', { name: 'Resume' }).click();
  await eventually(() => page.evaluate(() => window.asked)).toEqual([true, false]);
  await page.getByText(/click to resume/i).waitFor();
});

test('a teleport keeps whatever it leaves out, for one who sneaks and in photo mode too', async () => {
  const { page, game, play, untilPlayer } = await site.open({ yaw: 10, pitch: 20 });
  await play();
  await page.keyboard.down('ShiftLeft');
  await untilPlayer(({ position }) => position[1] < 142.3);
  await game.teleport({ yaw: 90 });
  await page.keyboard.up('ShiftLeft');
  const { position } = await untilPlayer(({ position, onGround }) => onGround && position[1] > 142.61);
  expect(position).toEqual([0.5, expect.closeTo(142.62, 1), 0.5]);
  await game.teleport({ flying: true, position: [3, 150, 4] });
  await game.teleport({});
  expect(await game.player()).toMatchObject({ position: [3, 150, 4], yaw: 90, pitch: 20, flying: true });

  await page.keyboard.press('KeyO');
  await page.getByRole('button', { name: 'Photo ▾' }).waitFor();
  await page.keyboard.down('KeyW');
  await untilPlayer(({ position }) => position[0] < 2);
  await page.keyboard.up('KeyW');
  const seen = await game.player();
  await game.teleport({ pitch: 0 });
  expect(await game.player()).toMatchObject({
    position: seen.position.map((value) => expect.closeTo(value)),
    pitch: 0,
  });
  await expect(game.teleport({ position: [1, 2] })).rejects.toThrow('position');
});

test('a player sent far away lands on the ground there, not through it', async () => {
  const { game, untilPlayer } = await site.open();
  await game.teleport({ position: [-9_999_999.5, 146, 10_000_000.5], flying: false });
  const { position } = await untilPlayer(({ onGround }) => onGround);
  expect(position[1]).toBeCloseTo(142.62, 6);
});
