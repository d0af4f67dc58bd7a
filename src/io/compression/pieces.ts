// gzip (RFC 1952), zlib (RFC 1950) and plain bytes, as streams.
import CRC32 from 'crc-32';
import { viewOf } from '../bytes';
import { cutShort, damaged, WrongChecksum } from '../faults';
import { checkLimit } from '../limits';
import { Inflater } from './inflater';

/** A piece may be overwritten once the next is asked for. */
export type Pieces = Iterator<Uint8Array, void>;

const PLAIN_PIECE_BYTES = 1 << 17;
const MAX_GZIP_MEMBERS = 20_000;
const GzipFlag = { headerSum: 2, extra: 4, name: 8, comment: 16 } as const;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function isZlib(bytes: Uint8Array): boolean {
  return bytes[0] === 0x78 && ((bytes[0] << 8) | bytes[1]) % 31 === 0;
}

/** The lowest first. */
function bytesOf(word: number): number[] {
  return [0, 8, 16, 24].map((shift) => (word >>> shift) & 255);
}

/** As much of a sum as is there must be right. */
function checkSum(stored: Uint8Array, expected: number[]): void {
  if (expected.some((byte, at) => at < stored.length && stored[at] !== byte)) throw new WrongChecksum();
  if (stored.length < expected.length) throw cutShort('its checksum is missing or incomplete');
}

function gzipHeaderLength(bytes: Uint8Array): number {
  if (bytes.length > 2 && (!isGzip(bytes) || bytes[2] !== 8)) throw damaged('its gzip header is not valid');
  const flags = bytes[3];
  let length = 10;
  if (flags & GzipFlag.extra) length += 2 + (bytes[length] | (bytes[length + 1] << 8));
  for (const text of [GzipFlag.name, GzipFlag.comment])
    if (flags & text) length = bytes.indexOf(0, length) + 1 || bytes.length;
  if (!(flags & GzipFlag.headerSum)) return length;
  checkSum(bytes.subarray(length), bytesOf(CRC32.buf(bytes.subarray(0, length))).slice(0, 2));
  return length + 2;
}

/** Summing takes longer than inflating air, so a stream that has been checked once can be spared it. */
export function* gunzip(bytes: Uint8Array, isChecked = false): Generator<Uint8Array, void> {
  // Parallel compressors write several members in a row.
  let member = bytes;
  let count = 0;
  do {
    const inflater = new Inflater(member, gzipHeaderLength(member));
    let sum = 0;
    let length = 0;
    for (let piece = inflater.next(); piece.length > 0; piece = inflater.next()) {
      length += piece.length;
      if (!isChecked) sum = CRC32.buf(piece, sum);
      yield piece;
    }
    if (!isChecked) checkSum(member.subarray(inflater.end), [...bytesOf(sum), ...bytesOf(length)]);
    member = member.subarray(inflater.end + 8);
    checkLimit(++count, MAX_GZIP_MEMBERS, 'gzip members');
  } while (isGzip(member));
}

function adler32(bytes: Uint8Array, sum: number): number {
  const words = viewOf(bytes);
  let low = sum & 0xffff;
  let high = sum >>> 16;
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    // So few that the sums stay small integers.
    const end = Math.min(at + 2048, bytes.length);
    for (; at + 4 <= end; at += 4) {
      // Four steps at once: the bytes count 4, 3, 2 and 1 times. Each product adds two of them in its upper half.
      const word = words.getInt32(at, true);
      const even = word & 0xff00ff;
      const odd = (word >> 8) & 0xff00ff;
      high += low * 4 + ((Math.imul(even, 0x40002) + Math.imul(odd, 0x30001)) >> 16);
      low += Math.imul(even + odd, 0x10001) >> 16;
    }
    for (; at < end; at++) high += low += bytes[at];
  }
  return (high << 16) | low;
}

export function* unzlib(bytes: Uint8Array): Generator<Uint8Array, void> {
  const inflater = new Inflater(bytes, 2);
  let sum = 1;
  for (let piece = inflater.next(); piece.length > 0; piece = inflater.next()) {
    sum = adler32(piece, sum);
    yield piece;
  }
  checkSum(bytes.subarray(inflater.end), bytesOf(sum).reverse());
}

export function* plain(bytes: Uint8Array): Generator<Uint8Array, void> {
  for (let at = 0; at < bytes.length; at += PLAIN_PIECE_BYTES) yield bytes.subarray(at, at + PLAIN_PIECE_BYTES);
}

/** For a whole file, which does not say how it is compressed. */
export function piecesOf(bytes: Uint8Array, isChecked = false): Pieces {
  return isGzip(bytes) ? gunzip(bytes, isChecked) : isZlib(bytes) ? unzlib(bytes) : plain(bytes);
}
