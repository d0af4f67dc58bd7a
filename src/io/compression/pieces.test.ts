import { constants, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { gzipSync as gzipNamed } from 'fflate';
import { expect, test } from 'vitest';
import { join } from '../../../test/support/minecraft-nbt';
import { gunzip, unzlib } from './pieces';

const collect = (pieces: Iterable<Uint8Array>) => Buffer.concat(Array.from(pieces, (piece) => piece.slice()));

/** Stretches that repeat with any period, which give long codes and matches that overlap themselves. */
const data = fc
  .array(fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 600, size: 'max' }), fc.nat(8), fc.nat(60_000)), {
    maxLength: 12,
  })
  .map((runs) =>
    Buffer.concat(
      runs.map(([bytes, shift, length]) => Buffer.alloc(length, bytes.subarray(0, (bytes.length >> shift) + 1))),
    ),
  );

test('it inflates what zlib deflates, at every level and with every kind of block', () => {
  const strategy = fc.constantFrom(
    constants.Z_DEFAULT_STRATEGY,
    constants.Z_FIXED,
    constants.Z_HUFFMAN_ONLY,
    constants.Z_RLE,
  );
  fc.assert(
    fc.property(data, fc.record({ level: fc.nat(9), strategy }), (bytes, options) => {
      expect(collect(gunzip(gzipSync(bytes, options))).equals(bytes)).toBe(true);
      expect(collect(unzlib(deflateSync(bytes, options))).equals(bytes)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('it reads codes of all fifteen lengths', () => {
  const bytes = Buffer.concat(
    Array.from({ length: 16 }, (_, symbol) => Buffer.alloc(Math.round(1.8 ** symbol), symbol)),
  );
  expect(collect(unzlib(deflateSync(bytes, { strategy: constants.Z_HUFFMAN_ONLY }))).equals(bytes)).toBe(true);
});

test('gzip may have a file name, several members and padding', () => {
  const file = join([gzipNamed(Buffer.from('one '), { filename: 'a.nbt' }), gzipSync('two'), 3]);
  expect(collect(gunzip(file)).toString()).toBe('one two');
});

test('a stream that is cut anywhere says so', () => {
  const file = gzipSync(JSON.stringify(Array.from({ length: 200 }, (_, index) => index ** 3)));
  for (let length = 2; length < file.length; length++)
    expect(() => collect(gunzip(file.subarray(0, length))), `at ${length}`).toThrow('is cut short');
});

test.each([
  [gzipSync, gunzip],
  [deflateSync, unzlib],
])('a changed byte fails the checksum', (compress, inflate) => {
  const file = compress('a block of stone', { level: 0 });
  file[file.indexOf('stone')] ^= 1;
  expect(() => collect(inflate(file))).toThrow('its checksum does not match');
});

test('an endless row of empty blocks is refused', () => {
  const file = join([Uint8Array.of(0x78, 1), Buffer.alloc(500_000, Uint8Array.of(0, 0, 0, 255, 255))]);
  expect(() => collect(unzlib(file))).toThrow('is damaged');
});
