// DEFLATE (RFC 1951), pulled a piece at a time in constant memory. Block arrays are mostly long runs, which libraries
// copy a byte at a time; docs/playing/minecraft-formats.md has the figures.
import { InputError } from '../../core/input-error';
import { viewOf } from '../bytes';
import { cutShort, damaged } from '../faults';
import { HuffmanCode } from './huffman';

const HISTORY_BYTES = 1 << 15;
const PIECE_END = 1 << 17;
const MAX_MATCH = 258;
/** Under this, a loop beats a call. */
const LONG_MATCH = 64;
const END_OF_BLOCK = 256;
/** A block costs microseconds and may hold nothing, so each piece may take only so many. Real ones take a few. */
const MAX_BLOCKS_PER_PIECE = 32_768;

function basesOf(extraBits: Uint8Array, first: number): Uint16Array {
  let next = first;
  return Uint16Array.from(extraBits, (bits) => (next += 1 << bits) - (1 << bits));
}

const LENGTH_BITS = Uint8Array.from({ length: 29 }, (_, code) => (code < 8 || code === 28 ? 0 : (code >> 2) - 1));
const LENGTH_BASES = basesOf(LENGTH_BITS, 3).fill(MAX_MATCH, 28);
const DISTANCE_BITS = Uint8Array.from({ length: 30 }, (_, code) => (code < 4 ? 0 : (code >> 1) - 1));
const DISTANCE_BASES = basesOf(DISTANCE_BITS, 1);
const LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const FIXED_LITERALS = new Uint8Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280);
const FIXED_DISTANCES = new Uint8Array(30).fill(5);

const WORD_BYTES = 4;

/** The buffer of the last stream that ended. A world has thousands of small streams, and a new buffer is slow to touch. */
let spareOutput: Uint8Array | undefined;

/** At least the next 25 bits. Those past the end are zeros. */
function peek(input: DataView, length: number, bit: number): number {
  const at = bit >>> 3;
  if (at + WORD_BYTES <= length) return input.getInt32(at, true) >> (bit & 7);
  let word = 0;
  for (let last = length - 1; last >= at; last--) word = (word << 8) | input.getUint8(last);
  return word >> (bit & 7);
}

/** Repeats what lies `distance` back. Each copy doubles what the next can take. */
function copyLongMatch(output: Uint8Array, at: number, distance: number, length: number): void {
  if (distance === 1) output.fill(output[at - 1], at, at + length);
  else
    for (let done = 0; done < length; done += distance + done)
      output.copyWithin(at + done, at - distance, at - distance + Math.min(distance + done, length - done));
}

export class Inflater {
  private readonly output = spareOutput ?? new Uint8Array(PIECE_END + MAX_MATCH + WORD_BYTES);
  private readonly inputWords: DataView;
  private readonly literals = new HuffmanCode();
  private readonly distances = new HuffmanCode();
  private written = 0;
  private bit: number;
  private block: 'none' | 'stored' | 'coded' = 'none';
  private storedLeft = 0;
  private isLastBlock = false;
  private failure: InputError | null = null;

  constructor(
    private readonly input: Uint8Array,
    start: number,
  ) {
    spareOutput = undefined;
    this.inputWords = viewOf(input);
    this.bit = start * 8;
  }

  /** The first byte that has not been read. */
  get end(): number {
    return (this.bit + 7) >>> 3;
  }

  /**
   * The next piece, which the one after overwrites. An empty one is the end, and releases it.
   * All that precedes a fault is given first.
   */
  next(): Uint8Array {
    if (this.written >= PIECE_END) {
      this.output.copyWithin(0, this.written - HISTORY_BYTES, this.written);
      this.written = HISTORY_BYTES;
    }
    const start = this.written;
    try {
      if (!this.failure) this.fillPiece();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.failure = error;
    }
    if (this.failure && this.written === start) throw this.failure;
    if (this.written === start) this.release();
    return this.output.subarray(start, this.written);
  }

  /** Lets the next stream have its buffer. Nothing may be asked for after this. */
  release(): void {
    spareOutput = this.output;
  }

  private fillPiece(): void {
    for (let steps = 0; this.written < PIECE_END; steps++) {
      if (this.block === 'coded') this.decode();
      else if (this.block === 'stored') this.copyStored();
      else if (this.isLastBlock) break;
      else this.startBlock();
      if (this.end > this.input.length || steps > 2 * MAX_BLOCKS_PER_PIECE) throw this.fault();
    }
  }

  private fault(): InputError {
    return this.end + 2 >= this.input.length
      ? cutShort('its compressed data ends early')
      : damaged('its compressed data is not valid');
  }

  private peek(): number {
    return peek(this.inputWords, this.input.length, this.bit);
  }

  private take(count: number): number {
    const bits = this.peek() & ((1 << count) - 1);
    this.bit += count;
    if (this.end > this.input.length) throw this.fault();
    return bits;
  }

