import { expect, test } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';

test('a new world can fill and undo over more columns than it holds at once', async () => {
  const { fill, blockAt, client } = openLocalWorld();
  expect(await fill('glass', [0, 200, 0], [1599, 200, 319])).toBe(1600 * 320);
  await client.ask('undo', null);
  expect([await blockAt(0, 200, 0), await blockAt(1599, 200, 319)]).toEqual(['air', 'air']);
});
