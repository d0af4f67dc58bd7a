import { zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { memoryCache } from '../../../test/support/memory-cache';
import { noisyPng } from '../../../test/support/packs';
import { pagePacks } from '../../client/world/page-packs';
import { Store } from '../../core/store';
import { shrinkPicture } from '../resource-packs/textures/shrink';
import { fromBlob } from './choose';
import { Notices } from '../../game/notices';
import { readPreferences } from '../../game/preferences/preferences';
import { Questions } from '../../game/questions';
import { ResourcePacks } from '../../game/packs/resource-packs';
import { SmallCopies } from './small-copies';

const STONE = 'assets/minecraft/textures/block/stone.png';
const zipOf = (stone) => fromBlob('pack.zip', new Blob([zipSync({ [STONE]: stone }, { level: 0 })]));
const [LARGE, OTHER] = [1, 2].map((seed) => zipOf(noisyPng(1024, 1024, 4, seed)));

function browser(maxStoredBytes = Infinity) {
  const shelf = new Map();
  const platform = {
    cache: memoryCache(),
    startShrinker: vi.fn(() => ({ shrink: async (picture) => shrinkPicture(picture), stop() {} })),
    storage: {
      readKept: vi.fn(async (_, key) => shelf.get(key)),
      async keep(_, key, pack) {
        if (pack.files.get(STONE).length > maxStoredBytes) throw new DOMException('', 'DataError');
        shelf.set(key, pack);
      },
    },
  };
  const preferences = new Store(readPreferences({}));
  const player = { questions: new Questions(), notices: new Notices() };
  return {
    ...platform,
    shelf,
    async visit() {
      const packs = new ResourcePacks(platform, preferences, [], player);
      await packs.ready;
      return packs;
    },
    untilCached: (count) => expect.poll(() => platform.cache.values.size, { timeout: 30_000 }).toBe(count),
  };
}

test('a later visit reads only the small copy, and still knows the whole pack when it is added again', async () => {
  const { visit, untilCached, storage, startShrinker } = browser();
  await (await visit()).add(LARGE);
  await untilCached(1);
  pagePacks.update({ rules: null });
  const later = await visit();
  expect(pagePacks.value.rules.models.textures.has('stone')).toBe(true);
  expect([storage.readKept.mock.calls.length, startShrinker.mock.calls.length]).toEqual([0, 1]);
  expect(await later.add(LARGE)).toBe('Using the resource pack pack.zip.');
});

test('a stored pack that has no small copy is used whole, and gets one', async () => {
  const { visit, untilCached, cache } = browser();
  await (await visit()).add(LARGE);
  await untilCached(1);
  cache.values.clear();
  expect((await visit()).value.warnings).toEqual([]);
  await untilCached(1);
});

test('a pack that is too large to store is stored small', async () => {
  const { visit, shelf } = browser(1e6);
  expect(await (await visit()).add(LARGE)).toBe('Using the resource pack pack.zip.');
  expect(shelf.get('pack.zip').shrunkBy).toEqual(new Map([[STONE, 8]]));
});

test("a link's pack is read whole again once it has changed, and a small one gets no copy", async () => {
  const platform = browser();
  const copies = new SmallCopies(platform);
  const isSmallCopy = async (files) => (await copies.read(files)).shrunkBy !== undefined;
  expect([await isSmallCopy(zipOf(noisyPng(256, 256))), await isSmallCopy(LARGE)]).toEqual([false, false]);
  await platform.untilCached(1);
  expect(platform.startShrinker).toHaveBeenCalledOnce();
  expect([await isSmallCopy(LARGE), await isSmallCopy(OTHER)]).toEqual([true, false]);
});
