import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { readExport } from './support/exported-schematics';
import { eventually, QUICK_TITLE, usePages } from './support/pages';
import { mean, Picture } from './support/picture';
import { cottage, resourcePack, worldFiles } from './support/small-imports';

const site = usePages({ draws: false });

test('a dropped schematic opens framed, gives a PNG with a clear background, and is there after a reload', async () => {
  const { page, game, drop, settle, button, downloaded } = await site.visit(QUICK_TITLE, { draws: true });
  await button('Worlds').waitFor();
  await drop('<b>cottage.dat', cottage());
  await settle();
  await button('List them').click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/create:cog\s+1[^]*minecraft:cat\s+1/);
  await button('Close').click();

  const framed = await game.player();
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(440, 200);
  await page.mouse.up();
  expect((await game.player()).yaw).not.toBeCloseTo(framed.yaw);
  await page.getByRole('button', { name: /^Photo/ }).click();
  await page.getByLabel('Camera').selectOption('isometric');
  await button('Scene').click();
  await page.getByLabel('Clear background').check();
  await page.getByLabel('Size').fill('120 x 90');
  const coverage = async () => {
    const picture = new Picture((await downloaded(() => button('Save a PNG').click())).buffer);
    expect([picture.width, picture.height, picture.alphas[0]]).toEqual([120, 90, 0]);
    return mean(picture.alphas) / 255;
  };
  const whole = await coverage();
  expect(whole).toBeGreaterThan(0.15);
  await page.getByRole('slider', { name: 'Layers' }).fill('0');
  expect(await coverage()).toBeLessThan(whole - 0.01);

  await button('Menu').click();
  await button('Resume').click();
  await button('Camera').click();
  expect(await page.getByLabel('Camera').inputValue()).toBe('isometric');

  await game.setBlock(1, 1, 0, 'crying_obsidian');
  await page.waitForTimeout(500);
  await page.reload();
  await settle();
  expect([await game.getBlock(1, 1, 0), await game.getBlock(2, 0, 1)]).toEqual([
    'minecraft:crying_obsidian',
    'create:cog[axis=x]',
  ]);
});

test("photo mode changes a schematic's ground, keeps what was built, and remembers both", async () => {
  const { page, game, drop, settle, button } = await site.visit(QUICK_TITLE);
  await button('Worlds').waitFor();
  await drop('cottage.schem', cottage());
  await settle();
  await game.setBlock(1, 3, 0, 'gold_block');
  await page.getByRole('button', { name: /^Photo/ }).click();
  await button('Scene').click();
  for (const ground of ['landscape', 'none', 'water']) await page.getByLabel(/^Ground/).selectOption(ground);
  const seen = async () => [await game.getBlock(20, -2, 20), await game.getBlock(1, 3, 0), (await game.world()).ground];
  const atSea = ['minecraft:water[level=0]', 'minecraft:gold_block', 'water'];
  expect(await seen()).toEqual(atSea);
  await settle();
  await button('Menu').click();
  await button(/quit/i).click();
  await button(/^Continue/).click();
  await settle();
  expect(await seen()).toEqual(atSea);
});

test('a schematic is previewed, turned, pasted, selected and exported by the keys', async () => {
  const { page, game, drop, play, click, command, downloaded, screenshot } = await site.open(
    { pitch: 25 },
    { draws: true },
  );
  const bare = await screenshot();
  await play();
  await drop('cottage.schem', cottage());
  await page.getByText('Pasting cottage.schem, 3 × 2 × 2').waitFor();
  await page.keyboard.press('KeyT');
  await page.getByText('2 × 2 × 3').waitFor();
  expect((await screenshot()).shareChanged(bare, 30)).toBeGreaterThan(0.05);
  expect(await game.getBlock(0, 141, 4)).toBe('minecraft:air');
  await click('right');
  await page.getByText('Pasted 7 blocks').waitFor();

  await command('/select -3 141 0 3 143 8');
  await page.waitForFunction(() => document.pointerLockElement);
  const { name, buffer } = await downloaded(() => page.keyboard.press('KeyX'));
  const { palette, blockEntities, dataVersion } = readExport(buffer);
  expect([name, blockEntities.length, dataVersion]).toEqual(['test.schem', 2, 3465]);
  expect(palette).toEqual(
    expect.arrayContaining(['create:cog[axis=z]', 'minecraft:chest[facing=west,type=single,waterlogged=false]']),
  );

  await command('/fill 3 143 8 3 143 8 cherry_planks');
  await page.waitForFunction(() => document.pointerLockElement);
  expect(readExport((await downloaded(() => command('/export 1.16.5'))).buffer).dataVersion).toBe(2586);
  await page.getByText('1 × block cherry_planks, now air').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'OK' }).click();
  await page.getByLabel('For Minecraft').selectOption('1.21.5');
  const chosen = await downloaded(() => page.getByRole('button', { name: 'Export as .schem' }).click());
  expect(readExport(chosen.buffer)).toMatchObject({ version: 3, dataVersion: 4325 });
});

