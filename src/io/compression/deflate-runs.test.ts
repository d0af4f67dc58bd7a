import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deflateRuns } from './deflate-runs';

const roundTrip = (bytes) => new Uint8Array(inflateRawSync(deflateRuns(bytes, 10_000)));

test('zlib reads back a run of every length, and of every byte', () => {
  for (let length = 0; length < 600; length++) {
    const bytes = new Uint8Array(length).fill(length);
    expect(roundTrip(bytes)).toEqual(bytes);
  }
});

test('any runs come back as they were, and are refused only by a limit that they exceed', () => {
  const runs = fc.array(fc.tuple(fc.nat(255), fc.oneof(fc.nat(4), fc.nat(700))), { maxLength: 40 });
  fc.assert(
    fc.property(runs, (list) => {
      const bytes = new Uint8Array(list.flatMap(([value, length]) => Array(length).fill(value)));
      expect(Buffer.compare(roundTrip(bytes), bytes)).toBe(0);
      const { length } = deflateRuns(bytes, 10_000);
      expect([length, length - 1].map((limit) => deflateRuns(bytes, limit)?.length)).toEqual([length, undefined]);
    }),
    { seed: 1 },
  );
});

test('a section with one block in it takes a few dozen bytes', () => {
  expect(deflateRuns(new Uint8Array(4096).with(1000, 1), 10_000).length).toBeLessThan(40);
});
