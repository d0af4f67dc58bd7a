// The list of files at a zip's end (PKWARE's APPNOTE, 4.3.12 to 4.3.16). Its numbers are little-endian.
// What this throws is the rest of a sentence that starts with the zip's name.
import { InputError } from '../core/input-error';
import { viewOf } from './bytes';
import { type ByteSource, MAX_FILES } from './files';
import { cutShort, damaged } from './faults';
import { checkLimit } from './limits';
import { unreadFormat } from './unread-formats';

export interface ZipEntry {
  /** Where its own header starts, which its data follows. */
  start: number;
  storedSize: number;
  size: number;
  crc: number;
  method: number;
  isEncrypted: boolean;
}

const Signature = { entry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50 } as const;
const ENTRY_BYTES = 46;
const END_BYTES = 22;
/** ZIP64's end record and its locator, which come just before the usual one. */
const END_64_BYTES = 56 + 20;
/** The end record is followed by a comment of up to 64 KB, and sometimes by padding. */
const TAIL_BYTES = 1 << 17;
/** A field that holds this has its true value in ZIP64's extra field. */
const TOO_LARGE = 0xffffffff;
const ZIP64_FIELD = 1;
/** Real entries average about 150 bytes. */
const MAX_DIRECTORY_BYTES = MAX_FILES * 512;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Old tools write the local code page, without saying which. A character for each byte at least keeps names apart. */
function decodePath(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return String.fromCharCode(...bytes);
  }
}

/** `shift` is the length of whatever was put before the zip, such as a program that unpacks it. */
async function findDirectory(source: ByteSource): Promise<{ start: number; length: number; shift: number }> {
  const tailStart = Math.max(source.size - TAIL_BYTES, 0);
  const tail = viewOf(await source.read(tailStart, source.size));
  for (let at = tail.byteLength - END_BYTES; at >= 0; at--) {
    if (tail.getUint32(at, true) !== Signature.end) continue;
    const is64 = at >= END_64_BYTES && tail.getUint32(at - END_64_BYTES, true) === Signature.end64;
    const end = is64 ? at - END_64_BYTES : at;
    const [length, offset] = is64
      ? [40, 48].map((field) => Number(tail.getBigUint64(end + field, true)))
      : [12, 16].map((field) => tail.getUint32(end + field, true));
    const start = tailStart + end - length;
    // A comment may happen to hold the signature.
    if (start < offset) continue;
    if (tail.getUint16(end + (is64 ? 16 : 4), true) > 0)
      throw new InputError('is one part of a split zip; unzip it first');
    return { start, length, shift: start - offset };
  }
  const head = await source.read(0, Math.min(source.size, 512));
  if (head[0] === 0x50 && head[1] === 0x4b) throw cutShort('the list of files at its end is missing');
  throw new InputError(unreadFormat(head) ?? 'is not a zip, a jar or a folder');
}

/** ZIP64's field has only those numbers that did not fit, in this order. */
function widen(entry: ZipEntry, extras: DataView): void {
  for (let at = 0; at + 4 <= extras.byteLength; at += 4 + extras.getUint16(at + 2, true)) {
    if (extras.getUint16(at, true) !== ZIP64_FIELD) continue;
    const wide = (['size', 'storedSize', 'start'] as const).filter((key) => entry[key] === TOO_LARGE);
    if (at + 4 + wide.length * 8 > extras.byteLength) return;
    wide.forEach((key, index) => (entry[key] = Number(extras.getBigUint64(at + 4 + index * 8, true))));
  }
}

/** Leaves out folders. It goes by the list's length, since some tools let its count wrap at 65,536. */
export async function readDirectory(source: ByteSource): Promise<[path: string, entry: ZipEntry][]> {
  const { start, length, shift } = await findDirectory(source);
  checkLimit(length, MAX_DIRECTORY_BYTES, 'bytes in its list of files');
  const bytes = await source.read(start, start + length);
  const view = viewOf(bytes);
  const entries: [string, ZipEntry][] = [];
  for (let at = 0; at < bytes.length;) {
    if (at + ENTRY_BYTES > bytes.length || view.getUint32(at, true) !== Signature.entry)
      throw damaged('its list of files is not valid');
    const pathEnd = at + ENTRY_BYTES + view.getUint16(at + 28, true);
    const extrasEnd = pathEnd + view.getUint16(at + 30, true);
    const path = decodePath(bytes.subarray(at + ENTRY_BYTES, pathEnd));
    const entry: ZipEntry = {
      start: view.getUint32(at + 42, true),
      storedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      crc: view.getInt32(at + 16, true),
      method: view.getUint16(at + 10, true),
      isEncrypted: (bytes[at + 8] & 1) === 1,
    };
    widen(entry, viewOf(bytes.subarray(pathEnd, extrasEnd)));
    entry.start += shift;
    if (!/[/\\]$/.test(path)) checkLimit(entries.push([path, entry]), MAX_FILES, 'files');
    at = extrasEnd + view.getUint16(at + 32, true);
  }
  return entries;
}
