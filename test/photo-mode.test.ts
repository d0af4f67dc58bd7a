import { expect, test } from 'vitest';
import { eventually, STANDING, usePages } from './support/pages';
import { Picture } from './support/picture';

const site = usePages();
const LIGHTHOUSE = { open: 'examples/lighthouse.schem', preset: 'minimal', viewDistance: 1, autoScale: false };
const slider = (page, name) => page.getByRole('slider', { name, exact: true });

/** The box round what is not clear within a part of a picture, in shares of that part. */
function extentIn(picture, { x = 0, y = 0, width = picture.width, height = picture.height } = {}) {
  const places = picture.alphas.flatMap((alpha, at) => (alpha > 128 ? [at] : []));
  const xs = places.map((at) => ((at % picture.width) + 0.5 - x) / width);
  const ys = places.map((at) => (Math.floor(at / picture.width) + 0.5 - y) / height);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

test('a picture of any shape holds what its guide shows, and all of a build that has grown', async () => {
  const profile = await site.newProfile({ viewport: { width: 240, height: 400 } });
  const driver = await site.visit({ ...LIGHTHOUSE, background: 'clear' }, { profile });
  const { page, game, button, downloaded, screenshot } = driver;
  await driver.settle();
  await button('Photo ▾').click();
  const saved = async () => extentIn(new Picture((await downloaded(() => button('Save a PNG').click())).buffer));
  const isWhole = (extent) => extent.every((share) => share > 0.01 && share < 0.99);

  for (const size of ['200x80', '90x160']) {
    await page.getByLabel('Size').fill(size);
    await game.settled();
    const shown = extentIn(await screenshot(), await page.locator('.guide').boundingBox());
    expect(isWhole(shown)).toBe(true);
    for (const [side, share] of (await saved()).entries()) expect(Math.abs(share - shown[side])).toBeLessThan(0.03);
  }

  await game.fill([20, 0, 20], [23, 119, 23], 'stone');
  await game.settled();
  await button('Scene').click();
  expect(await slider(page, 'Layers').getAttribute('max')).toBe('119');
  expect(isWhole(await saved())).toBe(true);
});

test("photo mode leaves the game's time, weather and selection alone, and keeps its size and its cameras", async () => {
  const profile = await site.newProfile({ viewport: { width: 720, height: 460 }, draws: false });
  const { page, game, button, play, command, settle } = await site.open(
    { pos: STANDING.join(), pitch: 30, time: '09:00', daylightCycle: false },
    { profile },
  );
  const looks = () => page.evaluate(() => window.sunhewn.on('camera', (state) => (window.look = state)));
  const look = () => page.evaluate(() => window.look);
  await looks();
  await play();
  await command('select 0 140 0 2 142 2');
  await page.getByText('Selection').waitFor();
  await page.waitForFunction(() => document.pointerLockElement);
  // With the HUD hidden there is still a way out.
  await page.keyboard.press('F1');
  await page.keyboard.press('KeyO');
  await button('Photo ▾').click();

  const canvas = await page.locator('#world').boundingBox();
  await page.mouse.click(canvas.x + canvas.width / 2, canvas.y + canvas.height / 2);
  // The eye is 1.62 above the grass, and looks down by 30°.
  await eventually(async () => (await look()).focus).toBeCloseTo(3.24, 1);
  expect((await look()).aperture).toBe(5.6);
  await button('Light').click();
  await slider(page, 'Time').fill('18');
  await slider(page, 'Sun height').fill('5');
  await page.getByLabel('Weather').selectOption('rain');
  expect([await game.time(), await game.weather()]).toEqual(['09:00', 'clear']);

  await page.getByLabel('Size').fill('nonsense');
  await button('Save a PNG').click();
  const notice = await page.getByText('The size must be').boundingBox();
  const save = await button('Save a PNG').boundingBox();
  expect(notice.x).toBeGreaterThan(save.x + save.width);

  await page.getByLabel('Size').fill('1000x500');
  await button('Views').click();
  await page.getByLabel('Name').fill('<b>Dusk');
  await button('Keep').click();
  await button('Delete <b>Dusk').waitFor();
  const room = await page.locator('#world').boundingBox();
  await button('Menu').click();
  await button('Resume').waitFor();
  expect(await page.locator('#world').boundingBox()).toEqual(room);
  await button('Resume').click();
  await button('Delete <b>Dusk').waitFor();
  const kept = [await look(), (await game.player()).pitch];
  await button('Play').click();
  await page.getByText('Selection').waitFor();
  await game.teleport({ position: [40, 150, 40], pitch: 0 });
  await game.setData('written', true);

  await page.reload();
  await settle();
  await looks();
  await play();
  await page.keyboard.press('KeyO');
  expect(await page.getByLabel('Size').inputValue()).toBe('1000x500');
  expect(await look()).toMatchObject({ aspect: 2, hours: null, sun: null, aperture: null });
  await button('Views').click();
  await button('<b>Dusk').click();
  expect([await look(), (await game.player()).pitch]).toEqual(kept);
  expect((await game.player()).position).toEqual(STANDING.map((value) => expect.closeTo(value)));
});
