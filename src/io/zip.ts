// Reads a zip a file at a time, for worlds and packs alike. A world's may be far larger than memory, which rules out
// fflate's reader, and may list a great many files, for each of which zip.js holds 14 KB.
import CRC32 from 'crc-32';
import { InputError } from '../core/input-error';
import { viewOf } from './bytes';
import { type ByteSource, type Input, isClutter, tidyPath } from './files';
import { inflateExactly } from './compression/inflater';
import { cutShort, namingLater, WrongChecksum } from './faults';
import { MEGABYTE } from './limits';
import { RecentCache } from '../core/recent-cache';
import { readDirectory, type ZipEntry } from './zip-directory';

const MAX_ENTRY_BYTES = 256 * MEGABYTE;
/** The emptiest worlds shrink to about a thirtieth. */
const MAX_RATIO = 100;
/** Enough for the regions in view. */
const CACHE_BYTES = 128 * MEGABYTE;
const LOCAL_HEADER_BYTES = 30;
const Method = { stored: 0, deflate: 8 } as const;
const UNREAD_METHODS: Record<number, string | undefined> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

async function readStored(source: ByteSource, { start, storedSize }: ZipEntry): Promise<Uint8Array> {
  const readAll = async (from: number, length: number): Promise<Uint8Array> => {
    if (from + length > source.size) throw cutShort('the zip ends in the middle of it');
    const { buffer, byteOffset, byteLength } = await source.read(from, from + length);
    if (byteLength < length) throw cutShort('the zip has changed since it was opened');
    // A plain view, since the inflater slows down once it has also seen Node's `Buffer`.
    return new Uint8Array(buffer, byteOffset, length);
  };
  const header = viewOf(await readAll(start, LOCAL_HEADER_BYTES));
  return readAll(start + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true), storedSize);
}

function checkReadable({ method, isEncrypted, size, storedSize }: ZipEntry): void {
  if (isEncrypted) throw new InputError('is locked with a password; unzip it first');
  if (method !== Method.stored && method !== Method.deflate)
    throw new InputError(
      `is compressed with ${UNREAD_METHODS[method] ?? `method ${method}`}, which Sunhewn does not read; unzip it first`,
    );
  if (Math.max(size, storedSize) > MAX_ENTRY_BYTES)
    throw new InputError(`is too large: a zipped file may inflate to ${MAX_ENTRY_BYTES / MEGABYTE} MB`);
}

function unpack(stored: Uint8Array, { method, size, crc }: ZipEntry): Uint8Array {
  const bytes = method === Method.deflate ? inflateExactly(stored, size) : stored;
  if (bytes.length !== size || CRC32.buf(bytes) !== crc) throw new WrongChecksum();
  return bytes;
}

/** Lists a zip's files. Each is inflated and checked when it is read. Every message starts with `name`. */
export async function openZip(name: string, file: ByteSource): Promise<Input['files']> {
  const source: ByteSource = {
    size: file.size,
    read: (start, end) => namingLater('cannot be unzipped:', file.read(start, end)),
  };
  const entries = await namingLater(name, readDirectory(source));
  const total = entries.reduce((sum, [, { size }]) => sum + size, 0);
  if (total > MAX_ENTRY_BYTES && total > source.size * MAX_RATIO)
    throw new InputError(`${name} is too large: it would inflate to over ${MAX_RATIO} times its size`);

  const inflated = new RecentCache<ZipEntry, Uint8Array>(CACHE_BYTES);
  /** Remembered, or each chunk of a damaged region would inflate it again. A failed read is tried again. */
  const faults = new Map<ZipEntry, unknown>();
  const load = async (entry: ZipEntry): Promise<Uint8Array> => {
    if (faults.has(entry)) throw faults.get(entry);
    checkReadable(entry);
    const stored = await readStored(source, entry);
    try {
      return unpack(stored, entry);
    } catch (error) {
      faults.set(entry, error);
      throw error;
    }
  };
  const files = new Map<string, ByteSource>();
  for (const [storedPath, entry] of entries) {
    const path = tidyPath(storedPath);
    if (isClutter(path)) continue;
    const read: ByteSource['read'] = async (start, end) => {
      const loading = inflated.get(entry, entry.size, () => load(entry));
      return (await namingLater(`${name}: ${path}`, loading)).subarray(start, end);
    };
    files.set(path, { size: entry.size, checksum: entry.crc, read });
  }
  return files;
}
