import { beforeEach, expect, test, vi } from 'vitest';

const browser = vi.hoisted(() => ({ stored: new Map(), aborts: false, hasLock: true, delays: [] }));

vi.mock('./locks', () => ({
  async confirmLocks() {
    await browser.delays.shift();
    if (!browser.hasLock) throw new Error('The lock is lost.');
  },
}));

vi.mock('idb', () => ({
  openDB: async () => ({
    close() {},
    get: async (store) => browser.stored.get(store),
    transaction: () => ({
      objectStore: (store) => ({ put: async (value) => browser.aborts || browser.stored.set(store, value) }),
      commit() {},
      abort() {},
      done: Promise.resolve(),
    }),
  }),
}));

beforeEach(() => {
  Object.assign(browser, { stored: new Map(), aborts: false, hasLock: true });
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  return () => vi.unstubAllGlobals();
});

/** A page of its own, on a world that has one column of one byte. */
async function openPage() {
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.resetModules();
  const storage = new (await import('./browser-storage')).BrowserStorage();
  await storage.readRecord('world');
  return {
    leave: () => events.dispatchEvent(new Event('pagehide')),
    write(playedAt, byte) {
      const columns = [{ x: 0, z: 0, bytes: Uint8Array.of(byte) }];
      return storage.write('world', { record: { playedAt }, columns, thumbnail: [], setAside: [], entities: [] });
    },
  };
}

test('a write that is aborted as its page leaves is made by the next page', async () => {
  const page = await openPage();
  await page.write(1000, 1);
  page.leave();
  browser.aborts = true;
  await page.write(2000, 200);
  browser.aborts = false;
  await openPage();
  expect(browser.stored.get('columns')).toEqual(Uint8Array.of(200));
});

test('a page that has lost its lock leaves nothing that would overwrite what another has built since', async () => {
  const stale = await openPage();
  await stale.write(1000, 1);
  await (await openPage()).write(2000, 2);
  browser.hasLock = false;
  stale.leave();
  await expect(stale.write(3000, 3)).rejects.toThrow('lock');
  browser.hasLock = true;
  await openPage();
  expect(browser.stored.get('columns')).toEqual(Uint8Array.of(2));
});

test('a last write that one page is slow to finish does not overwrite what another has built since', async () => {
  const page = await openPage();
  await page.write(1000, 1);
  page.leave();
  await page.write(2000, 2);
  browser.stored.set('worlds', { playedAt: 1000 });
  let goOn;
  browser.delays.push(new Promise((resolve) => (goOn = resolve)));
  const slow = openPage();
  await expect.poll(() => browser.delays.length).toBe(0);
  await (await openPage()).write(3000, 3);
  goOn();
  await slow;
  expect(browser.stored.get('columns')).toEqual(Uint8Array.of(3));
});