test("a world's folder opens at its player, and its save says which source it needs once that is gone", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-world-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(worldFiles())) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const { page, game, drop, settle, button, inStore } = await site.visit(QUICK_TITLE);
  await button('Open a Minecraft file').click();
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await settle();
  expect(await game.player()).toMatchObject({ position: [8.5, expect.closeTo(17.62), 8.5], yaw: 90 });
  await page.getByText('1 unreadable chunk').waitFor();

  await page.keyboard.press('Escape');
  await button('Map').click();
  await page.getByText('Plains at 8, 8').waitFor();
  await page.keyboard.press('ArrowRight');
  await page.getByText('Nothing at 22, 8').waitFor();
  await page.keyboard.press('Enter');
  const map = page.locator('.map canvas');
  const { width } = await map.boundingBox();
  await map.click({ position: { x: (width * 220) / 448, y: width / 2 } });
  await eventually(async () => (await game.player()).position[0]).toBeLessThan(7);
  expect((await game.player()).position[1]).toBeCloseTo(17.62);

  await game.setBlock(3, 16, 3, 'gold_block');
  await eventually(() => inStore('sources', 'count')).toBe(1);

  await inStore('sources', 'clear');
  await page.reload();
  await page.getByText(/also needs the Minecraft world's folder “sunhewn-world-/).waitFor();
  await drop('other.zip', zipSync(worldFiles('Other')));
  await page.getByText('“other.zip” differs from the world that “Home” stands on').waitFor();
  await button('Close').click();
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await settle();
  expect([await game.getBlock(3, 16, 3), await game.getBlock(3, 15, 3)]).toEqual([
    'minecraft:gold_block',
    'minecraft:deepslate[axis=y]',
  ]);

  await page.keyboard.press('Escape');
  await page.getByLabel('Dimension').selectOption('minecraft:the_nether');
  await eventually(() => game.getBlock(3, 15, 3).catch(() => '')).toBe('minecraft:netherrack');
});

test('resource packs restyle the world at once, stack in order, and are remembered', async () => {
  const { page, game, drop, settle, button, screenshot } = await site.open(
    { time: '12:00', renderScale: 0.4 },
    { draws: true },
  );
  for (const x of [-1, 0, 1]) await game.setBlock(x, 142, 2, x === 0 ? 'bookshelf' : 'bricks');
  /** The strongest channel on the bricks, in the middle of the bookshelf, and near its edge. */
  async function strongest() {
    await game.settled();
    const picture = await screenshot();
    return [70, 240, 180].map((x) => picture.pixel(x, 180)).map((color) => 'rgb'[color.indexOf(Math.max(...color))]);
  }
  await drop('green.zip', resourcePack([20, 220, 20]));
  await page.getByText('Using the resource pack green.zip').waitFor();
  expect((await strongest()).slice(0, 2)).toEqual(['g', 'g']);
  await drop('red.zip', resourcePack([220, 20, 20], 64));
  await page.getByText('Using the resource pack red.zip').waitFor();
  // The sky shows beside the post.
  expect(await strongest()).toEqual(['r', 'r', 'b']);

  await page.keyboard.press('Escape');
  await button('Settings').click();
  await button('Resource packs').click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/<i>Plain<\/i>[^]*clay\.json/);
  await button('Move up').press('Enter');
  // That button is gone, and the keyboard has not lost its place.
  await page.locator('.pack:has-text("green.zip") + .pack').waitFor();
  expect(await page.locator('.pack :focus').count()).toBe(1);
  await page.waitForTimeout(1200);
  await page.reload();
  await settle();
  expect((await strongest()).slice(0, 2)).toEqual(['g', 'g']);
});
