import { describe, expect, test } from 'vitest';
import { decodeWorldFile } from '../src/engine/storage/world-file';
import { eventually, QUICK_TITLE, QUICK_WORLD, usePages } from './support/pages';

const site = usePages({ draws: false });
const BRICKS = 'minecraft:bricks';

/** Resolves once the save holds this many edited columns. */
const untilStored = ({ inStore }, count) => eventually(() => inStore('columns', 'count')).toBe(count);

test('blocks, place, hotbar and time are written strictly, at once when hidden, and come back', async () => {
  const before = () => {
    const { transaction } = IDBDatabase.prototype;
    window.durabilities = new Set();
    IDBDatabase.prototype.transaction = function (names, mode, options) {
      if (mode === 'readwrite' && names.length > 1 && typeof names !== 'string')
        window.durabilities.add(options?.durability);
      return transaction.call(this, names, mode, options);
    };
    navigator.storage.persist = async () => (window.askedToPersist = true);
    // With no timer to save the player, only hiding can.
    window.setInterval = () => 0;
  };
  const { page, game, play, settle, inStore } = await site.open({}, { before });
  await play();
  await game.setBlock(3, 141, 3, 'bricks');
  await game.teleport({ position: [40.5, 150, -7.5], yaw: 30, pitch: 10, flying: true });
  await game.set('daylightCycle', false);
  await game.setTime('15:30');
  await game.setWeather('cloudy');
  await page.keyboard.press('Digit4');
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await inStore('worlds', 'getAll')).toMatchObject([{ hours: 15.5, hotbar: { selected: 3 } }]);
  expect(await page.evaluate(() => [[...window.durabilities], window.askedToPersist])).toEqual([['strict'], true]);

  await page.reload();
  await settle();
  expect(await game.getBlock(3, 141, 3)).toBe(BRICKS);
  expect(await game.player()).toMatchObject({ position: [40.5, 150, -7.5], yaw: 30, pitch: 10, flying: true });
  expect(await page.locator('.slot[aria-pressed=true] img').getAttribute('alt')).toBe('Oak log');
  await page.keyboard.press('F3');
  expect(await page.locator('.debug').innerText()).toMatch(/Time 15:30\s+Weather cloudy/);
});

test('a stream of awaited edits shows in a screenshot at once, and its last outlives a reload that aborts every write', async () => {
  const { page, game, settle } = await site.open({ pos: '0.5,142.62,0.5', pitch: 0, yaw: 0 });
  const reloaded = page.waitForEvent('load');
  await page.evaluate(async () => {
    const { setBlock, screenshot, stats } = window.sunhewn;
    for (let y = 141; y < 151; y++) await setBlock(0, y, 3, 'glass');
    await screenshot();
    sessionStorage.quads = stats().quadsResident;
    await window.sunhewn.settled();
    sessionStorage.quads -= stats().quadsResident;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    for (let y = 141; y < 241; y++) await setBlock(9, y, 9, 'bricks');
    // Or the page would ask whether to leave edits that it could not write.
    addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), { capture: true });
    location.reload();
  });
  await reloaded;
  await settle();
  expect([await page.evaluate(() => sessionStorage.quads), await game.getBlock(9, 240, 9)]).toEqual(['0', BRICKS]);
});

test('a player who was sneaking comes back on the same block', async () => {
  const { page, game, play, settle, inStore, untilPlayer } = await site.open();
  await game.setBlock(0, 150, 0, 'stone');
  await game.teleport({ position: [0.5, 152.62, 0.5] });
  await play();
  await page.keyboard.down('ShiftLeft');
  await untilPlayer(({ position }) => position[1] < 152.3);
  await page.keyboard.press('Digit2');
  await eventually(async () => (await inStore('worlds', 'getAll'))[0].hotbar.selected).toBe(1);
  await page.reload();
  await settle();
  expect((await untilPlayer(({ onGround }) => onGround)).position[1]).toBeCloseTo(152.62);
});

test('a second tab is told that the world is open, and gets it when the first has closed', async () => {
  const profile = await site.newProfile();
  const first = await site.open({}, { profile });
  await first.game.setBlock(0, 141, 2, 'bricks');
  const second = await site.visit(QUICK_WORLD, { profile });
  expect(await second.page.getByRole('alert').innerText()).toContain('already open in another tab');
  await untilStored(first, 1);
  await first.page.close();
  await second.button('Try again').click();
  await second.settle();
  expect(await second.game.getBlock(0, 141, 2)).toBe(BRICKS);
});

