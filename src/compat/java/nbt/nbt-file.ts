import type { OnNote } from '../../../io/files';
import { type Pieces, piecesOf } from '../../../io/compression/pieces';
import type { Compound, NbtArray } from './compound';
import { readLargeNbt } from './read-nbt';

/** An array's bytes, from start to end. */
export class ArrayStream {
  private spare = new Uint8Array(0);

  /** `position` is that of `held`, which `pieces` go on from. */
  constructor(
    private held: Uint8Array,
    private readonly pieces: Pieces | null,
    public position = 0,
    public end = held.length,
  ) {}

  /** The next `count` bytes, or as many as are left. They last until the next call. */
  peek(count: number): Uint8Array {
    const wanted = Math.min(count, this.end - this.position);
    while (this.held.length < wanted) {
      // What is held must be moved first, because the next piece overwrites the last.
      const kept = this.held.length;
      this.reserve(kept);
      const piece = this.nextPiece();
      this.reserve(kept + piece.length);
      this.spare.set(piece, kept);
      this.held = this.spare.subarray(0, kept + piece.length);
    }
    return this.held.subarray(0, wanted);
  }

  skip(count: number): void {
    let left = count;
    for (; left > this.held.length; this.held = this.nextPiece()) left -= this.held.length;
    this.held = this.held.subarray(left);
    this.position += count;
  }

  read(count: number): Uint8Array {
    const bytes = this.peek(count);
    this.skip(bytes.length);
    return bytes;
  }

  /** Moves what is held to the start of `spare`. */
  private reserve(length: number): void {
    if (this.spare.length < length) this.spare = new Uint8Array(length * 2);
    this.spare.set(this.held);
    this.held = this.spare.subarray(0, this.held.length);
  }

  private nextPiece(): Uint8Array {
    const piece = this.pieces?.next().value;
    if (!piece) throw new Error('read past the end of an array');
    return piece;
  }
}

/**
 * A schematic's NBT. Its size and palette may come after its blocks, so a large one is inflated twice: once for its
 * tags, and again to stream its arrays.
 */
export class NbtFile {
  readonly root: Compound;
  private last: ArrayStream | null = null;

  constructor(
    private readonly bytes: Uint8Array,
    onNote?: OnNote,
  ) {
    this.root = readLargeNbt(piecesOf(bytes), onNote);
  }

  /** A stream of its own, to be read alongside others. */
  open({ bytes, leftOut }: NbtArray): ArrayStream {
    if (!leftOut) return new ArrayStream(bytes, null);
    const stream = new ArrayStream(bytes, piecesOf(this.bytes, true), 0, leftOut.start + leftOut.length);
    stream.skip(leftOut.start);
    return stream;
  }

  /** Takes over the stream that it gave last, so that arrays read in the file's order cost one pass in all. */
  openNext(array: NbtArray): ArrayStream {
    const { leftOut } = array;
    if (!leftOut) return this.open(array);
    if (!this.last || this.last.position > leftOut.start) return (this.last = this.open(array));
    this.last.skip(leftOut.start - this.last.position);
    this.last.end = leftOut.start + leftOut.length;
    return this.last;
  }
}
