// Views of NBT that `readNbt` has checked. No tree is built: a value is decoded when it is asked for.
import type { Vec3 } from '../../../core/coordinates';
import type { ItemMemo } from './item-memo';
import { decodeText, ELEMENT_BYTES, NUMBER_BYTES, Tag } from './tags';

/** Where some bytes lie in a whole inflated file. */
export interface Span {
  start: number;
  length: number;
}

export interface NbtDocument {
  bytes: Uint8Array;
  view: DataView;
  /** The arrays that were too large to hold, by where their values start. In `bytes` they are empty. */
  leftOut: Map<number, Span>;
}

/** A byte, int or long array, as it is stored. */
export class NbtArray {
  constructor(
    readonly type: number,
    readonly bytes: Uint8Array,
    readonly leftOut?: Span,
  ) {}

  get byteLength(): number {
    return (this.leftOut ?? this.bytes).length;
  }

  get view(): DataView {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
  }
}

export type Value = number | string | NbtArray | List | Compound;

function endOf(view: DataView, type: number, start: number): number {
  if (type === Tag.string) return start + 2 + view.getUint16(start);
  if (NUMBER_BYTES[type]) return start + NUMBER_BYTES[type];
  if (ELEMENT_BYTES[type]) return start + 4 + view.getInt32(start) * ELEMENT_BYTES[type];
  let at = start;
  if (type === Tag.compound) {
    for (let inner = view.getUint8(at); inner !== Tag.end; inner = view.getUint8(at))
      at = endOf(view, inner, at + 3 + view.getUint16(at + 1));
    return at + 1;
  }
  const inner = view.getUint8(start);
  const count = view.getInt32(start + 1);
  at += 5;
  if (NUMBER_BYTES[inner]) return at + count * NUMBER_BYTES[inner];
  for (let index = 0; index < count; index++) at = endOf(view, inner, at);
  return at;
}

function valueAt(document: NbtDocument, type: number, at: number): Value {
  const { bytes, view } = document;
  switch (type) {
    case Tag.byte:
      return view.getInt8(at);
    case Tag.short:
      return view.getInt16(at);
    case Tag.int:
      return view.getInt32(at);
    case Tag.long:
      return view.getInt32(at) * 2 ** 32 + view.getUint32(at + 4);
    case Tag.float:
      return view.getFloat32(at);
    case Tag.double:
      return view.getFloat64(at);
    case Tag.string:
      return decodeText(bytes, at + 2, endOf(view, type, at));
    case Tag.list:
      return new List(document, at);
    case Tag.compound:
      return new Compound(document, at);
    default:
      return new NbtArray(type, bytes.subarray(at + 4, endOf(view, type, at)), document.leftOut.get(at));
  }
}

export class List {
  readonly length: number;

  constructor(
    private readonly document: NbtDocument,
    private readonly start: number,
  ) {
    this.length = document.view.getInt32(start + 1);
  }

  *[Symbol.iterator](): Generator<Value, void> {
    const { document } = this;
    const type = document.bytes[this.start];
    for (let index = 0, at = this.start + 5; index < this.length; index++) {
      const value = valueAt(document, type, at);
      at = value instanceof Compound ? value.end : endOf(document.view, type, at);
      yield value;
    }
  }

  /** Converts each item, but for a compound that `memo` has seen before. */
  map<Result>(convert: (item: Value) => Result, memo: ItemMemo<Result>): Result[] {
    const { document } = this;
    if (document.bytes[this.start] !== Tag.compound) return Array.from(this, convert);
    const results: Result[] = [];
    let at = this.start + 5;
    const make = (): Result => convert(new Compound(document, at));
    while (results.length < this.length) {
      const end = endOf(document.view, Tag.compound, at);
      results.push(memo.get(document.view, at, end, make));
      at = end;
    }
    return results;
  }

  take(count: number): Value[] {
    const values: Value[] = [];
    for (const value of this) if (values.push(value) === count) break;
    return values;
  }
}

/** Each getter gives undefined for a tag that is missing or of another kind. Names that are asked for are ASCII. */
export class Compound {
  readonly end: number;
  /** Where each tag starts, with its type. */
  private readonly starts: number[] = [];

  constructor(
    private readonly document: NbtDocument,
    start: number,
  ) {
    const { bytes, view } = document;
    let at = start;
    for (; bytes[at] !== Tag.end; at = endOf(view, bytes[at], this.valueStart(at))) this.starts.push(at);
    this.end = at + 1;
  }

