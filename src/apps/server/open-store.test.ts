import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FLAT } from '../../../test/support/local-host';
import { connectTo, replicaOf, scratchFolder, serve } from '../../../test/support/real-server';
import { newWorldRecord } from '../../engine/storage/world-record';
import { bytesSource } from '../../io/files';
import { backUpStore } from './export-store';
import { openStore } from './open-store';
import { SqliteFile } from './sqlite-file';

const create = () => newWorldRecord('Shared', FLAT, 0);

function alter(path, sql) {
  const file = new SqliteFile(path);
  file.exec(sql);
  file.close();
}

test("a store, its log and its backup are their user's alone, and it is free again once it is closed", async () => {
  const folder = scratchFolder();
  const path = join(folder, 'a #?%41.db');
  const store = await openStore(path, create);
  await backUpStore(path, join(folder, 'copy.db'));
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual(Array(4).fill(0o600));
  await expect(openStore(path)).rejects.toThrow('is in use');
  const secrets = store.secrets();
  store.close();
  const again = await openStore(path, expect.fail);
  expect(again.secrets()).toEqual(secrets);
  again.close();
  expect(readdirSync(folder)).toEqual(['a #?%41.db', 'copy.db']);
});

test.each([
  ['is empty', (path) => truncateSync(path)],
  ['is some other kind of file', (path) => writeFileSync(path, 'Dear diary')],
  ['is some other kind of file', (path) => alter(path, 'PRAGMA world.application_id = 7')],
  ['is a world to play alone', (path) => copyFileSync('test/fixtures/version-1.sunhewn', path)],
  ['newer version', (path) => alter(path, 'PRAGMA world.user_version = 2')],
  ['newer version', (path) => alter(path, "UPDATE settings SET json = json_set(json, '$.formatVersion', 99)")],
  ['is damaged or cut short', (path) => truncateSync(path, 10_000)],
])('a file that cannot be hosted is refused untouched: %s', async (cause, spoil) => {
  const folder = scratchFolder();
  const path = join(folder, 'world.db');
  (await openStore(path, create)).close();
  spoil(path);
  const before = readFileSync(path);
  await expect(openStore(path, create)).rejects.toThrow(cause);
  expect([readdirSync(folder), readFileSync(path).equals(before)]).toEqual([['world.db'], true]);
});

test('a store is made whole or not at all, once, and never beside the log of another', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'world.db');
  const unreadable = { size: 1, read: () => Promise.reject(new Error('unplugged')) };
  const halfway = () => ({ record: create(), sourceFiles: new Map([['a', unreadable]]) });
  await expect(openStore(path, halfway)).rejects.toThrow('unplugged');
  await expect(openStore(join(folder, 'no/world.db'), create)).rejects.toThrow('its folder does not exist');
  expect(readdirSync(folder)).toEqual([]);
  writeFileSync(`${path}-wal`, 'edits');
  await expect(openStore(path, create)).rejects.toThrow('holds the latest edits');
  rmSync(`${path}-wal`);
  const [won, lost] = await Promise.allSettled([openStore(path, create), openStore(path, create)]);
  expect([won.status, lost.reason.message]).toEqual(['fulfilled', expect.stringContaining('it is there already')]);
  won.value.close();
});

test("any range of a source's file reads back as it was", async () => {
  const bytes = Uint8Array.from({ length: 600_000 }, (_, at) => at % 251);
  const { source } = await openStore(':memory:', () => ({
    record: create(),
    sourceFiles: new Map([['a', bytesSource(bytes)]]),
  }));
  for (const [start, end] of [
    [0, 1e6],
    [262_143, 262_145],
    [262_144, 524_288],
    [599_999, 600_000],
    [600_000, 700_000],
  ])
    expect(Buffer.compare(source.read(source.list()[0], start, end), bytes.subarray(start, end))).toBe(0);
});

test('a full disk refuses edits and says so, until there is room', async () => {
  const { links, store, room, reports } = await serve({ path: join(scratchFolder(), 'world.db') });
  const { set } = await connectTo(links.builder);
  store.file.exec('PRAGMA world.max_page_count = 1');
  let [count, outcome] = [0];
  while ('answer' in (outcome = await set([count * 16, 150, 0], 'minecraft:bricks'))) count++;
  expect(outcome).toMatchObject({ code: 'storage', refusal: expect.stringContaining('disk is full') });
  expect(store.columnKeys()).toHaveLength(count);
  store.file.exec('PRAGMA world.max_page_count = 100000');
  // It tries the disk again only after a while.
  room.owner.nowMilliseconds = () => performance.now() + 3000;
  expect(await set([0, 151, 0], 'minecraft:bricks')).toHaveProperty('answer');
  expect(reports).toEqual([outcome.refusal, 'Edits are being stored again.']);
});

// This fixture is never made again or edited once it has been released: a release that fails here would break worlds.
test('a store of version 1 opens with its links, source, edits, players and log', async () => {
  const path = join(scratchFolder(), 'world.db');
  copyFileSync('test/fixtures/store-1.db', path);
  const { links } = await serve({ path, create: expect.fail });
  expect(links.owner).toMatch(/#join=owner-of-the-fixture$/);
  const owner = await connectTo(links.owner);
  const { blockAt, client } = replicaOf(links.visitor);
  const blocks = () =>
    Promise.all(
      [
        [3, 15, 3],
        [3, 16, 3],
        [9, 20, 9],
      ].map((cell) => blockAt(...cell)),
    );
  expect(await blocks()).toEqual(['gold_block', 'oak_log[axis=x]', 'glass']);
  expect((await owner.ask({ type: 'blockHistory', position: [3, 15, 3] })).answer).toMatchObject([
    { player: 1, name: 'Ann', from: 'minecraft:deepslate[axis=y]', to: 'minecraft:gold_block' },
  ]);
  await owner.ask({ type: 'rollBack', player: 1, agoMs: Date.now() });
  await client.ask('askServer', { type: 'sync' });
  expect(await blocks()).toEqual(['deepslate[axis=y]', 'air', 'air']);
});
