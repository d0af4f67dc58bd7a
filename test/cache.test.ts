import { zipSync } from 'fflate';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { noisyPng } from './support/packs';
import { eventually, QUICK_TITLE, usePages } from './support/pages';
import { worldFiles } from './support/small-imports';

const site = usePages({ draws: false });
let script;

beforeAll(async () => {
  const lib = { entry: 'src/apps/storage/browser-cache.ts', formats: ['iife'], name: 'storage' };
  const define = { 'import.meta.env.DEV': 'false' };
  const [bundle] = await build({ configFile: false, logLevel: 'error', define, build: { write: false, lib } });
  script = bundle.output[0].code;
});

/** A page of the site's origin with no game in it, and `cache`. */
async function pageWithCache(profile, before = () => {}) {
  const page = await profile.newPage();
  await page.goto(`${site.url}still.html`);
  await page.evaluate(() => {
    window.fail = (name) => {
      throw new DOMException('', name);
    };
  });
  await page.evaluate(before);
  await page.addScriptTag({ content: `${script}; window.cache = new storage.BrowserCache('1');` });
  return page;
}

const cachedKeys = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'sunhewn-cache')) return [];
    const database = await done(indexedDB.open('sunhewn-cache'));
    return done(database.transaction('values').objectStore('values').getAllKeys()).finally(() => database.close());
  });

test('the cache keeps to a tenth of the room that is left, and drops what was used longest ago', async () => {
  const page = await pageWithCache(await site.newProfile(), () => {
    navigator.storage.estimate = async () => ({ quota: 9e6, usage: 6e6 });
    let now = 0;
    Date.now = () => now++;
  });
  const fromOtherBuild = await page.evaluate(async () => {
    for (const key of 'abc') await cache.write(key, key, 100_000);
    await cache.read('a');
    await cache.write('d', 'd', 100_000);
    await cache.write('too large', '', 400_000);
    return new storage.BrowserCache('2').read('a');
  });
  expect(await cachedKeys(page)).toEqual(['1 a', '1 c', '1 d']);
  expect(fromOtherBuild).toBeUndefined();
});

test.each([
  ['blocked', () => void (IDBFactory.prototype.open = () => fail('SecurityError'))],
  ['full', () => void (IDBObjectStore.prototype.put = () => fail('QuotaExceededError'))],
])('where storage is %s, the cache only misses', async (_, before) => {
  const page = await pageWithCache(await site.newProfile(), before);
  expect(await page.evaluate(() => cache.write('a', 1, 1).then(() => cache.read('a')))).toBeUndefined();
});

test("a Minecraft world's far terrain is cached, and the cache gives way to a save that finds storage full", async () => {
  const driver = await site.visit({ ...QUICK_TITLE, farDistance: 128 });
  const { page, game, drop, settle, button, inStore } = driver;
  await button('Worlds').waitFor();
  const files = worldFiles();
  // Without its damaged chunk.
  files['region/r.0.0.mca'].fill(0, 4, 8);
  await drop('Home.zip', zipSync(files));
  await settle();
  await eventually(() => cachedKeys(page)).toEqual([expect.stringContaining('far 1 0 0')]);

  await page.evaluate(() => {
    const [{ put }, { deleteDatabase }] = [IDBObjectStore.prototype, IDBFactory.prototype];
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    IDBFactory.prototype.deleteDatabase = function (name) {
      IDBObjectStore.prototype.put = put;
      return deleteDatabase.call(this, name);
    };
  });
  await game.setBlock(3, 16, 3, 'gold_block');
  await eventually(() => inStore('columns', 'count')).toBe(1);
  expect(await cachedKeys(page)).toEqual([]);
});

test('a large resource pack is shrunk by a worker, and cached', async () => {
  const { page, button } = await site.visit(QUICK_TITLE);
  await button('Open a Minecraft file').click();
  const zip = zipSync({ 'assets/minecraft/textures/block/bricks.png': noisyPng(1024, 1024) }, { level: 0 });
  const file = { name: 'large.zip', mimeType: '', buffer: Buffer.from(zip) };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await eventually(() => cachedKeys(page)).toEqual([expect.stringContaining('pack large.zip')]);
});