  get size(): number {
    return this.starts.length;
  }

  has(name: string): boolean {
    return this.find(name) >= 0;
  }

  get(name: string): Value | undefined {
    const start = this.find(name);
    return start < 0 ? undefined : this.valueOfTag(start);
  }

  number(name: string): number | undefined {
    const value = this.get(name);
    return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
  }

  integer(name: string): number | undefined {
    const value = this.number(name);
    return Number.isSafeInteger(value) ? value : undefined;
  }

  string(name: string): string | undefined {
    const value = this.get(name);
    return typeof value === 'string' ? value : undefined;
  }

  compound(name: string): Compound | undefined {
    const value = this.get(name);
    return value instanceof Compound ? value : undefined;
  }

  list(name: string): List | undefined {
    const value = this.get(name);
    return value instanceof List ? value : undefined;
  }

  array(name: string): NbtArray | undefined {
    const value = this.get(name);
    return value instanceof NbtArray ? value : undefined;
  }

  /** Those in a list. */
  *compounds(name: string): Generator<Compound, void> {
    for (const value of this.list(name) ?? []) if (value instanceof Compound) yield value;
  }

  /** An int array or a list of numbers, if it has just so many. */
  numbers(name: string, count: number): number[] | undefined {
    const value = this.get(name);
    if (value instanceof NbtArray && value.type === Tag.intArray && value.bytes.length === count * 4) {
      const { view } = value;
      return Array.from({ length: count }, (_, index) => view.getInt32(index * 4));
    }
    const items = value instanceof List && value.length === count ? [...value] : undefined;
    return items?.every(Number.isFinite) ? (items as number[]) : undefined;
  }

  /** Three integers, as `numbers` or as a compound of `x`, `y` and `z`. */
  cell(name: string): Vec3 | undefined {
    const cell = this.numbers(name, 3) ?? this.compound(name)?.ownCell();
    return cell?.every(Number.isSafeInteger) ? (cell as Vec3) : undefined;
  }

  ownCell(): Vec3 | undefined {
    const cell = [this.integer('x'), this.integer('y'), this.integer('z')];
    return cell.includes(undefined) ? undefined : (cell as Vec3);
  }

  /** A value as it is stored, in the document's own buffer. */
  rawValue(name: string): Uint8Array | undefined {
    const start = this.find(name);
    const { bytes, view } = this.document;
    if (start < 0) return undefined;
    return bytes.subarray(this.valueStart(start), endOf(view, bytes[start], this.valueStart(start)));
  }

  *entries(): Generator<[string, Value], void> {
    for (const start of this.starts)
      yield [decodeText(this.document.bytes, start + 3, this.valueStart(start)), this.valueOfTag(start)];
  }

  /** A copy of its tags as they are stored, with the end tag. */
  bodyWithout(names: readonly string[]): Uint8Array {
    const { starts, document } = this;
    const endOfTag = (index: number): number => (index + 1 < starts.length ? starts[index + 1] : this.end - 1);
    const kept = [...starts.keys()].filter((index) => !names.some((name) => this.isNamed(starts[index], name)));
    const body = new Uint8Array(kept.reduce((length, index) => length + endOfTag(index) - starts[index], 1));
    let to = 0;
    // Most are a few bytes, which a loop copies in less time than a view takes to make.
    for (const index of kept)
      for (let at = starts[index], end = endOfTag(index); at < end; at++) body[to++] = document.bytes[at];
    return body;
  }

  private valueStart(start: number): number {
    return start + 3 + this.document.view.getUint16(start + 1);
  }

  private valueOfTag(start: number): Value {
    return valueAt(this.document, this.document.bytes[start], this.valueStart(start));
  }

  private isNamed(start: number, name: string): boolean {
    const { bytes, view } = this.document;
    if (view.getUint16(start + 1) !== name.length) return false;
    for (let at = 0; at < name.length; at++) if (bytes[start + 3 + at] !== name.charCodeAt(at)) return false;
    return true;
  }

  private find(name: string): number {
    // As in Minecraft, the last of two with one name wins.
    for (let index = this.starts.length - 1; index >= 0; index--)
      if (this.isNamed(this.starts[index], name)) return this.starts[index];
    return -1;
  }
}
