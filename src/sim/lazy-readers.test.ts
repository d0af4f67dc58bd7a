import { expect, test, vi } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';

// As in a new world's host, where nothing has fetched them yet. Every other test has them from the start.
vi.mock('../engine/storage/record-readers', async (importOriginal) => {
  const { recordReaders } = await importOriginal();
  let isLoaded = false;
  return {
    loadRecordReaders: () => (isLoaded ? undefined : Promise.resolve().then(() => void (isLoaded = true))),
    recordReaders: () => (isLoaded ? recordReaders() : expect.unreachable('read too soon')),
  };
});

test('a new world can fill and undo over more columns than it holds at once', async () => {
  const { fill, blockAt, client } = openLocalWorld();
  expect(await fill('glass', [0, 200, 0], [1599, 200, 319])).toBe(1600 * 320);
  await client.ask('undo', null);
  expect([await blockAt(0, 200, 0), await blockAt(1599, 200, 319)]).toEqual(['air', 'air']);
});
