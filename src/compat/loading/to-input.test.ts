import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBlob } from './choose';
import { toInput } from './to-input';

const PAGE = 1 << 19;
const BYTES = new Uint8Array(4 * PAGE + 100).map((_, at) => at + (at >> 8) + (at >> 16));
const sourceOf = (blob) => toInput(fromBlob('file', blob)).files.get('file');

test('any part of a file is read as it is, across pages and past the end', async () => {
  const source = sourceOf(new Blob([BYTES]));
  const nearPage = fc.tuple(fc.nat(5), fc.integer({ min: -2, max: 200 })).map(([page, more]) => page * PAGE + more);
  const property = fc.asyncProperty(nearPage, nearPage, async (a, b) => {
    const [start, end] = [Math.min(a, b), Math.max(a, b)].map((at) => Math.max(at, 0));
    expect(Buffer.compare(await source.read(start, end), BYTES.subarray(start, end))).toBe(0);
  });
  await fc.assert(property, { seed: 1 });
});
