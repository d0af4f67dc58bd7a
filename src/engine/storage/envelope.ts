// The 20 bytes before every world file and column record. See docs/engine/save-format.md.
import CRC32 from 'crc-32';
import { InputError } from '../../core/input-error';
import { memoize } from '../../core/memoize';
import { ByteReader, ByteWriter, utf8Of } from '../../io/bytes';

/** Raise this whenever a release stores anything that the last could not read, and keep reading every earlier one. */
export const FORMAT_VERSION = 3;

export const NEWER_VERSION = 'was saved by a newer version of Sunhewn; update to open it';

const bytesOf = memoize(utf8Of);

/** `magic` is eight characters that say what the body is. */
export function seal(magic: string, body: Uint8Array): Uint8Array<ArrayBuffer> {
  return new ByteWriter().raw(bytesOf(magic)).int32(FORMAT_VERSION).int32(CRC32.buf(body)).sized(body).finish();
}

/** Without checking anything else. */
export function versionOf(bytes: Uint8Array): number {
  return bytes.length < 12 ? FORMAT_VERSION : new ByteReader(bytes.subarray(8)).int32();
}

/** Without checking it. */
export function checksumOf(bytes: Uint8Array): number {
  return bytes.length < 16 ? 0 : new ByteReader(bytes.subarray(12)).int32();
}

export function unseal(
  magic: string,
  kind: string,
  bytes: Uint8Array,
): { body: ByteReader; checksum: number; version: number } {
  if (bytes.length === 0) throw new InputError('is empty');
  if (!bytesOf(magic).every((byte, at) => at >= bytes.length || bytes[at] === byte))
    throw new InputError(`is not a ${kind}`);
  const reader = new ByteReader(bytes);
  reader.raw(magic.length);
  const version = reader.int32() >>> 0;
  if (version > FORMAT_VERSION) throw new InputError(NEWER_VERSION);
  const checksum = reader.int32();
  const body = reader.sized();
  if (version === 0 || CRC32.buf(body) !== checksum) throw new InputError('is damaged: its checksum does not match');
  return { body: new ByteReader(body), checksum: checksum >>> 0, version };
}
