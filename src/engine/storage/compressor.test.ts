import { inflateRawSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';

/** It has no runs, and every byte takes nine bits in the fixed codes. */
const PATTERN = Uint8Array.from({ length: 5000 }, (_, at) => 200 + (at % 7));

test('bytes are kept whole while the compressor cannot be fetched, and are small once it can', async () => {
  vi.doMock('fflate', () => Promise.reject(new Error('offline')));
  const { compress, loadCompressor } = await import('./compressor');
  await loadCompressor();
  const before = compress(PATTERN, 3);
  compress(new Uint8Array(100), 3);
  expect(before.length).toBeGreaterThan(PATTERN.length);

  vi.doUnmock('fflate');
  await loadCompressor();
  const after = compress(PATTERN, 3);
  expect(after.length).toBeLessThan(100);
  for (const bytes of [before, after]) expect(new Uint8Array(inflateRawSync(bytes))).toEqual(PATTERN);
});
