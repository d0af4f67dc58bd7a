import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { plainPng } from './support/packs';
import { eventually, QUICK_TITLE, usePages } from './support/pages';
import { findTouchFaults } from './support/touch-targets';

const site = usePages({ draws: Boolean(process.env.SCREENSHOTS) });
const SIZES = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 667, height: 320 },
];
const LIGHTHOUSE = readFileSync('src/apps/web/public/examples/lighthouse.schem');
const packOf = (red) => zipSync({ 'assets/minecraft/textures/block/stone.png': plainPng([red, 0, 0, 255]) });
const newPhone = () => site.newProfile({ viewport: SIZES[2], hasTouch: true, isMobile: true });

/** `measure` notes what is wrong with a screen at each size. With SCREENSHOTS=FOLDER it also saves pictures. */
function inspector({ page, button }) {
  const faults = [];
  async function measure(screen) {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      // The page hears of its new size at its next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const name = `${screen} ${size.width}x${size.height}`;
      faults.push(...(await page.evaluate(findTouchFaults)).map((fault) => `${name}: ${fault}`));
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
    }
  }
  const press = (name) => button(name).dispatchEvent('click');
  async function visit(name, close = true) {
    await press(name);
    await measure(name);
    if (close) await press('Close');
  }
  return { faults, measure, press, visit };
}

test('on a phone, every control of the title, its menus and an imported world is 44 px and clear of all else', async () => {
  const driver = await site.visit(QUICK_TITLE, { profile: await newPhone() });
  const { page, drop } = driver;
  const { faults, measure, press, visit } = inspector(driver);
  await page.locator('.title').waitFor();
  await drop('a pack with a long name.zip', packOf(1));
  await page.getByText('Using the resource pack').waitFor();
  await drop('a pack with a long name.zip', packOf(2));
  await page.getByRole('dialog').waitFor();
  await measure('question');
  await press('Keep both');
  await visit('Open a Minecraft file');

  await visit('Settings', false);
  for (const tab of ['Game', 'Controls', 'Resource packs']) await visit(tab, false);
  await press('Shader packs');
  await press('Try the starter pack');
  await page.locator('.shader-options').waitFor();
  await measure('Shader packs');
  await press('Remove sunhewn-starter');
  await press('Close');

  await press('Worlds');
  await visit('New world');
  await press('Import');
  await page.getByRole('dialog').locator('input').setInputFiles('test/fixtures/version-2.sunhewn');
  await page.locator('.world').waitFor();
  await measure('Worlds');
  for (const name of ['Rename', 'Delete', 'Source']) await visit(name);
  await press('Close');
  await page.getByText('Continue').waitFor();
  await measure('title');

  // A Minecraft world with edits has the longest menu, and the most banners.
  await page.getByText('Continue').dispatchEvent('click');
  await driver.settle();
  await measure('ready, with banners');
  await press('Tap to play');
  await measure('playing, with banners');
  await visit('Menu', false);
  await press('Photo mode');
  await press('Photo ▾');
  await measure('photo, with banners');

  await page.goto(`${site.url}?world=gone`);
  await page.getByRole('alert').waitFor();
  await measure('refused');
  expect(faults).toEqual([]);
});

test('and so is every control of the tools and menus in play', async () => {
  const driver = await site.open({ renderScale: 0.1, viewDistance: 1 }, { profile: await newPhone() });
  const { page, drop } = driver;
  const { faults, measure, press, visit } = inspector(driver);
  await measure('ready');
  await press('Tap to play');
  await measure('playing');
  for (const name of ['Blocks', 'Map']) await visit(name);
  await drop('lighthouse.schem', LIGHTHOUSE);
  await page.getByText('Pasting lighthouse.schem').waitFor();
  await measure('pasting');
  // The first edit brings a notice, for which the paste's panel leaves no room.
  await driver.game.setBlock(5, 141, 0, 'stone');
  await driver.button('1 notice ▾').tap();
  expect(await page.evaluate(findTouchFaults)).toEqual([]);
  expect(await driver.button('Install').isVisible()).toBe(true);
  await driver.button('Back').tap();
  await measure('pasting, with a notice');
  await press('Menu');
  await measure('paused, pasting');
  await press('Cancel');
  for (const name of ['Schematics', 'Copy a link']) await visit(name);
  await visit('Command', false);
  await page.getByRole('textbox').fill('/select 0 140 0 2 142 2');
  await press('Run');
  await page.getByText('Selection').waitFor();
  await measure('selection');
  await press('Menu');
  await press('Photo mode');
  await visit('Photo ▾', false);
  expect(faults).toEqual([]);
});

test('with a thumb on the stick, another finger works the hotbar, the top bar and a paste', async () => {
  const profile = await newPhone();
  const { page, game, drop, button, untilPlayer } = await site.open({ renderScale: 0.1, viewDistance: 1 }, { profile });
  const devTools = await profile.newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingerOn = async (locator, id) => {
    const { x, y, width } = await locator.boundingBox();
    return { x: x + width / 2, y: y + 15, id };
  };
  await page.touchscreen.tap(60, 60);
  const thumb = await fingerOn(page.locator('.stick'), 0);
  await touch('touchStart', thumb);
  async function tap(locator) {
    const finger = await fingerOn(locator, 1);
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
  }

  await tap(button('Torch'));
  await eventually(() => button('Torch').getAttribute('aria-pressed')).toBe('true');
  for (const x of [5, 6]) await game.setBlock(x, 141, 0, 'stone');
  await tap(button('Undo'));
  await page.getByText('Undone').waitFor();
  expect([await game.getBlock(5, 141, 0), await game.getBlock(6, 141, 0)]).toEqual([
    'minecraft:stone',
    'minecraft:air',
  ]);
  await drop('lighthouse.schem', LIGHTHOUSE);
  await tap(button('Pin'));
  await eventually(() => button('Pin').getAttribute('aria-pressed')).toBe('true');
  // The thumb has not lost the stick.
  const [, , z] = (await game.player()).position;
  await untilPlayer(`({ position }) => position[2] > ${z + 0.5}`);
  await tap(button('Blocks'));
  await page.getByRole('searchbox').waitFor();
});
