/** Most rows of a large schematic are all air, and comparing one with an earlier is much quicker than decoding it. */
export class AirRows {
  private known = new Uint8Array(0);
  private knownView = new DataView(this.known.buffer);

  remember(row: Uint8Array): void {
    this.known = row.slice();
    this.knownView = new DataView(this.known.buffer);
  }

  /** How many bytes of these are the row that was remembered, or 0 if they do not start with it. */
  lengthIn(bytes: Uint8Array): number {
    const { known, knownView } = this;
    const { length } = known;
    if (bytes.length < length) return 0;
    const view = new DataView(bytes.buffer, bytes.byteOffset, length);
    let at = 0;
    for (; at + 4 <= length; at += 4) if (view.getInt32(at, true) !== knownView.getInt32(at, true)) return 0;
    for (; at < length; at++) if (bytes[at] !== known[at]) return 0;
    return length;
  }
}

export function isAllZero(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) if (view.getInt32(at, true) !== 0) return false;
  for (; at < bytes.length; at++) if (bytes[at] !== 0) return false;
  return true;
}
