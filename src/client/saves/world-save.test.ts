import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newWorldRecord } from '../../engine/storage/world-record';
import { WorldSave } from './world-save';

const column = (x, byte) => ({ x, z: 0, bytes: Uint8Array.of(byte) });
const FULL = new DOMException('', 'QuotaExceededError');

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each write waits in `writes` until the test ends it. */
function openSave(positions = []) {
  const writes = [];
  const storage = {
    write: (id, batch) => new Promise((resolve, reject) => writes.push({ ...batch, resolve, reject })),
    readColumn: vi.fn(),
    readBlocks: () => Promise.reject(FULL),
    onLost: (listener) => ((storage.lose = listener), () => {}),
  };
  const unlock = vi.fn();
  return { writes, storage, unlock, save: new WorldSave('id', newWorldRecord('', {}, 0), positions, storage, unlock) };
}

test('an edit is written at once, and a later write holds all that is not yet on disk', async () => {
  const { save, writes } = openSave();
  save.store([column(0, 1), column(1, 1)]);
  save.store([column(1, 2)]);
  expect(writes[1].columns).toEqual([column(0, 1), column(1, 2)]);

  const written = vi.fn();
  void save.whenWritten().then(written);
  writes[0].resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect([written.mock.calls.length, save.hasUnwrittenBlocks]).toEqual([0, true]);
  writes[1].resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect([written.mock.calls.length, save.hasUnwrittenBlocks]).toEqual([1, false]);
});

test('a stream of edits is written at a pace, its last too, and at once when the tab hides', async () => {
  const { save, writes } = openSave();
  for (let edit = 0; edit < 100; edit++) {
    save.store([column(0, edit)]);
    for (const { resolve } of writes) resolve();
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(writes).toHaveLength(6);
  await vi.advanceTimersByTimeAsync(60);
  expect(writes.at(-1).columns).toEqual([column(0, 99)]);

  for (let edit = 0; edit < 9; edit++) save.store([column(1, edit)]);
  save.writeNow();
  expect(writes.at(-1).columns).toContainEqual(column(1, 8));
});

test('a failed write is reported and tried again, and its edits can be read and exported meanwhile', async () => {
  const { save, writes } = openSave([{ x: 9, z: 0 }]);
  save.store([column(0, 1)]);
  writes[0].reject(FULL);
  await vi.advanceTimersByTimeAsync(0);
  expect(save.status.value.writeProblem).toBe("The browser's storage is full.");
  expect(await save.read(0, 0)).toEqual(column(0, 1));
  expect(await save.contents()).toMatchObject({ contents: { columns: [column(0, 1)] }, missing: 1 });

  await vi.advanceTimersByTimeAsync(2000);
  expect(writes[1].columns).toEqual([column(0, 1)]);
  writes[1].resolve();
  await save.whenWritten();
  expect(save.status.value.writeProblem).toBeNull();
});

test('a column that cannot be reached is waited for, never given up as missing', async () => {
  const { save, storage } = openSave([{ x: 0, z: 0 }]);
  storage.readColumn.mockRejectedValueOnce(new DOMException('', 'UnknownError')).mockResolvedValue(column(0, 7));
  const read = save.read(0, 0);
  await vi.advanceTimersByTimeAsync(0);
  expect(save.status.value.readProblem).toContain('connection');
  await vi.advanceTimersByTimeAsync(2000);
  expect([await read, save.status.value.readProblem]).toEqual([column(0, 7), null]);
});

test('nothing is written over a damaged column unless that same write sets it aside', async () => {
  const { save, writes } = openSave([{ x: 0, z: 0 }]);
  save.setAside(column(0, 66), 'is damaged');
  writes[0].reject(FULL);
  await vi.advanceTimersByTimeAsync(0);
  save.store([column(0, 1)]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(writes[1]).toMatchObject({ setAside: [column(0, 66)], columns: [column(0, 1)] });
});

test.each(['resolve', 'reject'])('a closed world keeps its lock until its last write ends, by %s', async (end) => {
  const { save, writes, unlock } = openSave();
  save.store([column(0, 1)]);
  save.store([column(0, 2)]);
  save.close();
  writes[0][end](FULL);
  await vi.advanceTimersByTimeAsync(5000);
  expect(unlock).not.toHaveBeenCalled();
  writes[1][end](FULL);
  await vi.advanceTimersByTimeAsync(5000);
  expect([unlock.mock.calls.length, writes.length]).toEqual([1, 2]);
});

test('a write that ends after storage was lost neither hides the warning nor counts as saved', async () => {
  const { save, writes, storage } = openSave();
  save.store([column(0, 1)]);
  storage.lose();
  writes[0].resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect(save.status.value.writeProblem).toContain('connection');
  await vi.advanceTimersByTimeAsync(2000);
  expect(writes[1].columns).toEqual([column(0, 1)]);
  writes[1].resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect([save.status.value.writeProblem, save.hasUnwrittenBlocks]).toEqual([null, false]);
});
