// A region holds 32×32 chunks in sectors of 4 KB. Its first sector gives each one's first sector, in three bytes, and
// how many it takes, in one. A chunk starts with its length and a byte for its compression.
import { InputError } from '../../../core/input-error';
import type { ByteSource, OnNote } from '../../../io/files';
import { unlz4 } from '../../../io/compression/lz4';
import { gunzip, type Pieces, plain, unzlib } from '../../../io/compression/pieces';
import { cutShort, damaged, naming, noting } from '../../../io/faults';
import { MAX_CHUNK_BYTES } from '../../../io/limits';
import type { Compound } from '../nbt/compound';
import { readNbt } from '../nbt/read-nbt';

export const SECTOR_BYTES = 4096;
const SLOT_COUNT = 1024;
/** The locations, and the times of saving. */
const HEADER_SECTORS = 2;
const CHUNK_HEADER_BYTES = 5;
/** Added to the compression of a chunk that is in an `.mcc` file of its own. */
const EXTERNAL = 128;
const DECOMPRESSORS: ((bytes: Uint8Array) => Pieces)[] = [gunzip, unzlib, plain, unlz4];

export function locationsIn(header: Uint8Array): Uint32Array {
  const view = new DataView(header.buffer, header.byteOffset, header.length);
  return new Uint32Array(SLOT_COUNT).map((_, slot) => (slot * 4 + 4 <= header.length ? view.getUint32(slot * 4) : 0));
}

/** A region has no signature, but nearly all its locations are empty or lie within its first gigabyte. */
export function looksLikeRegion(header: Uint8Array): boolean {
  const used = locationsIn(header).filter(Boolean);
  const sound = used.filter((location) => location >>> 8 >= HEADER_SECTORS && location < 1 << 26 && location & 255);
  return header.length >= 4 && sound.length >= used.length * 0.75;
}

/** `subject` names the chunk in messages. */
export async function readChunkTags(
  subject: string,
  region: ByteSource,
  location: number,
  findExternal: () => ByteSource | undefined,
  onNote?: OnNote,
): Promise<Compound> {
  const fail = (error: InputError): never => {
    throw new InputError(`${subject} ${error.message}`);
  };
  const start = (location >>> 8) * SECTOR_BYTES;
  if (start < HEADER_SECTORS * SECTOR_BYTES) fail(damaged('it is placed inside the region’s header'));
  if (start + CHUNK_HEADER_BYTES > region.size) fail(cutShort('the file ends before it starts'));
  let bytes = await region.read(start, Math.min(region.size, start + Math.max(location & 255, 1) * SECTOR_BYTES));
  const length = ((bytes[0] << 24) | (bytes[1] << 16) | (bytes[2] << 8) | bytes[3]) + 4;
  const compression = bytes[4];
  if (length < CHUNK_HEADER_BYTES || length > MAX_CHUNK_BYTES) fail(damaged('its length is not valid'));
  // Some servers let a chunk run past the 255 sectors that its location can count.
  if (length > bytes.length) bytes = await region.read(start, Math.min(region.size, start + length));
  // A chunk that the file's end cuts short may lack only its checksum, which its decompressor can tell.
  bytes = bytes.subarray(CHUNK_HEADER_BYTES, length);

  const decompress = DECOMPRESSORS[(compression & ~EXTERNAL) - 1];
  if (!decompress) fail(new InputError(`has an unknown kind of compression, ${compression & ~EXTERNAL}`));
  if (compression & EXTERNAL) {
    const external = findExternal();
    if (!external) return fail(new InputError('is kept in an .mcc file, which is missing'));
    if (external.size > MAX_CHUNK_BYTES) fail(new InputError('is too large'));
    bytes = await external.read(0, external.size);
  }
  const pieces = decompress(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  return naming(subject, () => readNbt(pieces, noting(subject, onNote)));
}
