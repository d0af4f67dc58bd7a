import { expect, test, vi } from 'vitest';
import { parseLaunch } from '../../protocol/launch';
import { Library } from './library';

const LOST = new DOMException('', 'UnknownError');

async function libraryWithAWorld() {
  const records = new Map();
  const storage = {
    list: vi.fn(async () => [...records].reverse().map(([id, record]) => ({ id, record }))),
    readRecord: async (id) => records.get(id),
    readBlocks: async () => ({}),
    columnPositions: async () => [],
    write: async (id, { record }) => void records.set(id, record),
    lock: async () => () => {},
    onLost: () => () => {},
    askToPersist() {},
  };
  const library = new Library(storage);
  const id = await library.create('Home', { seed: 'a', caveBias: 0.13, terrain: 'natural' });
  records.get(id).createdAt--;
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

test('a link with other options makes another world', async () => {
  const { library, id } = await libraryWithAWorld();
  expect((await library.openFor(parseLaunch({ seed: 'a', caveBias: '0' }))).id).not.toBe(id);
});

test('a world that is out of reach is not stood in for by a blank one', async () => {
  const { library, storage, id } = await libraryWithAWorld();
  storage.list.mockRejectedValue(LOST);
  await expect(library.openFor(parseLaunch({ seed: 'a', world: id }))).rejects.toBe(LOST);
});
