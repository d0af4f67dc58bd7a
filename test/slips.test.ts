// What a hurried hand does: double clicks, held keys, fast typing, and two tabs at once.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { plainPng } from './support/packs';
import { eventually, QUICK_TITLE, usePages } from './support/pages';

const site = usePages({ draws: false });
const SMALL = { renderScale: 0.1, viewDistance: 1 };
const WORLD_FILE = 'test/fixtures/version-2.sunhewn';

/** The first click has had its effect before the second comes. Both carry their own times, whatever the page's pace. */
async function doubleClick(locator, between) {
  const page = locator.page();
  const devTools = await page.context().newCDPSession(page);
  const { x, y } = await locator.boundingBox();
  const seconds = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const click = { x: x + 9, y: y + 9, button: 'left', clickCount, timestamp: seconds + clickCount * 0.15 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devTools.send('Input.dispatchMouseEvent', { type, ...click });
    if (clickCount === 1) await between();
  }
}

test('a double click or a held Enter presses a button once, and an import goes on after a bad file', async () => {
  const { page, button } = await site.visit(QUICK_TITLE);
  const worlds = () => page.locator('.world').count();
  await button('Worlds').click();
  await page.getByRole('dialog').locator('input').setInputFiles([WORLD_FILE, 'LICENSE', WORLD_FILE]);
  await eventually(worlds).toBe(2);
  expect(await page.getByRole('alert').innerText()).toContain('LICENSE');

  const duplicate = page.getByRole('button', { name: 'Duplicate' }).first();
  await doubleClick(duplicate, () => eventually(worlds).toBe(3));
  await button('New world').focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.getByLabel('Seed').waitFor();
  await page.reload();
  await button('Worlds').click();
  await eventually(worlds).toBe(3);
});

test('a double click pastes once and places nothing, and one that resumes breaks nothing', async () => {
  const { page, game, play, command, button } = await site.open({ ...SMALL, pitch: 60 });
  await game.setBlock(9, 141, 9, 'bricks');
  await play();
  await command('/select 9 141 9 9 141 9');
  await page.getByText('Selection').waitFor();
  await page.keyboard.press('KeyC');
  await page.getByText('Pasting the copy').waitFor();
  await game.settled();
  await page.evaluate(() => {
    window.changes = [];
    for (const { prototype } of [Worker, MessagePort]) {
      const { postMessage } = prototype;
      prototype.postMessage = function (message, ...rest) {
        window.changes.push(...(JSON.stringify(message).match(/(?<="type":")(paste|edit)(?=")/g) ?? []));
        postMessage.call(this, message, ...rest);
      };
    }
  });
  const press = (method, options) => page.mouse[method]({ button: 'right', ...options });
  await Promise.all([1, 2].flatMap((clickCount) => [press('down', { clickCount }), press('up', { clickCount })]));
  await page.getByText('Pasted 1 block').waitFor();
  expect(await page.evaluate(() => window.changes)).toEqual(['paste']);

  await page.keyboard.press('KeyP');
  await page.waitForFunction(() => !document.pointerLockElement);
  await doubleClick(button('Resume'), () => page.waitForFunction(() => document.pointerLockElement));
  expect(await page.evaluate(() => window.changes)).toEqual(['paste']);
});

test('of several schematics that are chosen at once, one opens and the rest are listed, or all paste in turn', async () => {
  const { page, settle, button } = await site.visit(QUICK_TITLE);
  const lighthouse = readFileSync('src/apps/web/public/examples/lighthouse.schem');
  const files = [
    { name: 'notes.txt', mimeType: '', buffer: Buffer.from('Not a build') },
    { name: 'a.schem', mimeType: '', buffer: lighthouse },
    // The same build, but another file.
    { name: 'b.schem', mimeType: '', buffer: gzipSync(gunzipSync(lighthouse), { level: 1 }) },
  ];
  const choose = () => page.getByRole('dialog').locator('input').first().setInputFiles(files);
  await button('Open a Minecraft file').click();
  await choose();
  await page.getByText(/notes\.txt[^]*Added b\.schem to Worlds[^]*Opened a\.schem/).waitFor();
  await settle();
  for (const name of ['Menu', 'Schematics']) await button(name).click();
  await choose();
  await page.getByText('Pasting a.schem, 45').waitFor();
  await button('Cancel').click();
  await page.getByText('Pasting b.schem, 45').waitFor();
  for (const name of ['Save and quit', 'Worlds']) await button(name).click();
  await eventually(() => page.locator('.world strong').allInnerTexts()).toEqual(['a', 'b']);
});

