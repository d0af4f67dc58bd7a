// Indices packed into big-endian longs from the lowest bit up. They are read as halves, since BigInt is slow.

export function bitsFor(paletteLength: number, least: number): number {
  return Math.max(least, 32 - Math.clz32(paletteLength - 1));
}

/** The `half`th 32 bits. A long's low half is stored second. */
function halfAt(longs: DataView, half: number): number {
  return longs.getInt32((half ^ 1) << 2);
}

/** For litematics and chunks before 1.16, where an index may lie across two longs. */
function spanningAt(longs: DataView, bit: number, bits: number): number {
  const shift = bit & 31;
  let value = halfAt(longs, bit >>> 5) >>> shift;
  if (shift + bits > 32) value |= halfAt(longs, (bit >>> 5) + 1) << (32 - shift);
  return value & ((1 << bits) - 1);
}

export function unpackSpanning(longs: DataView, bits: number, out: Uint16Array): void {
  for (let index = 0; index < out.length; index++) out[index] = spanningAt(longs, index * bits, bits);
}

/**
 * For indices that are mostly 0, which are passed over 32 bits at a time. It gives `out` what `table` has for each, and
 * returns the highest.
 */
export function lookUpSparse(
  longs: DataView,
  firstBit: number,
  bits: number,
  table: Uint16Array,
  out: Uint16Array,
): number {
  const endBit = firstBit + out.length * bits;
  let highest = 0;
  out.fill(table[0]);
  for (let half = firstBit >> 5, index = 0; half * 32 < endBit; half++) {
    if (halfAt(longs, half) === 0) continue;
    index = Math.max(index, ((half * 32 - firstBit) / bits) | 0);
    for (let bit = firstBit + index * bits; bit < Math.min(half * 32 + 32, endBit); bit += bits) {
      const value = spanningAt(longs, bit, bits);
      highest = Math.max(highest, value);
      out[index++] = table[value];
    }
  }
  return highest;
}

export function paddedLongCount(count: number, bits: number): number {
  return Math.ceil(count / Math.floor(64 / bits));
}

/** For four bits an index, which most sections have, and both layouts store alike. It writes four indices at once. */
export function unpackNibbles(longs: DataView, out: DataView): void {
  for (let at = 0; at < out.byteLength; at += 4) {
    // A long's lowest two bytes are stored last.
    let nibbles = longs.getUint16((at >> 1) ^ 6);
    nibbles = (nibbles | (nibbles << 8)) & 0x00ff00ff;
    out.setInt32(at, (nibbles | (nibbles << 4)) & 0x0f0f0f0f, true);
  }
}

/** For chunks since 1.16, where a long's last bits go unused. */
export function unpackPadded(longs: DataView, bits: number, out: Uint16Array): void {
  const mask = (1 << bits) - 1;
  const perLong = Math.floor(64 / bits);
  for (let index = 0, at = 0; index < out.length; at += 8) {
    let high = longs.getInt32(at);
    let low = longs.getInt32(at + 4);
    for (const end = Math.min(index + perLong, out.length); index < end; index++) {
      out[index] = low & mask;
      low = (low >>> bits) | (high << (32 - bits));
      high >>>= bits;
    }
  }
}
