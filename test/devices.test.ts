import { expect, test } from 'vitest';
import { eventually, usePages } from './support/pages';

const site = usePages({ draws: false });

test('on a phone, the stick walks, a drag looks, a tap places and a hold breaks, at no more than two pixels a point', async () => {
  const profile = await site.newProfile({
    viewport: { width: 360, height: 500 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 3,
  });
  const { page, game, untilPlayer } = await site.open({ pitch: 40, renderScale: 0.1 }, { profile });
  expect(await page.locator('#world').evaluate((canvas) => canvas.width)).toBe(720);
  const devTools = await profile.newCDPSession(page);
  const touch = (type, ...points) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const tap = (point) => Promise.all([touch('touchStart', point), touch('touchEnd')]);
  await page.touchscreen.tap(180, 120);
  await page.locator('.stick').waitFor();

  await tap([60, 200]);
  await eventually(() => game.getBlock(0, 141, 2)).toBe('minecraft:oak_planks');
  await touch('touchStart', [60, 200]);
  await eventually(() => game.getBlock(0, 141, 2)).toBe('minecraft:air');
  await touch('touchEnd');

  await touch('touchStart', [60, 200]);
  await touch('touchMove', [160, 200]);
  await touch('touchEnd');
  expect((await untilPlayer(({ yaw }) => yaw > 0)).yaw).toBeCloseTo(30);

  await game.teleport({ position: [20.5, 142.62, 0.5], yaw: 0 });
  const { x, y, width } = await page.locator('.stick').boundingBox();
  await touch('touchStart', [x + width / 2, y + 5]);
  await untilPlayer(({ position }) => position[2] > 2);
  await touch('touchEnd');

  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('button', { name: 'Settings' }).tap();
  const box = await page.getByRole('dialog').boundingBox();
  expect([box.x >= 0, box.x + box.width <= 360, box.y + box.height <= 500]).toEqual([true, true, true]);
});

test('a gamepad plays, and works the menus', async () => {
  const before = () => {
    window.pad = {
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, window.pad];
  };
  const { page, game, untilPlayer } = await site.open({ pitch: 40 }, { before });
  // Down for exactly one frame's reading.
  const press = (...buttons) =>
    page.evaluate(async (indices) => {
      for (const index of indices) {
        for (const pressed of [true, false]) {
          window.pad.buttons[index].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }
    }, buttons);
  const lean = (...axes) => page.evaluate((sent) => (window.pad.axes = sent), axes);
  const [A, B, RB, LT, RT, START, DOWN, RIGHT] = [0, 1, 5, 6, 7, 9, 13, 15];

  await press(A, RB, LT);
  await eventually(() => game.getBlock(0, 141, 2)).toBe('minecraft:cobblestone');
  await press(RT);
  await eventually(() => game.getBlock(0, 141, 2)).toBe('minecraft:air');
  await game.teleport({ position: [20.5, 142.62, 0.5] });
  await lean(0, -1, 0.5, 0);
  await untilPlayer(({ position, yaw }) => position[2] > 1 && yaw > 5);
  await lean(0, 0, 0, 0);

  await press(START, DOWN, A, DOWN, DOWN, RIGHT);
  expect(await page.getByRole('slider', { name: 'View distance' }).inputValue()).toBe('3');
  await press(B, B);
  await page.locator('.crosshair').waitFor();
});

test('reduced motion stills the wobble under water', async () => {
  const { page, game, screenshot } = await site.open({ quality: 'medium', renderScale: 0.5, fov: 30 }, { draws: true });
  await page.keyboard.press('F1');
  // A lit, flooded cell deep in the rock, where no sun makes caustics.
  for (const [y, z, block] of [
    [50, 0, 'water'],
    [51, 0, 'water'],
    [52, 0, 'water'],
    [51, 1, 'glowstone'],
  ])
    await game.setBlock(0, y, z, block);
  await game.teleport({ position: [0.5, 51.7, 0.5], flying: true });
  await game.settled();
  const motion = async () => {
    const first = await screenshot();
    await page.waitForTimeout(500);
    return (await screenshot()).shareChanged(first, 8);
  };
  await eventually(motion).toBeGreaterThan(0.005);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await eventually(motion).toBe(0);
});