test('what is typed does nothing else, and a menu outlasts the lock that the last one asked for', async () => {
  const { page, game, play, button } = await site.open(SMALL);
  const search = page.getByRole('searchbox');
  const type = (text) => Promise.all([...text].map((letter) => page.keyboard.press(letter)));
  await play();
  await page.keyboard.press('KeyE');
  await search.waitFor();
  await page.keyboard.type('emerald');
  await button('Emerald block').click();
  await type('end');
  expect(await search.inputValue()).toBe('end');

  // The lock is granted only when the test says so.
  await page.evaluate(() => {
    const { requestPointerLock } = Element.prototype;
    const granted = new Promise((resolve) => (window.grant = resolve));
    Element.prototype.requestPointerLock = function () {
      return granted.then(() => requestPointerLock.call(this));
    };
    window.changes = 0;
    document.addEventListener('pointerlockchange', () => window.changes++);
  });
  await button('Close').click();
  await page.keyboard.press('Slash');
  await page.evaluate(() => window.grant());
  await page.waitForFunction(() => window.changes === 2);
  expect(await page.getByRole('dialog', { name: 'Command' }).count()).toBe(1);

  await button('Close').click();
  await page.keyboard.press('KeyO');
  await button('Photo ▾').click();
  await page.getByLabel('Size').focus();
  const before = await game.player();
  for (const key of ['w', 'j']) await page.keyboard.down(key);
  for (let frame = 0; frame < 2; frame++) await game.screenshot();
  expect(await game.player()).toEqual(before);
});

test('a selection can be exported while saving fails, and the dialog about that goes when it works again', async () => {
  const { page, game, play, command, button } = await site.open(SMALL);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.mend = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await game.setBlock(0, 141, 3, 'stone');
  await play();
  await command('/select 0 141 3 0 141 3');
  await page.getByText('Selection').waitFor();
  await Promise.all([page.waitForEvent('download'), page.keyboard.press('KeyX')]);
  await page.keyboard.press('KeyP');
  await button('Save and quit').click();
  const dialog = page.getByRole('dialog', { name: 'The world could not be saved' });
  await dialog.waitFor();
  await page.evaluate(() => window.mend());
  await dialog.waitFor({ state: 'detached' });
});

test('two tabs share settings and packs, and a broken shader pack replaces nothing', async () => {
  const profile = await site.newProfile({ viewport: { width: 360, height: 300 }, draws: true });
  const first = await site.open(SMALL, { profile });
  const second = await site.open({ ...SMALL, seed: 'other' }, { profile });
  const paint = (color) =>
    zipSync({
      'shaders/final.vsh': strToU8('#version 120\nvoid main() { gl_Position = ftransform(); }'),
      'shaders/final.fsh': strToU8(`#version 120\nvoid main() { gl_FragColor = vec4(${color}, 1.0); }`),
    });
  const colorIn = async ({ screenshot }) => (await screenshot()).pixel(5, 5).slice(0, 3);
  const stored = () => first.page.evaluate(() => JSON.parse(localStorage.getItem('sunhewn.preferences')));
  await first.game.set('fov', 50);
  await second.drop('pack.zip', zipSync({ 'assets/minecraft/textures/block/stone.png': plainPng([9, 9, 9, 255]) }));
  await second.page.getByText('Using the resource pack').waitFor();
  await first.drop('paint.zip', paint('1.0, 0.0, 0.0'));
  await eventually(() => colorIn(second)).toEqual([255, 0, 0]);
  expect(await stored()).toMatchObject({ settings: { fov: 50 }, resourcePacks: [{ name: 'pack.zip' }] });

  // A question takes the mouse from a player.
  await second.play();
  await second.drop('paint.zip', paint('crimson'));
  await second.button('Replace').click();
  await second.page.getByText(/paint stays as it was.*crimson/).waitFor();
  await second.settle();
  expect(await colorIn(second)).toEqual([255, 0, 0]);
  await second.drop('paint.zip', paint('0.0, 0.0, 1.0'));
  await second.button('Replace').click();
  await eventually(() => colorIn(first)).toEqual([0, 0, 255]);

  for (const name of ['Settings', 'Shader packs', 'Remove paint']) await second.button(name).click();
  await eventually(() => colorIn(first)).not.toEqual([0, 0, 255]);
  expect(await first.page.getByRole('alert').count()).toBe(0);
});
