import CRC32 from 'crc-32';
import { spreadOut } from '../java/anvil/stored-world';
import type { Source } from '../../engine/storage/world-record';
import { type ChosenFiles, totalSize } from '../../io/chosen-files';
import { toInput } from './to-input';

/** A larger source is sampled, so that a vast world still opens in seconds. */
const MAX_READ_WHOLE_BYTES = 32_000_000;
const SAMPLED_FILES = 64;
/** A region starts with the time of each chunk. A zip ends with its files' checksums, and a gzip with its own. */
const SAMPLED_BYTES = 1 << 18;

/** Tells one state of a source from another, such as a world from its backup. A file's own name plays no part. */
export async function fingerprintOf(chosen: ChosenFiles, kind: Source['kind']): Promise<string> {
  const isOfWorld = ({ path }: { path: string }): boolean => /\.(mc[ac]|dat)$/i.test(path);
  const needed =
    kind === 'world' && chosen.isFolder ? { ...chosen, entries: chosen.entries.filter(isOfWorld) } : chosen;
  const files = [...toInput(needed).files].sort(([a], [b]) => (a < b ? -1 : 1));
  const isSmall = totalSize(needed) <= MAX_READ_WHOLE_BYTES;
  const sampled = new Set(isSmall ? files : spreadOut(files, SAMPLED_FILES));
  let checksum = 0;
  for (const file of files) {
    const [path, { size, read }] = file;
    checksum = CRC32.str(`${needed.isFolder ? path : ''} ${size}`, checksum);
    // Minecraft rewrites this whenever it has run.
    if (!sampled.has(file) && !/level\.dat$/i.test(path)) continue;
    checksum = CRC32.buf(await read(0, isSmall ? size : SAMPLED_BYTES), checksum);
    if (!isSmall && !needed.isFolder) checksum = CRC32.buf(await read(size - SAMPLED_BYTES, size), checksum);
  }
  return [totalSize(needed), checksum >>> 0].map((part) => part.toString(36)).join('-');
}
