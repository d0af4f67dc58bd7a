import { expect, test } from 'vitest';
import { Picture } from './support/picture';
import { eventually, QUICK_TITLE, STANDING, usePages } from './support/pages';

const site = usePages({ draws: false });
const NAME = '<img src=x onerror=alert(1)> & "co"';

test('by keyboard alone, a world is made, left, renamed, duplicated and deleted, and its name stays text', async () => {
  const { page, game, settle, inStore } = await site.visit(QUICK_TITLE);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const names = () => page.locator('.world strong').allInnerTexts();
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await keys('ArrowRight', 'Enter', 'Enter');
  await page.keyboard.insertText(NAME);
  await keys('Tab', 'x', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'Enter');
  await settle();
  expect(await inStore('worlds', 'getAll')).toMatchObject([{ name: NAME, options: { seed: 'x', terrain: 'flat' } }]);
  await keys('Enter');
  await page.waitForFunction(() => document.pointerLockElement);
  await game.setBlock(0, 141, 2, 'bricks');

  await keys('Escape', ...Array(9).fill('ArrowDown'), 'Enter');
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await keys('ArrowRight', 'Enter');
  await eventually(names).toEqual([NAME]);
  await eventually(() => page.locator('.thumbnail img').evaluate((image) => image.naturalWidth)).toBe(256);

  await keys('Tab', 'Tab', 'Tab', 'Enter');
  await page.keyboard.insertText('Keep');
  await keys('Enter');
  await eventually(names).toEqual(['Keep']);
  await keys('ArrowRight', 'Enter');
  await eventually(names).toEqual(['Keep', 'Keep (2)']);
  expect(await inStore('columns', 'count')).toBe(2);

  await keys('ArrowRight', 'ArrowRight', 'Enter', 'Escape');
  expect(await inStore('worlds', 'count')).toBe(2);
  await keys('Enter', 'ArrowRight', 'Enter');
  await eventually(names).toEqual(['Keep (2)']);
  expect(await inStore('columns', 'count')).toBe(1);
});

test('settings and bindings are remembered', async () => {
  const { page, game, button, play, settle, untilPlayer } = await site.open();
  await page.keyboard.press('Escape');
  await button('Settings').click();
  await page.getByRole('slider', { name: 'View distance' }).fill('3');
  await button('Controls').click();
  await page.getByRole('slider', { name: 'Mouse speed' }).fill('2');
  await page.getByLabel('Invert look').check();
  await button('Walk forward: W').click();
  await page.keyboard.press('KeyI');
  await button('Walk forward: I').waitFor();

  await page.reload();
  await settle();
  expect((await game.stats()).sectionsResident).toBe(37);
  await play();
  await page.keyboard.press('KeyW', { delay: 150 });
  expect((await game.player()).position).toEqual(STANDING);
  await page.keyboard.press('KeyI');
  await untilPlayer(({ position }) => position[2] > 0.5);
  await page.mouse.move(55, 150, { steps: 5 });
  const { yaw, pitch } = await untilPlayer((player) => player.yaw > 11.9);
  expect([yaw, pitch]).toEqual([expect.closeTo(12), expect.closeTo(-12)]);
});

test('the first run shows the controls, F1 hides the HUD, F2 saves a picture, and edits can be undone', async () => {
  const { page, game, play, click, downloaded } = await site.open({ pitch: 40 });
  await play();
  await page.getByText('Jump; twice to fly').waitFor();
  await page.keyboard.press('F1');
  await page.locator('.hotbar').waitFor({ state: 'detached' });
  const { name, buffer } = await downloaded(() => page.keyboard.press('F2'));
  expect([name.endsWith('.png'), new Picture(buffer).width]).toEqual([true, 480]);

  await click('right');
  const placed = () => game.getBlock(0, 141, 2);
  expect(await placed()).toBe('minecraft:oak_planks');
  for (const [key, block] of [
    ['Control+KeyZ', 'air'],
    ['Control+Shift+KeyZ', 'oak_planks'],
    ['KeyZ', 'air'],
    ['KeyY', 'oak_planks'],
  ]) {
    await page.keyboard.press(key);
    expect(await placed()).toBe(`minecraft:${block}`);
  }
});

test('commands complete and run, a bad one says why, and the map travels', async () => {
  const { page, game, play, command, untilPlayer } = await site.open({
    terrain: 'natural',
    pos: '0,300,0',
    viewDistance: 1,
  });
  await play();
  await command('/fill 0 0 0 1 1');
  expect(await page.getByRole('alert').innerText()).toContain('fill takes 7 values, not 5');
  const line = page.getByRole('textbox', { name: 'Command' });
  await line.fill('/loc');
  await page.keyboard.press('Tab');
  await page.keyboard.type('des');
  await page.keyboard.press('Tab');
  expect(await line.inputValue()).toBe('/locate desert ');
  await page.keyboard.press('Enter');
  await page.getByText(/There is desert at/).waitFor();
  await page.keyboard.press('Enter');
  const [x, y, z] = (await untilPlayer(({ onGround }) => onGround)).position;
  expect(await game.getBlock(x, y - 2, z)).toMatch(/sand/);

  await command('/seed');
  await page.getByText('Seed: test').waitFor();
  await page.keyboard.press('KeyM');
  await page.getByText(/^Desert at/).waitFor();
  const map = page.locator('.map canvas');
  const { width } = await map.boundingBox();
  await map.click({ position: { x: width * 0.75, y: width / 2 } });
  await eventually(async () => Math.abs((await game.player()).position[0] - x - 448)).toBeLessThan(12);
});

test('a link says that it carries no edits, shows its view, and offers the way back', async () => {
  const profile = await site.newProfile({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { page, game, button, settle, inStore } = await site.open({}, { profile });
  await game.teleport({ position: [70.25, 160, -3], yaw: 45, pitch: 12, flying: true });
  await page.keyboard.press('Escape');
  await button('Copy a link').click();
  expect(await page.getByRole('dialog', { name: 'Link copied' }).innerText()).toContain('no edits');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await game.teleport({ position: STANDING, flying: false });
  await eventually(async () => (await inStore('worlds', 'getAll'))[0].player.position).toEqual(STANDING);

  await page.goto(`${link}&${new URLSearchParams(QUICK_TITLE)}`);
  await settle();
  expect(await game.player()).toMatchObject({ position: [70.25, 160, -3], yaw: 45, pitch: 12 });
  await button('Go back to where I was').click();
  expect((await game.player()).position).toEqual(STANDING);
});
