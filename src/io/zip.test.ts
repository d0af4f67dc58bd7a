import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bigEndian, join } from '../../test/support/minecraft-nbt';
import { InputError } from '../core/input-error';
import { MAX_FILES } from './files';
import { RecentCache } from '../core/recent-cache';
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
  await expect((await open(declaring(100))).get('a').read(0, 1)).rejects.toThrow('a.zip: a is damaged');
  const padded = Buffer.from(zipSync({ padding: [new Uint8Array(4e6), { level: 0 }], a: TEXT }));
  await expect((await open(declaring(3e8, padded))).get('a').read(0, 1)).rejects.toThrow('a.zip: a is too large');
});

const textIn = async (bytes) => Buffer.from(await (await open(bytes)).get('a').read(0, TEXT.length));
const little = (value, length) => bigEndian(value, length).reverse();

/** With its one entry's sizes and place in ZIP64's field, and that entry listed `count` times. */
function zip64(count = 1) {
  const plain = Buffer.from(zipSync({ a: TEXT }));
  const start = plain.indexOf('PK\x01\x02');
  const head = plain.subarray(start, start + 47);
  const extra = join([little(1, 2), little(24, 2), little(TEXT.length, 8), little(head.readUInt32LE(20), 8), 8]);
  head.fill(255, 20, 28).fill(255, 42, 46).writeUInt16LE(extra.length, 30);
  const list = Buffer.alloc(count * (head.length + extra.length), join([head, extra]));
  const end = [
    Buffer.from('PK\x06\x06'),
    little(44, 8),
    12,
    ...[count, count, list.length, start].map((n) => little(n, 8)),
  ];
  const locator = [Buffer.from('PK\x06\x07'), 4, little(start + list.length, 8), little(1, 4)];
  return join([
    plain.subarray(0, start),
    list,
    ...end,
    ...locator,
    Buffer.from('PK\x05\x06'),
    4,
    Buffer.alloc(12, 255),
    2,
  ]);
}

test.each([
  ['is ZIP64', zip64()],
  ['follows a program', join([Buffer.from('MZ a program'), zipSync({ a: TEXT })])],
  [
    'is followed by a comment and padding',
    join([zipSync({ a: TEXT }), Buffer.from('PK\x05\x06 is how a zip’s last record starts'), 999]),
  ],
])('a zip that %s is read', async (_, bytes) => {
  expect((await textIn(bytes)).equals(TEXT)).toBe(true);
});

test('names in a local code page stay apart', async () => {
  const bytes = Buffer.from(zipSync({ one: TEXT, two: TEXT }));
  bytes.write('\xca\xc0a', bytes.lastIndexOf('one'), 'latin1');
  bytes.write('\xca\xc1a', bytes.lastIndexOf('two'), 'latin1');
  expect((await open(bytes)).size).toBe(2);
});

test('a zip may hold only so many files', async () => {
  await expect(open(zip64(MAX_FILES + 1))).rejects.toThrow('a.zip is too large: it has over 250,000 files');
});

test.each([
  ['a.zip: a is damaged: its checksum does not match', 'PK\x01\x02', 16, 7],
  ['a.zip: a is locked with a password', 'PK\x01\x02', 8, 1],
  ['a.zip: a is compressed with Deflate64', 'PK\x01\x02', 10, 9],
  ['a.zip: a is cut short', 'PK\x01\x02', 44, 1],
  ['a.zip is damaged: its list of files', 'PK\x01\x02', 3, 0],
  ['a.zip is one part of a split zip', 'PK\x05\x06', 4, 1],
])('"%s"', async (message, record, offset, value) => {
  const bytes = Buffer.from(zipSync({ a: TEXT }));
  bytes[bytes.lastIndexOf(record) + offset] = value;
  await expect(textIn(bytes)).rejects.toThrow(message);
});

test('a read that failed is tried again', async () => {
  const bytes = zipSync({ a: TEXT });
  let isGone = false;
  const read = async (start, end) =>
    isGone ? Promise.reject(new InputError('it is gone')) : bytes.subarray(start, end);
  const file = (await openZip('a.zip', { size: bytes.length, read })).get('a');
  isGone = true;
  await expect(file.read(0, 1)).rejects.toThrow('a.zip: a cannot be unzipped: it is gone');
  isGone = false;
  expect(await file.read(0, 1)).toHaveLength(1);
});

test('the cache forgets what was used longest ago, and what failed', async () => {
  const cache = new RecentCache(10);
  const loads = [];
  const load = async (key) => (loads.push(key), key === 'bad' ? Promise.reject(new Error(key)) : key);
  for (const key of ['a', 'b', 'a', 'c', 'a', 'b', 'bad', 'bad'])
    await cache.get(key, 4, () => load(key)).catch(String);
  expect(loads).toEqual(['a', 'b', 'c', 'b', 'bad', 'bad']);
});