  private startBlock(): void {
    this.isLastBlock = this.take(1) === 1;
    const kind = this.take(2);
    this.block = kind === 0 ? 'stored' : 'coded';
    if (kind === 0) {
      this.bit = this.end * 8;
      this.storedLeft = this.take(16);
      if ((this.take(16) ^ 0xffff) !== this.storedLeft) throw this.fault();
    } else if (kind === 1) {
      this.literals.use(FIXED_LITERALS);
      this.distances.use(FIXED_DISTANCES);
    } else if (kind === 2) this.readCodes();
    else throw this.fault();
  }

  private readCodes(): void {
    const literalCount = this.take(5) + 257;
    const lengths = new Uint8Array(literalCount + this.take(5) + 1);
    const lengthLengths = new Uint8Array(LENGTH_CODE_ORDER.length);
    for (const symbol of LENGTH_CODE_ORDER.slice(0, this.take(4) + 4)) lengthLengths[symbol] = this.take(3);
    this.literals.use(lengthLengths);
    for (let at = 0; at < lengths.length;) {
      const code = this.literals.decode(this.peek());
      if (code === 0) throw this.fault();
      this.take(code & 15);
      const symbol = code >> 4;
      if (symbol < 16) lengths[at++] = symbol;
      else if (symbol === 16) lengths.fill(lengths[at - 1], at, (at += 3 + this.take(2)));
      else at += symbol === 17 ? 3 + this.take(3) : 11 + this.take(7);
    }
    this.literals.use(lengths.subarray(0, literalCount));
    this.distances.use(lengths.subarray(literalCount));
  }

  private copyStored(): void {
    const count = Math.min(this.storedLeft, PIECE_END - this.written, this.input.length - this.end);
    if (count === 0 && this.storedLeft > 0) throw this.fault();
    this.output.set(this.input.subarray(this.end, this.end + count), this.written);
    this.written += count;
    this.bit += count * 8;
    if ((this.storedLeft -= count) === 0) this.block = 'none';
  }

  /** Goes on to the end of the block or of the piece. */
  private decode(): void {
    const { inputWords, output, literals, distances } = this;
    const outputWords = viewOf(output);
    const inputLength = this.input.length;
    let { bit, written } = this;
    // Bits past this read as zeros, which must not be taken for data.
    const lastBit = inputLength * 8;
    let isValid = true;
    let hasEnded = false;
    while (written < PIECE_END) {
      let bits = peek(inputWords, inputLength, bit);
      const code = literals.decode(bits);
      const symbol = code >> 4;
      bit += code & 15;
      if (symbol < END_OF_BLOCK && code !== 0 && bit <= lastBit) {
        output[written++] = symbol;
        continue;
      }
      hasEnded = symbol === END_OF_BLOCK;
      const lengthSymbol = symbol - END_OF_BLOCK - 1;
      isValid = lengthSymbol >= 0 && lengthSymbol < LENGTH_BITS.length;
      if (!isValid) break;
      const lengthBits = LENGTH_BITS[lengthSymbol];
      const length = LENGTH_BASES[lengthSymbol] + ((bits >> (code & 15)) & ((1 << lengthBits) - 1));
      bit += lengthBits;
      const distanceCode = distances.decode(peek(inputWords, inputLength, bit));
      const distanceSymbol = distanceCode >> 4;
      bit += distanceCode & 15;
      bits = peek(inputWords, inputLength, bit);
      const distanceBits = DISTANCE_BITS[distanceSymbol];
      const distance = DISTANCE_BASES[distanceSymbol] + (bits & ((1 << distanceBits) - 1));
      bit += distanceBits;
      isValid = distanceCode !== 0 && distance <= written && bit <= lastBit;
      if (!isValid) break;
      const end = written + length;
      if (length >= LONG_MATCH) copyLongMatch(output, written, distance, length);
      else if (distance < WORD_BYTES) for (let at = written; at < end; at++) output[at] = output[at - distance];
      // What it writes past the end is overwritten by what follows.
      else
        for (let at = written; at < end; at += WORD_BYTES)
          outputWords.setInt32(at, outputWords.getInt32(at - distance, true), true);
      written = end;
    }
    this.bit = bit;
    this.written = written;
    if (hasEnded) this.block = 'none';
    else if (!isValid) throw this.fault();
  }
}

/** It stops at `size`, so a bomb costs no more than it declares. */
export function inflateExactly(stored: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const inflater = new Inflater(stored, 0);
  for (let filled = 0; filled < size;) {
    const piece = inflater.next().subarray(0, size - filled);
    if (piece.length === 0) throw damaged('it is smaller than it says');
    bytes.set(piece, filled);
    filled += piece.length;
  }
  inflater.release();
  return bytes;
}
