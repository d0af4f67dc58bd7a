import { expect, test, vi } from 'vitest';
import { memoryStorage } from '../../../test/support/memory-storage';
import { decodeWorldFile, encodeWorldFile } from '../../engine/storage/world-file';
import { parseLaunch } from '../../client/launch';
import { Library, MissingWorld } from './library';

const LOST = new DOMException('', 'UnknownError');

async function libraryWithAWorld() {
  const storage = memoryStorage();
  vi.spyOn(storage, 'list');
  const library = new Library(storage);
  const id = await library.create('Home', { seed: 'a', caveBias: 0.13, terrain: 'natural', generator: 1 });
  storage.records.get(id).createdAt--;
  return { library, storage, id };
}

test("a seed's link opens its world, and not a copy of it, even after a failed read", async () => {
  const { library, storage, id } = await libraryWithAWorld();
  await library.duplicate(id);
  await library.duplicate(id);
  storage.list.mockRejectedValueOnce(LOST);
  expect((await library.openFor(parseLaunch({ seed: ' a' }))).id).toBe(id);
  expect((await library.list()).map(({ name }) => name).sort()).toEqual(['Home', 'Home (2)', 'Home (3)']);
});

test("a world's saved entities go with its duplicate, and with its file", async () => {
  const { library, id } = await libraryWithAWorld();
  const entities = [{ key: 'column 0 0', bytes: Uint8Array.of(1) }];
  const save = await library.open(id);
  save.store([], entities);
  await save.whenWritten();
  const exported = encodeWorldFile({ ...(await save.contents()).contents, sourceFiles: [] });
  for (const copy of [await library.duplicate(id), await library.importFile(decodeWorldFile('', exported))])
    expect((await library.open(copy)).entityRecords()).toEqual(entities);
});

test('a link with other options makes another world', async () => {
  const { library, id } = await libraryWithAWorld();
  expect((await library.openFor(parseLaunch({ seed: 'a', caveBias: '0' }))).id).not.toBe(id);
});

test('a world that is out of reach is not stood in for by a blank one', async () => {
  const { library, storage, id } = await libraryWithAWorld();
  vi.spyOn(storage, 'readRecord').mockRejectedValue(LOST);
  await expect(library.openFor(parseLaunch({ seed: 'a', world: id }))).rejects.toBe(LOST);
});

test("a deleted world's address does not open another of its seed", async () => {
  const { library, id } = await libraryWithAWorld();
  await library.duplicate(id);
  await library.remove(id);
  await expect(library.openFor(parseLaunch({ seed: 'a', world: id }))).rejects.toThrow(MissingWorld);
});

test('a link that names no generator keeps to its oldest world, and one that names another makes a new world', async () => {
  const { library, storage, id } = await libraryWithAWorld();
  async function visit(parameters) {
    const save = await library.openFor(parseLaunch(parameters));
    save.close();
    return [save.id, save.record.options.generator];
  }
  const [newer, generator] = await visit({ seed: 'a', generator: '2' });
  expect([newer === id, generator]).toEqual([false, 2]);
  storage.records.get(newer).playedAt += 1000;
  expect(await visit({ seed: 'a' })).toEqual([id, 1]);
  expect(await visit({ seed: 'a', generator: '2' })).toEqual([newer, 2]);
  expect((await visit({ seed: 'b' }))[1]).toBe(2);
  // A flat world is the same in both.
  const [flat] = await visit({ seed: 'a', terrain: 'flat', generator: '1' });
  expect((await visit({ seed: 'a', terrain: 'flat', generator: '2' }))[0]).toBe(flat);
});
