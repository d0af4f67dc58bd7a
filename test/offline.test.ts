import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../src/apps/cli/site-server';
import { drive, QUICK_WORLD, usePages } from './support/pages';

const site = usePages({ draws: false });

/** Turns a built site into its next release: every script gets a new name, and the old ones are gone. */
function release(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((path) => /\.(js|html)$/.test(path))) {
    const rename = (text) => text.replace(/\b(?!sw\.)([a-z\d-]+-[\w-]{8,9})\.js/g, '$1-next.js');
    const text = rename(readFileSync(join(folder, name), 'utf8')).replace(/(revision:\s*["`])/g, '$1next');
    rmSync(join(folder, name));
    writeFileSync(join(folder, rename(name)), text);
  }
}

test('it can be installed, takes up a new release whole, and starts offline', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-site-'));
  cpSync('dist', folder, { recursive: true });
  const server = await serveSite(folder, 0);
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const profile = await site.newProfile({ serviceWorkers: 'allow' });
  const { page, game, settle } = drive(await profile.newPage());
  const link = `${server.url}?${new URLSearchParams(QUICK_WORLD)}`;
  /** For each script that the page and its workers run, whether it is of the new release. */
  async function releasesRunning() {
    await settle();
    const scripts = await page.evaluate(() =>
      [...document.querySelectorAll('script, link[rel=modulepreload]')].map((tag) => tag.src ?? tag.href),
    );
    return [
      ...new Set([...scripts, ...page.workers().map((worker) => worker.url())].map((url) => url.includes('-next'))),
    ];
  }

  await page.goto(link);
  await settle();
  await game.setBlock(0, 141, 2, 'bricks');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await profile.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([[], { name: 'Sunhewn', display: 'fullscreen', start_url: './' }]);

  release(folder);
  // Chromium looks for a release after a visit, once that page is idle, and a game drawn in software never is.
  const other = await profile.newPage();
  await other.goto(`${server.url}still.html`);
  await page.getByText('A new version of Sunhewn is ready').waitFor({ timeout: 90_000 });
  await other.goto(link);
  await other.getByText('already open in another tab').waitFor();
  expect(await other.locator('script').getAttribute('src')).not.toContain('-next');
  expect(await releasesRunning()).toEqual([false]);
  await other.close();

  server.close();
  // On a busy machine, the wait for other tabs can run out before the page hears that there are none.
  await page.addInitScript(() => {
    const { request } = LockManager.prototype;
    LockManager.prototype.request = function (name, options, ...rest) {
      const ask = () => request.call(this, name, options, ...rest);
      const isTimed = name === 'sunhewn-page' && options.signal;
      return isTimed ? new Promise((resolve) => setTimeout(resolve, 700)).then(ask) : ask();
    };
  });
  await page.reload();
  await page.waitForFunction(() => document.querySelector('script').src.includes('-next'));
  expect(await releasesRunning()).toEqual([true]);
  expect(await game.getBlock(0, 141, 2)).toBe('minecraft:bricks');
});
