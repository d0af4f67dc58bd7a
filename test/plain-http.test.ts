// The game on an insecure origin, as when a phone opens a laptop's address. The made-up name leads to this machine.
import { expect, test } from 'vitest';
import { serveOwnSite } from './support/own-site';
import { drive, eventually, QUICK_WORLD, usePages } from './support/pages';

const site = usePages({
  draws: false,
  browserFlags: ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'],
});
const BRICKS = 'minecraft:bricks';

/** Returns a function that opens one world in another tab of one profile. */
async function useTabs() {
  const [profile, port] = [await site.newProfile(), await serveOwnSite()];
  return async (before = () => {}) => {
    const page = await profile.newPage();
    await page.addInitScript(before);
    await page.goto(`http://laptop.test:${port}/?${new URLSearchParams(QUICK_WORLD)}`);
    return drive(page);
  };
}

async function build({ game, settle, inStore }) {
  await settle();
  await game.setBlock(0, 141, 2, 'bricks');
  await eventually(() => inStore('columns', 'count')).toBe(1);
}

test('a world is saved, comes back on a reload, and outlives a host that dies', async () => {
  const driver = await (await useTabs())();
  const { page, game, settle } = driver;
  expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
  await build(driver);
  await page.reload();
  await settle();
  expect(await game.getBlock(0, 141, 2)).toBe(BRICKS);

  for (const worker of page.workers())
    await worker.evaluate(() => self.name === 'host' && void (self.onmessage = () => self.close()));
  await game.setBlock(1, 141, 2, 'glass');
  expect([await game.getBlock(0, 141, 2), await game.getBlock(1, 141, 2)]).toEqual([BRICKS, 'minecraft:glass']);
});

test('a second tab is refused the world even while the first is asleep, and gets it when that crashes', async () => {
  const newTab = await useTabs();
  const first = await newTab();
  await build(first);
  const devTools = await first.page.context().newCDPSession(first.page);
  await devTools.send('Debugger.enable');
  await devTools.send('Debugger.pause');

  const second = await newTab();
  expect(await second.page.getByRole('alert').innerText()).toContain('already open in another tab');
  await devTools.send('Debugger.disable');
  const crashed = first.page.waitForEvent('crash');
  devTools.send('Page.crash').catch(() => {});
  await crashed;
  await second.button('Try again').click();
  await second.settle();
  expect(await second.game.getBlock(0, 141, 2)).toBe(BRICKS);
});

test('a tab whose lock the browser has dropped takes it again, unless another tab has had the world since', async () => {
  function lettingLocksDrop() {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, ...rest) {
      const request = open.call(this, name, ...rest);
      if (name.startsWith('sunhewn-world-')) request.addEventListener('success', () => (window.lock = request.result));
      return request;
    };
  }
  const newTab = await useTabs();
  const first = await newTab(lettingLocksDrop);
  const tellOfLoss = () => first.page.evaluate(() => window.lock.dispatchEvent(new Event('close')));
  await first.settle();
  await first.page.evaluate(() => window.lock.close());
  await tellOfLoss();
  await build(first);

  // A tab that is asleep hears of its loss only later.
  await first.page.evaluate(() => window.lock.close());
  const second = await newTab();
  await second.settle();
  await second.game.setBlock(1, 141, 2, 'glass');
  await second.game.setBlock(20, 141, 2, 'glass');
  await eventually(() => second.inStore('columns', 'count')).toBe(2);
  await second.page.close();
  const stored = await first.inStore('columns', 'getAll');
  await tellOfLoss();
  await first.game.setBlock(2, 141, 2, 'bricks');
  await first.page.getByText(/Not saved.*opened in another tab/).waitFor();
  expect(await first.inStore('columns', 'getAll')).toEqual(stored);
});
