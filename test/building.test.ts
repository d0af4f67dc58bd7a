import { expect, test } from 'vitest';
import { brightness, mean } from './support/picture';
import { eventually, STANDING, usePages } from './support/pages';

const site = usePages({ draws: false });

async function facingAWall(link) {
  const driver = await site.open(link);
  for (const z of [3, 4, 5, 6]) await driver.game.setBlock(0, 142, z, 'sandstone');
  await driver.play();
  return driver;
}

test('buttons place, break and pick, and holding one repeats as far as the reach', async () => {
  const { page, game, click } = await facingAWall();
  await page.keyboard.press('Digit2');
  await click('right');
  expect(await game.getBlock(0, 142, 2)).toBe('minecraft:cobblestone');
  await click('left');
  expect(await game.getBlock(0, 142, 2)).toBe('minecraft:air');
  await click('middle');
  expect(await page.locator('.slot[aria-pressed=true] img').getAttribute('alt')).toBe('Sandstone');

  await page.mouse.down({ button: 'right' });
  await eventually(() => game.getBlock(0, 142, 1)).toBe('minecraft:sandstone');
  await page.waitForTimeout(500);
  await page.mouse.up({ button: 'right' });
  expect(await game.getBlock(0, 142, 0)).toBe('minecraft:air');

  await page.mouse.down();
  await eventually(() => game.getBlock(0, 142, 5)).toBe('minecraft:air');
  await page.waitForTimeout(600);
  await page.mouse.up();
  expect(await game.getBlock(0, 142, 6)).toBe('minecraft:sandstone');

  await game.setBlock(0, 142, 2, 'bedrock');
  await click('left');
  expect(await game.getBlock(0, 142, 2)).toBe('minecraft:bedrock');
});

test('the wheel and the number keys choose a slot, and a placed torch gives light', async () => {
  const { page, game, click } = await facingAWall();
  const held = () => page.locator('.hotbar .slot[aria-pressed=true] img').getAttribute('alt');
  await page.mouse.wheel(0, -100);
  await eventually(held).toBe('Water');
  await game.setBlock(0, 142, 2, 'water');
  await click('left');
  expect([await game.getBlock(0, 142, 2), await game.getBlock(0, 142, 3)]).toEqual([
    expect.not.stringContaining('level=0'),
    'minecraft:sandstone',
  ]);
  await page.keyboard.press('Digit2');
  await page.mouse.wheel(0, 100);
  await eventually(held).toBe('Torch');
  await click('right');
  expect(await game.getBlock(0, 142, 2)).toBe('minecraft:wall_torch[facing=north]');
  expect(await game.getLight(0, 142, -1)).toEqual({ sky: 15, r: 11, g: 11, b: 11 });
});

test('E opens the blocks, where one can be found and taken', async () => {
  const { page, game, click } = await facingAWall();
  await page.keyboard.press('KeyE');
  await page.getByRole('searchbox').waitFor();
  await page.keyboard.type('red wool');
  await page.getByRole('button', { name: 'Red wool', exact: true }).click();
  await page.keyboard.press('KeyE');
  await page.waitForFunction(() => document.pointerLockElement);
  await game.teleport({ position: STANDING, yaw: 0, pitch: 0 });
  await click('right');
  expect(await game.getBlock(0, 142, 2)).toBe('minecraft:red_wool');
});

test('a held torch lights the night, a broken block throws chips, and F5 shows a body with a shadow', async () => {
  const link = { time: '00:00', daylightCycle: false, wind: false, pitch: 40, renderScale: 0.4 };
  const { page, game, play, screenshot } = await site.open(link, { draws: true });
  await play();
  const middle = async () => {
    const picture = await screenshot();
    return mean([-9, -3, 3, 9].map((step) => brightness(picture.pixel(150 + step, 180 + step))));
  };
  const dark = await middle();
  await page.keyboard.press('Digit3');
  await eventually(middle).toBeGreaterThan(dark * 1.3);

  await page.keyboard.press('Digit1');
  await game.setTime('12:00');
  await game.setBlock(0, 141, 2, 'red_wool');
  await game.teleport({ position: STANDING, pitch: 30 });
  const chips = await page.evaluate(async () => {
    // The clock is stopped, so that the chips are still in the air however slow the machine is.
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (onFrame) => request(() => onFrame(performance.now()));
    await new Promise(requestAnimationFrame);
    let nowMs = performance.now();
    performance.now = () => nowMs;
    await new Promise(requestAnimationFrame);
    dispatchEvent(new MouseEvent('mousedown'));
    dispatchEvent(new MouseEvent('mouseup'));
    nowMs += 100;
    await window.sunhewn.getLight(0, 141, 2);
    await window.sunhewn.getLight(0, 141, 2);
    const bitmap = await createImageBitmap(await window.sunhewn.screenshot());
    delete performance.now;
    window.requestAnimationFrame = request;
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return data.filter((value, at) => at % 4 === 0 && value > data[at + 1] * 2).length;
  });
  expect(chips).toBeGreaterThan(30);
  expect(await game.getBlock(0, 141, 2)).toBe('minecraft:air');

  await game.teleport({ position: [20.5, 142.62, 0.5], pitch: 40 });
  await page.keyboard.press('F5');
  await game.settled();
  const unshadowed = await screenshot();
  const [r, g] = unshadowed.pixel(240, 180);
  expect(r).toBeGreaterThan(g);
  await game.set('shadows', 'cascades');
  await game.settled();
  expect((await screenshot()).shareChanged(unshadowed, 25)).toBeGreaterThan(0.004);
});
