import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { chunk, region } from './support/minecraft-worlds';
import { eventually, QUICK_TITLE, QUICK_WORLD, usePages } from './support/pages';
import { cottage, worldFiles } from './support/small-imports';

const site = usePages({ draws: false });

const untilStored = ({ inStore }, count) => eventually(() => inStore('columns', 'count')).toBe(count);

test('a later version of the world in play is asked about, and shows through under the edits', async () => {
  const driver = await site.visit(QUICK_TITLE);
  const { page, game, drop, settle, button, inStore } = driver;
  await button('Worlds').waitFor();
  await drop('Home.zip', zipSync(worldFiles()));
  await settle();
  await game.setBlock(3, 16, 3, 'gold_block');
  const later = region([chunk(0, 0, (_, y) => (y < 16 ? 'bricks' : undefined))]);
  await drop('Home.zip', zipSync({ ...worldFiles(), 'region/r.0.0.mca': later }));
  await page.getByRole('button', { name: /^Carry on with “Home”/ }).click();
  await eventually(() => game.getBlock(4, 15, 3).catch(() => null)).toBe('minecraft:bricks');
  expect(await game.getBlock(3, 16, 3)).toBe('minecraft:gold_block');
  expect([await inStore('worlds', 'count'), await inStore('sources', 'count')]).toEqual([1, 1]);

  await settle();
  await driver.play();
  await driver.command('/select 0 0 0 15 20 15');
  await page.waitForFunction(() => document.pointerLockElement);
  await page.keyboard.press('KeyU');
  await page.getByText('Reverted 1 block').waitFor();
  await untilStored(driver, 0);
});

test('a schematic that opens with edits says so, leads to the original, and asks once both have edits', async () => {
  const driver = await site.visit(QUICK_TITLE);
  const { page, game, drop, settle, button } = driver;
  await button('Worlds').waitFor();
  await drop('cottage.schem', cottage());
  await settle();
  await game.setBlock(0, 0, 0, 'gold_block');
  await untilStored(driver, 1);
  await drop('cottage.schem', cottage());
  await page.getByText('with your edits').waitFor();
  await button('Open the original').click();
  await eventually(() => game.getBlock(0, 0, 0).catch(() => null)).toBe('minecraft:bricks');
  await untilStored(driver, 1);

  await settle();
  await game.setBlock(0, 0, 0, 'glass');
  await untilStored(driver, 2);
  await drop('cottage.schem', cottage());
  await page.getByRole('button', { name: /^Open “cottage”/ }).click();
  await eventually(() => game.getBlock(0, 0, 0).catch(() => null)).toBe('minecraft:gold_block');
});

test("a deleted world's address says so, though another world has its seed", async () => {
  const profile = await site.newProfile();
  const other = await site.open({}, { profile });
  await other.game.setBlock(0, 141, 0, 'gold_block');
  await untilStored(other, 1);
  await other.page.close();
  const { page, game, button, settle } = await site.visit({ ...QUICK_WORLD, world: 'gone' }, { profile });
  await page.getByText('This world is not in this browser').waitFor();
  await button('Start a new world of its seed').dblclick();
  await settle();
  expect(await game.getBlock(0, 141, 0)).toBe('minecraft:air');
});

test.each([false, true])(
  'if persistence is granted (%s) or not, the player hears of any risk once',
  async (isGranted) => {
    const before = `navigator.storage.persist = async () => ${isGranted}`;
    const driver = await site.open({}, { before });
    const { page, game, button, downloaded, settle } = driver;
    const warnings = () => page.getByText('may delete your worlds').count();
    expect(await warnings()).toBe(0);
    await game.setBlock(0, 141, 2, 'gold_block');
    await untilStored(driver, 1);
    await eventually(warnings).toBe(isGranted ? 0 : 1);
    if (isGranted) return;
    expect((await downloaded(() => button('Export').click())).name).toBe('test.sunhewn');
    await button('Install').click();
    await page.getByText('Add to Home Screen').waitFor();
    await button('Close').click();
    await button('OK').click();
    await eventually(async () => (await driver.inStore('worlds', 'getAll'))[0].knowsOfEviction).toBe(true);
    await page.reload();
    await settle();
    expect(await warnings()).toBe(0);
  },
);
