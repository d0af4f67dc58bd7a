import { damaged } from '../faults';

const MAX_CODE_BITS = 15;
const TABLE_BITS = 10;

/** One of DEFLATE's canonical codes, from the length of each symbol's code. */
export class HuffmanCode {
  /** What `decode` gives for each run of ten bits, or 0 where the code is longer. */
  private readonly table = new Uint16Array(1 << TABLE_BITS);
  private readonly countOfLength = new Uint16Array(MAX_CODE_BITS + 1);
  private readonly symbolsInOrder = new Uint16Array(288);

  use(lengths: Uint8Array): void {
    const { table, countOfLength, symbolsInOrder } = this;
    table.fill(0);
    countOfLength.fill(0);
    for (let symbol = 0; symbol < lengths.length; symbol++) countOfLength[lengths[symbol]]++;
    const nextCode = [0, 0];
    const nextPlace = [0, 0];
    for (let length = 1; length <= MAX_CODE_BITS; length++) {
      if (nextCode[length] + countOfLength[length] > 1 << length) throw damaged('its compressed data is not valid');
      nextCode.push((nextCode[length] + countOfLength[length]) << 1);
      nextPlace.push(nextPlace[length] + countOfLength[length]);
    }
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      const length = lengths[symbol];
      if (length === 0) continue;
      symbolsInOrder[nextPlace[length]++] = symbol;
      const code = nextCode[length]++;
      if (length > TABLE_BITS) continue;
      // Codes are stored from their highest bit, and everything else from its lowest.
      let reversed = 0;
      for (let bit = 0; bit < length; bit++) reversed = (reversed << 1) | ((code >> bit) & 1);
      for (let run = reversed; run < table.length; run += 1 << length) table[run] = (symbol << 4) | length;
    }
  }

  /** The symbol that `bits` start with, times 16, plus the length of its code. It is 0 if there is none. */
  decode(bits: number): number {
    return this.table[bits & ((1 << TABLE_BITS) - 1)] || this.decodeLong(bits);
  }

  private decodeLong(bits: number): number {
    for (let length = 1, rank = 0, place = 0; length <= MAX_CODE_BITS; length++) {
      rank = (rank << 1) | ((bits >> (length - 1)) & 1);
      const count = this.countOfLength[length];
      if (rank < count) return (this.symbolsInOrder[place + rank] << 4) | length;
      rank -= count;
      place += count;
    }
    return 0;
  }
}
