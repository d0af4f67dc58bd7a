// NBT is big-endian. A compound is `type, name, value` repeated, then `end`; a list is `type, count, values`.

export const Tag = {
  end: 0,
  byte: 1,
  short: 2,
  int: 3,
  long: 4,
  float: 5,
  double: 6,
  byteArray: 7,
  string: 8,
  list: 9,
  compound: 10,
  intArray: 11,
  longArray: 12,
} as const;

/** By type; 0 for those that are not numbers. */
export const NUMBER_BYTES = Uint8Array.of(0, 1, 2, 4, 8, 4, 8, 0, 0, 0, 0, 0, 0);
/** By type; 0 for those that are not arrays. */
export const ELEMENT_BYTES = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 4, 8);

/** Reads Java's modified UTF-8, and also the standard kind that other tools write. */
export function decodeText(bytes: Uint8Array, start: number, end: number): string {
  const units: number[] = [];
  for (let at = start; at < end;) {
    const first = bytes[at++];
    if (first < 0x80) {
      units.push(first);
      continue;
    }
    const following = Math.clz32(~first << 24) - 1;
    let point = first & (0x3f >> following);
    let read = 0;
    for (; read < following && at < end && bytes[at] >> 6 === 2; read++) point = (point << 6) | (bytes[at++] & 0x3f);
    if (read === 0 || read > 3 || read < following || point > 0x10ffff) units.push(0xfffd);
    else if (point > 0xffff) units.push(0xd7c0 + (point >> 10), 0xdc00 | (point & 0x3ff));
    else units.push(point);
  }
  return String.fromCharCode.apply(null, units);
}

/** Modified UTF-8 writes each UTF-16 unit by itself, and zero as two bytes. */
export function encodeText(text: string): Uint8Array {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit > 0 && unit < 0x80) bytes.push(unit);
    else if (unit < 0x800) bytes.push(0xc0 | (unit >> 6), 0x80 | (unit & 0x3f));
    else bytes.push(0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f));
  }
  return new Uint8Array(bytes);
}
