import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { RecentCache } from './recent-cache';
import { openZip } from './zip';

const TEXT = Buffer.from('0123456789'.repeat(1000));

function open(bytes: Uint8Array, reads: number[] = []) {
  return openZip('a.zip', {
    size: bytes.length,
    read: async (start, end) => (reads.push(start), bytes.subarray(start, end)),
  });
}

/** Changes the size that the last entry declares, in both places. */
function declaring(size: number, bytes = Buffer.from(zipSync({ a: TEXT }))) {
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x03\x04') + 22);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test('paths have forward slashes, and no folders or clutter', async () => {
  const names = ['a\\b\\c.txt', './d', '../e', 'f/', 'g\\', '__MACOSX/a/._c.txt', 'a/.DS_Store', 'Höhle/h'];
  const files = await open(zipSync(Object.fromEntries(names.map((name) => [name, new Uint8Array()]))));
  expect([...files.keys()]).toEqual(['a/b/c.txt', 'd', '../e', 'Höhle/h']);
  expect(await files.get('d').read(0, 9)).toHaveLength(0);
});

test.each([0, 6])('an entry at level %i is inflated once, when it is first read', async (level) => {
  const reads = [];
  const file = (await open(zipSync({ a: TEXT }, { level }), reads)).get('a');
  const listing = reads.length;
  const parts = await Promise.all([file.read(3, 6), file.read(9998, 20_000)]);
  expect([file.size, ...parts.map((part) => Buffer.from(part).toString())]).toEqual([10_000, '345', '89']);
  expect(reads.splice(0).length).toBeGreaterThan(listing);
  await file.read(0, 1);
  expect(reads).toEqual([]);
});

test('a bomb is refused, whether it declares its size or lies', async () => {
  await expect(open(declaring(4e9))).rejects.toThrow('a.zip is too large');
  await expect((await open(declaring(100))).get('a').read(0, 1)).rejects.toThrow('a.zip: a cannot be unzipped');
  const padded = Buffer.from(zipSync({ padding: [new Uint8Array(4e6), { level: 0 }], a: TEXT }));
  await expect((await open(declaring(3e8, padded))).get('a').read(0, 1)).rejects.toThrow('a.zip: a is too large');
});

test('the cache forgets what was used longest ago, and what failed', async () => {
  const cache = new RecentCache(10);
  const loads = [];
  const load = async (key) => (loads.push(key), key === 'bad' ? Promise.reject(new Error(key)) : key);
  for (const key of ['a', 'b', 'a', 'c', 'a', 'b', 'bad', 'bad'])
    await cache.get(key, 4, () => load(key)).catch(String);
  expect(loads).toEqual(['a', 'b', 'c', 'b', 'bad', 'bad']);
});
