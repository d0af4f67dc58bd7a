import type { FileEntry } from '@zip.js/zip.js';
import { InputError, messageOf } from '../core/input-error';
import type { ByteSource, Input } from './files';
import { RecentCache } from './recent-cache';

const MEGABYTE = 1 << 20;
const MAX_ENTRIES = 200_000;
const MAX_ENTRY_BYTES = 256 * MEGABYTE;
/** The emptiest worlds shrink to about a thirtieth. */
const MAX_RATIO = 100;
/** Enough for the regions in view. */
const CACHE_BYTES = 128 * MEGABYTE;

/** What macOS adds beside the real files. */
export function isClutter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(path);
}

function explain(subject: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const cause = messageOf(error);
  if (/end of central directory|format is not recognized/i.test(cause))
    return new InputError(`${subject} is cut short, or is not a zip: the list of files at its end is missing`);
  if (/encrypt|password/i.test(cause)) return new InputError(`${subject} is locked with a password; unzip it first`);
  return new InputError(`${subject} cannot be unzipped: ${cause || 'its data is damaged'}`);
}

async function listEntries(name: string, source: ByteSource): Promise<FileEntry[]> {
  const { Reader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const reader = Object.assign(new Reader(source), {
    size: source.size,
    // Copied, since zip.js takes the buffer behind what it is given for its own.
    readUint8Array: async (start: number, length: number) => new Uint8Array(await source.read(start, start + length)),
  });
  // Paths are only ever keys here, so none is unsafe.
  const zip = new ZipReader(reader, { useWebWorkers: false, strictness: 'tolerant', checkCrc32: true });
  let count = 0;
  const entries: FileEntry[] = [];
  for await (const entry of zip.getEntriesGenerator({ onprogress: (_, total) => void (count = total) })) {
    if (count > MAX_ENTRIES)
      throw new InputError(`${name} holds over ${MAX_ENTRIES.toLocaleString('en')} files; unzip it first`);
    if (!entry.directory) entries.push(entry);
  }
  return entries;
}

async function inflateEntry(subject: string, entry: FileEntry): Promise<Uint8Array> {
  if (entry.uncompressedSize > MAX_ENTRY_BYTES)
    throw new InputError(`${subject} is too large: a zipped file may inflate to ${MAX_ENTRY_BYTES / MEGABYTE} MB`);
  const { Uint8ArrayWriter } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  // zip.js stops as soon as an entry outgrows the size that it declares.
  return entry.getData(new Uint8ArrayWriter(entry.uncompressedSize));
}

/** Lists a zip's files. Each is inflated when it is read. Every message starts with `name`. */
export async function openZip(name: string, source: ByteSource): Promise<Input['files']> {
  const entries = await listEntries(name, source).catch((error: unknown) => Promise.reject(explain(name, error)));
  const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (total > MAX_ENTRY_BYTES && total > source.size * MAX_RATIO)
    throw new InputError(`${name} is too large: it would inflate to over ${MAX_RATIO} times its size`);

  const inflated = new RecentCache<FileEntry, Uint8Array>(CACHE_BYTES);
  const files = new Map<string, ByteSource>();
  for (const entry of entries) {
    const path = entry.filename.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
    if (path.endsWith('/') || isClutter(path)) continue;
    const subject = `${name}: ${path}`;
    /** Remembered, or each chunk of a damaged region would inflate it again. */
    let damage: InputError | undefined;
    const load = (): Promise<Uint8Array> =>
      inflateEntry(subject, entry).catch((error: unknown) => {
        throw error instanceof InputError ? error : (damage = explain(subject, error));
      });
    files.set(path, {
      size: entry.uncompressedSize,
      async read(start, end) {
        if (damage) throw damage;
        return (await inflated.get(entry, entry.uncompressedSize, load)).subarray(start, end);
      },
    });
  }
  return files;
}
