// Only a column with many edits needs a general compressor, so it is fetched once a world is edited.
import type { deflateSync } from 'fflate';
import { deflateRuns } from '../../io/compression/deflate-runs';

let deflate: typeof deflateSync | undefined;
let loading: Promise<void> | undefined;

/** It gives no promise if the compressor is here already. It never fails, but the next call tries again. */
export function loadCompressor(): Promise<void> | undefined {
  if (deflate) return undefined;
  return (loading ??= import('fflate').then(
    ({ deflateSync }) => void (deflate = deflateSync),
    () => (loading = undefined),
  ));
}

/** Raw deflate. A save never waits for the network: until the compressor is here, only runs are compressed. */
export function compress(bytes: Uint8Array, level: 0 | 3): Uint8Array {
  // A byte takes at most nine bits, so the limit is never met.
  return deflate?.(bytes, { level }) ?? (deflateRuns(bytes, 2 * bytes.length + 8) as Uint8Array).slice();
}
