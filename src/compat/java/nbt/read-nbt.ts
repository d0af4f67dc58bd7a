// Checks NBT as it is inflated, so that a lying length or a bomb is refused before it costs anything.
import { InputError } from '../../../core/input-error';
import type { OnNote } from '../../../io/files';
import { unreadFormat } from '../../../io/unread-formats';
import type { Pieces } from '../../../io/compression/pieces';
import { cutShort, damaged, WrongChecksum } from '../../../io/faults';
import {
  checkLimit,
  MAX_CHUNK_BYTES,
  MAX_COMPOUND_TAGS,
  MAX_INFLATED_BYTES,
  MAX_NESTING,
  MAX_TAG_BYTES,
  MEGABYTE,
} from '../../../io/limits';
import { Compound, type NbtDocument, type Span } from './compound';
import { ELEMENT_BYTES, NUMBER_BYTES, Tag } from './tags';

/** Once a schematic outgrows this, its large arrays are passed over, to be streamed later. */
const HELD_WHOLE_BYTES = 32 * MEGABYTE;
const LARGE_ARRAY_BYTES = 1 << 16;
/** Real tags average more, so this limits their number only in a bomb. */
const MIN_BYTES_PER_TAG = 8;

function tooLarge(limit: number): InputError {
  return new InputError(`is too large, or damaged: it would inflate to over ${limit / MEGABYTE} MB`);
}

class Loader implements NbtDocument {
  bytes = new Uint8Array(0);
  view = new DataView(this.bytes.buffer);
  readonly leftOut = new Map<number, Span>();
  private filled = 0;
  private at = 0;
  private leftOutBytes = 0;
  private tagCount = 0;

  constructor(
    private readonly pieces: Pieces,
    private readonly maxBytes: number,
  ) {}

  readRoot(mayLeaveOut: boolean, onNote?: OnNote): Compound {
    if (this.byte() !== Tag.compound)
      throw new InputError(unreadFormat(this.bytes) ?? 'is not NBT, which Minecraft’s files are made of');
    this.passText();
    const start = this.at;
    this.passValue(Tag.compound, 0, mayLeaveOut);
    if (!this.endsWell())
      onNote?.('was read whole, but its compressed stream ends badly, so it could not be fully checked for damage');
    return new Compound(this, start);
  }

  /** Reads on to the stream's end, where it checks its sum. Some tools pad it first, and some never finish it. */
  private endsWell(): boolean {
    let piece: Uint8Array | undefined = this.bytes.subarray(this.at, this.filled);
    let isPadding = true;
    for (let spare = 0; piece;) {
      checkLimit((spare += piece.length), MAX_CHUNK_BYTES, 'bytes after its NBT');
      isPadding &&= !piece.some(Boolean);
      try {
        piece = this.pieces.next().value ?? undefined;
      } catch (error) {
        // Damage can make NBT seem to end early, and then the rest of it follows.
        if (!isPadding || !(error instanceof InputError) || error instanceof WrongChecksum) throw error;
        return false;
      }
    }
    return true;
  }

  private nextPiece(): Uint8Array {
    const { done, value } = this.pieces.next();
    if (done) throw cutShort('its NBT ends early');
    return value;
  }

  private append(piece: Uint8Array): void {
    const needed = this.filled + piece.length;
    if (needed > this.bytes.length) {
      const bytes = new Uint8Array(Math.max(needed, Math.min(this.bytes.length * 4, this.maxBytes + MEGABYTE)));
      bytes.set(this.bytes.subarray(0, this.filled));
      this.bytes = bytes;
      this.view = new DataView(bytes.buffer);
    }
    this.bytes.set(piece, this.filled);
    this.filled = needed;
  }

  /** Gives where they start. It may replace `bytes` and `view`. */
  private pass(count: number): number {
    this.at += count;
    while (this.at > this.filled) {
      if (this.at > this.maxBytes) throw tooLarge(this.maxBytes);
      this.append(this.nextPiece());
    }
    return this.at - count;
  }

  private byte(): number {
    const start = this.pass(1);
    return this.bytes[start];
  }

  private count(): number {
    const start = this.pass(4);
    const count = this.view.getInt32(start);
    if (count < 0) throw damaged('a list in it has a negative length');
    return count;
  }

  private passText(): void {
    const start = this.pass(2);
    this.pass(this.view.getUint16(start));
  }

  private countTags(count: number): void {
    checkLimit((this.tagCount += count), this.maxBytes / MIN_BYTES_PER_TAG, 'tags');
  }

  private passValue(type: number, depth: number, mayLeaveOut: boolean): void {
    if (depth > MAX_NESTING) throw new InputError(`is nested too deeply: over ${MAX_NESTING} levels`);
    if (type === Tag.string) this.passText();
    else if (type === Tag.compound) this.passCompound(depth, mayLeaveOut);
    else if (type === Tag.list) this.passList(depth);
    else if (type === Tag.end || type > Tag.longArray) throw damaged(`it has a tag of unknown type ${type}`);
    else if (NUMBER_BYTES[type]) this.pass(NUMBER_BYTES[type]);
    else {
      const length = this.count() * ELEMENT_BYTES[type];
      if (mayLeaveOut && length >= LARGE_ARRAY_BYTES && this.at + length > HELD_WHOLE_BYTES) this.leaveOut(length);
      else this.pass(length);
    }
  }

  private passCompound(depth: number, mayLeaveOut: boolean): void {
    let count = 0;
    for (let type = this.byte(); type !== Tag.end; type = this.byte()) {
      checkLimit(++count, MAX_COMPOUND_TAGS, 'tags in one compound');
      this.passText();
      this.passValue(type, depth + 1, mayLeaveOut);
    }
    this.countTags(count);
  }

  private passList(depth: number): void {
    const type = this.byte();
    const count = this.count();
    if (type <= Tag.double && type !== Tag.end) {
      this.pass(count * NUMBER_BYTES[type]);
      return;
    }
    this.countTags(count);
    // Block entities are in lists, and must be kept whole.
    for (let index = 0; index < count; index++) this.passValue(type, depth + 1, false);
  }

  private leaveOut(length: number): void {
    const start = this.at + this.leftOutBytes;
    if (start + length > MAX_INFLATED_BYTES) throw tooLarge(MAX_INFLATED_BYTES);
    this.leftOut.set(this.at - 4, { start, length });
    this.leftOutBytes += length;
    this.view.setInt32(this.at - 4, 0);
    let piece: Uint8Array = this.bytes.subarray(this.at, this.filled);
    let left = length;
    for (; left > piece.length; piece = this.nextPiece()) left -= piece.length;
    this.filled = this.at;
    this.append(piece.subarray(left));
  }
}

/** `onNote` hears the rest of a sentence that starts with the file's name. */
export function readNbt(pieces: Pieces, onNote?: OnNote): Compound {
  return new Loader(pieces, MAX_CHUNK_BYTES).readRoot(false, onNote);
}

/** Its arrays must be read through an `ArrayStream`. */
export function readLargeNbt(pieces: Pieces, onNote?: OnNote): Compound {
  return new Loader(pieces, MAX_TAG_BYTES).readRoot(true, onNote);
}

/** Reads a block entity's `nbt`. */
export function readCompoundBody(body: Uint8Array): Compound {
  return readNbt([Uint8Array.of(Tag.compound, 0, 0), body].values());
}
