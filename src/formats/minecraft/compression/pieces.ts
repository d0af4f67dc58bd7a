// gzip (RFC 1952), zlib (RFC 1950) and plain bytes, as streams.
import CRC32 from 'crc-32';
import { cutShort, damaged } from '../faults';
import { checkLimit, MEGABYTE } from '../limits';
import { Inflater } from './inflater';

/** A piece may be overwritten once the next is asked for. */
export type Pieces = Iterator<Uint8Array, void>;

const PLAIN_PIECE_BYTES = 1 << 17;
/** Summing is slower than inflating air, so past this a stream is checked by its length alone. */
const MAX_SUMMED_BYTES = 64 * MEGABYTE;
const MAX_GZIP_MEMBERS = 20_000;
const GzipFlag = { headerSum: 2, extra: 4, name: 8, comment: 16 } as const;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function isZlib(bytes: Uint8Array): boolean {
  return bytes[0] === 0x78 && ((bytes[0] << 8) | bytes[1]) % 31 === 0;
}

function trailerAt(bytes: Uint8Array, start: number, length: number): DataView {
  if (start + length > bytes.length) throw cutShort('its checksum is missing');
  return new DataView(bytes.buffer, bytes.byteOffset + start, length);
}

function gzipHeaderLength(bytes: Uint8Array): number {
  if (bytes.length > 2 && (!isGzip(bytes) || bytes[2] !== 8)) throw damaged('its gzip header is not valid');
  const flags = bytes[3];
  let length = 10;
  if (flags & GzipFlag.extra) length += 2 + (bytes[length] | (bytes[length + 1] << 8));
  for (const text of [GzipFlag.name, GzipFlag.comment])
    if (flags & text) length = bytes.indexOf(0, length) + 1 || bytes.length;
  return length + (flags & GzipFlag.headerSum);
}

export function* gunzip(bytes: Uint8Array): Generator<Uint8Array, void> {
  // Parallel compressors write several members in a row.
  let member = bytes;
  let count = 0;
  let total = 0;
  do {
    const inflater = new Inflater(member, gzipHeaderLength(member));
    let sum = 0;
    let length = 0;
    for (let piece = inflater.next(); piece.length > 0; piece = inflater.next()) {
      length += piece.length;
      if ((total += piece.length) <= MAX_SUMMED_BYTES) sum = CRC32.buf(piece, sum);
      yield piece;
    }
    const trailer = trailerAt(member, inflater.end, 8);
    if (trailer.getUint32(4, true) !== length || (total <= MAX_SUMMED_BYTES && trailer.getInt32(0, true) !== sum))
      throw damaged('its checksum does not match');
    member = member.subarray(inflater.end + 8);
    checkLimit(++count, MAX_GZIP_MEMBERS, 'gzip members');
  } while (isGzip(member));
}

function adler32(bytes: Uint8Array, sum: number): number {
  let low = sum & 0xffff;
  let high = sum >>> 16;
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    // So few that the sums stay small integers.
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) high += low += bytes[at];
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
  if (trailerAt(bytes, inflater.end, 4).getInt32(0) !== sum) throw damaged('its checksum does not match');
}

export function* plain(bytes: Uint8Array): Generator<Uint8Array, void> {
  for (let at = 0; at < bytes.length; at += PLAIN_PIECE_BYTES) yield bytes.subarray(at, at + PLAIN_PIECE_BYTES);
}

/** For a whole file, which does not say how it is compressed. */
export function piecesOf(bytes: Uint8Array): Pieces {
  return isGzip(bytes) ? gunzip(bytes) : isZlib(bytes) ? unzlib(bytes) : plain(bytes);
}