describe('when storage fails', () => {
  const origin = () => new URL(site.url).origin;

  test('for a full quota, that is shown, the edits can be exported, and they are saved once there is room', async () => {
    const profile = await site.newProfile();
    const devTools = await profile.newCDPSession(await profile.newPage());
    // Chromium remembers how much room it last found, so the quota must be gone before the first write.
    await devTools.send('Storage.overrideQuotaForOrigin', { origin: origin(), quotaSize: 1 });
    const driver = await site.open({}, { profile });
    const { page, game, button, downloaded } = driver;
    await page.evaluate(() =>
      sunhewn.spawn({ model: { block: 'stone' }, position: [20, 141, 0], saved: true }).then(() => {}),
    );
    await game.setBlock(0, 141, 2, 'bricks');
    expect(await page.getByRole('alert').innerText()).toMatch(/Not saved.*storage is full/);
    const { buffer } = await downloaded(() => button('Export').click());
    expect(decodeWorldFile('', buffer)).toMatchObject({ columns: [{ x: 0, z: 0 }], entities: [{ key: 'column 1 0' }] });

    await devTools.send('Storage.overrideQuotaForOrigin', { origin: origin() });
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await untilStored(driver, 1);
  });

  test('by losing its connection and all that it held, that is shown, and the edits are written again', async () => {
    const driver = await site.open();
    const { page, game, settle } = driver;
    await game.setBlock(0, 141, 2, 'bricks');
    await untilStored(driver, 1);
    const shown = page.waitForFunction(() => document.querySelector('[role=alert]')?.textContent, null, {
      polling: 20,
    });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Storage.clearDataForOrigin', { origin: origin(), storageTypes: 'indexeddb' });
    expect(await (await shown).jsonValue()).toContain('connection');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await page.reload();
    await settle();
    expect(await game.getBlock(0, 141, 2)).toBe(BRICKS);
  });
});

test('a damaged column is reported and set aside, and a newer save is refused untouched', async () => {
  const driver = await site.open();
  const { page, game, settle, inStore } = driver;
  await game.setBlock(0, 141, 2, 'bricks');
  await game.setBlock(20, 141, 2, 'bricks');
  await untilStored(driver, 2);
  const [[id], [bytes]] = [await inStore('worlds', 'getAllKeys'), await inStore('columns', 'getAll')];
  bytes[50] ^= 4;
  await inStore('columns', 'put', bytes, [id, 0, 0]);

  await page.reload();
  await settle();
  expect(await page.getByRole('alert').innerText()).toMatch(/x 0 to 15, z 0 to 15 is damaged.*set aside/);
  expect([await game.getBlock(0, 141, 2), await game.getBlock(20, 141, 2)]).toEqual(['minecraft:air', BRICKS]);
  await game.setBlock(1, 141, 2, 'bricks');
  await untilStored(driver, 2);
  expect(await inStore('setAside', 'getAll')).toEqual([bytes]);

  await page.goto(`${site.url}still.html`);
  const newer = { ...(await inStore('worlds', 'get', id)), formatVersion: 99, fromTheFuture: true };
  await inStore('worlds', 'put', newer, id);
  const columns = await inStore('columns', 'getAll');
  await page.goto(`${site.url}?${new URLSearchParams(QUICK_WORLD)}`);
  expect(await page.getByRole('alert').innerText()).toContain('saved by a newer version');
  expect([await inStore('worlds', 'getAll'), await inStore('columns', 'getAll')]).toEqual([[newer], columns]);
});

test('an exported world imports in another browser, and a cut or foreign file changes nothing', async () => {
  const maker = await site.open();
  await maker.game.setBlock(0, 141, 2, 'bricks');
  await maker.page.keyboard.press('Escape');
  const { name, buffer } = await maker.downloaded(() => maker.button('Export').click());
  expect(name).toBe('test.sunhewn');
  await maker.page.close();

  const { page, game, button, settle, inStore } = await site.visit(QUICK_TITLE);
  await button('Worlds').click();
  const choose = (file, bytes) =>
    page.locator('input[type=file]').setInputFiles({ name: file, mimeType: 'application/octet-stream', buffer: bytes });
  await choose('cut.sunhewn', buffer.subarray(0, 300));
  await page.getByText('cut.sunhewn is cut short').waitFor();
  await choose('photo.png', Buffer.from('\x89PNG and so on'));
  await page.getByText('photo.png is not').waitFor();
  expect(await inStore('worlds', 'count')).toBe(0);

  await choose(name, buffer);
  await page.locator('.world').click();
  await settle();
  expect(await game.getBlock(0, 141, 2)).toBe(BRICKS);
});
