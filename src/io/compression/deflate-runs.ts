// Raw deflate (RFC 1951) that looks only for runs of one byte, and writes them in the fixed Huffman codes. A general
// compressor takes longer to set up its tables than this takes over a few sparse sections.

const MIN_MATCH = 3;
const MAX_MATCH = 258;
const END_OF_BLOCK = 256;
/** The last block, in the fixed codes. */
const BLOCK_HEADER = 0b011;
/** The code for "one byte back" is this many zeros. */
const DISTANCE_BITS = 5;

/** By symbol: its code, reversed as it is written, and how many bits that has. */
const CODES = new Uint16Array(288);
const CODE_BITS = CODES.map((_, symbol) => (symbol < 144 ? 8 : symbol < 256 ? 9 : symbol < 280 ? 7 : 8));
for (let bits = 7, code = 0; bits <= 9; bits++, code <<= 1) {
  CODE_BITS.forEach((length, symbol) => {
    if (length !== bits) return;
    for (let bit = 0; bit < bits; bit++) CODES[symbol] |= ((code >> bit) & 1) << (bits - 1 - bit);
    code++;
  });
}

let output = new Uint8Array(0);
let bitCount = 0;

/** At most 16 bits. */
function writeBits(value: number, count: number): void {
  const at = bitCount >>> 3;
  const bits = (output[at] & ((1 << (bitCount & 7)) - 1)) | (value << (bitCount & 7));
  output[at] = bits;
  output[at + 1] = bits >> 8;
  output[at + 2] = bits >> 16;
  bitCount += count;
}

function writeSymbol(symbol: number): void {
  writeBits(CODES[symbol], CODE_BITS[symbol]);
}

/** Repeats the last byte. */
function writeMatch(length: number): void {
  const excess = length - MIN_MATCH;
  const extraBits = length === MAX_MATCH ? 0 : Math.max(29 - Math.clz32(excess), 0);
  writeSymbol(length === MAX_MATCH ? 285 : 257 + 4 * extraBits + (excess >> extraBits));
  writeBits(excess & ((1 << extraBits) - 1), extraBits + DISTANCE_BITS);
}

/** Null if the result would be longer than `maxBytes`. It lasts until the next call. */
export function deflateRuns(bytes: Uint8Array, maxBytes: number): Uint8Array | null {
  // Past the limit, there is room for one more run and the end.
  if (output.length < maxBytes + 8) output = new Uint8Array(maxBytes + 8);
  bitCount = 0;
  writeBits(BLOCK_HEADER, 3);
  for (let at = 0; at < bytes.length && bitCount <= maxBytes * 8;) {
    const limit = Math.min(at + MAX_MATCH, bytes.length);
    let end = at;
    if (at > 0) for (const last = bytes[at - 1]; end < limit && bytes[end] === last;) end++;
    if (end - at < MIN_MATCH) writeSymbol(bytes[at++]);
    else {
      writeMatch(end - at);
      at = end;
    }
  }
  writeSymbol(END_OF_BLOCK);
  return bitCount > maxBytes * 8 ? null : output.subarray(0, (bitCount + 7) >> 3);
}
