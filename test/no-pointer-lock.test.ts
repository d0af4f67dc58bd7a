import { expect, test } from 'vitest';
import { likeIos } from './support/like-ios';
import { eventually, usePages } from './support/pages';

const site = usePages({ draws: false });

function likeASandbox() {
  Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('', 'SecurityError'));
}

test('on iOS, the mouse event that follows a tap breaks nothing', async () => {
  const profile = await site.newProfile({ hasTouch: true, isMobile: true });
  const { page, game } = await site.open({ pitch: 40 }, { profile, before: likeIos });
  await page.touchscreen.tap(240, 100);
  await page.locator('.stick').waitFor();
  await page.locator('#world').dispatchEvent('mousedown');
  await page.locator('#world').dispatchEvent('mouseup');
  await game.settled();
  expect(await game.getBlock(0, 140, 2)).toMatch(/grass_block/);
});

test.each([
  ['is missing', likeIos],
  ['is always refused', likeASandbox],
])('where pointer lock %s, a drag looks, clicks build and keys walk', async (_, before) => {
  const { page, game, click, untilPlayer } = await site.open({ pitch: 40 }, { before });
  await page.mouse.click(240, 60);
  await eventually(() => page.locator('.first-run').innerText()).toMatch(/Drag\s+Look[^]*P\s+Menu/);
  await click('right');
  await eventually(() => game.getBlock(0, 141, 2)).toBe('minecraft:oak_planks');
  await click();
  await eventually(() => game.getBlock(0, 141, 2)).toBe('minecraft:air');

  // Moving with no button down turns nothing, and a drag breaks nothing, even where it ends over the hotbar.
  await page.mouse.move(140, 340);
  await page.mouse.move(5, 340);
  await Promise.all([page.mouse.down(), page.mouse.move(25, 340)]);
  await page.mouse.move(205, 340);
  await page.mouse.move(105, 340);
  await page.mouse.up();
  expect(await game.player()).toMatchObject({ yaw: expect.closeTo(30), pitch: 40 });
  await game.settled();
  for (const x of [0, -1]) expect(await game.getBlock(x, 140, 2)).toMatch(/grass_block/);

  // A hold goes on breaking.
  await game.teleport({ yaw: 0, pitch: 90, flying: true });
  await page.mouse.move(240, 60);
  await page.mouse.down();
  await eventually(() => game.getBlock(0, 139, 0)).toBe('minecraft:air');
  await page.mouse.up();

  await page.keyboard.down('KeyW');
  await untilPlayer(({ position }) => position[2] > 1);
  await page.keyboard.up('KeyW');
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Resume' }).press('Enter');
  await page.locator('.crosshair').waitFor();
});
