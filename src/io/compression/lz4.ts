// LZ4 blocks in lz4-java's framing, which is not the standard frame format:
//   "LZ4Block" | method and level: 1 | stored length: 4 | inflated length: 4 | checksum: 4 | data
// Numbers are little-endian, and an empty block ends the stream.
import { cutShort, damaged, WrongChecksum } from '../faults';
import { xxHash32 } from './xxhash';

const MAGIC = 'LZ4Block';
const HEADER_BYTES = 21;
const Method = { raw: 0x10, lz4: 0x20 } as const;
const MIN_MATCH = 4;
const INVALID = 'its LZ4 data is not valid';

/** lz4-java has a seed of its own, and keeps 28 bits. */
export function lz4Checksum(block: Uint8Array): number {
  return xxHash32(block, 0x9747b28c) & 0xfffffff;
}

function decodeBlock(input: Uint8Array, length: number): Uint8Array {
  const output = new Uint8Array(length);
  let at = 0;
  let written = 0;
  const readLength = (nibble: number): number => {
    let total = nibble;
    for (let more = nibble === 15; more && at < input.length; more = input[at++] === 255) total += input[at];
    return total;
  };
  while (at < input.length) {
    const token = input[at++];
    const literalsEnd = written + readLength(token >> 4);
    if (literalsEnd > length || at + literalsEnd - written > input.length) throw damaged(INVALID);
    while (written < literalsEnd) output[written++] = input[at++];
    if (at === input.length) break;
    const distance = input[at++] | (input[at++] << 8);
    const matchEnd = written + readLength(token & 15) + MIN_MATCH;
    if (distance === 0 || distance > written || matchEnd > length) throw damaged(INVALID);
    for (; written < matchEnd; written++) output[written] = output[written - distance];
  }
  if (written < length) throw damaged(INVALID);
  return output;
}

export function* unlz4(bytes: Uint8Array): Generator<Uint8Array, void> {
  for (let at = 0; ;) {
    if (at + HEADER_BYTES > bytes.length) throw cutShort('its LZ4 data ends early');
    if (String.fromCharCode(...bytes.subarray(at, at + MAGIC.length)) !== MAGIC) throw damaged(INVALID);
    const header = new DataView(bytes.buffer, bytes.byteOffset + at + MAGIC.length);
    const method = header.getUint8(0) & 0xf0;
    const maxLength = 1024 << (header.getUint8(0) & 15);
    const length = header.getUint32(5, true);
    if (length === 0) return;
    const data = bytes.subarray((at += HEADER_BYTES), (at += header.getUint32(1, true)));
    if (at > bytes.length) throw cutShort('its LZ4 data ends early');
    const isCoded = method === Method.lz4 && length <= Math.max(maxLength, 1 << 20);
    if (!isCoded && method !== Method.raw) throw damaged(INVALID);
    const block = isCoded ? decodeBlock(data, length) : data;
    if (lz4Checksum(block) !== header.getUint32(9, true)) throw new WrongChecksum();
    yield block;
  }
}
