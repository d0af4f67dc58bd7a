// NBT as a tree that can be changed and written again, for tags as small as one entity's. Each number keeps its type.
import { InputError } from '../../../core/input-error';
import { decodeText, ELEMENT_BYTES, encodeText, NUMBER_BYTES, Tag } from './tags';

/** A number or an array of them, with its bytes as they are stored, so that a long loses none of its bits. */
export class Numeric {
  constructor(
    readonly type: number,
    readonly bytes: Uint8Array,
  ) {}

  /** One for a number, and any count for an array. */
  get values(): number[] {
    const { type, bytes } = this;
    const size = NUMBER_BYTES[type] || ELEMENT_BYTES[type];
    const values: number[] = [];
    for (let start = 0; start < bytes.length; start += size) {
      for (let at = 0; at < size; at++) scratch.setUint8(at, bytes[start + at]);
      values.push(readScratch(type, size));
    }
    return values;
  }
}

/** Room for one number. A view of its own for each would cost more than all else that is done with it. */
const scratch = new DataView(new ArrayBuffer(8));

function readScratch(type: number, size: number): number {
  if (type === Tag.float) return scratch.getFloat32(0);
  if (type === Tag.double) return scratch.getFloat64(0);
  return size === 8 ? Number(scratch.getBigInt64(0)) : scratch.getInt32(0) >> (32 - size * 8);
}

export type TagNode = string | Numeric | TagNode[] | TagTree;

/** Not for longs. */
export function numeric(type: number, ...values: number[]): Numeric {
  const size = NUMBER_BYTES[type] || ELEMENT_BYTES[type];
  const bytes = new Uint8Array(values.length * size);
  values.forEach((value, index) => {
    if (type === Tag.float) scratch.setFloat32(0, value);
    else if (type === Tag.double) scratch.setFloat64(0, value);
    else scratch.setInt32(0, value << (32 - size * 8));
    for (let at = 0; at < size; at++) bytes[index * size + at] = scratch.getUint8(at);
  });
  return new Numeric(type, bytes);
}

export const byte = (value: number | boolean): Numeric => numeric(Tag.byte, Number(value));
export const short = (value: number): Numeric => numeric(Tag.short, value);
export const int = (value: number): Numeric => numeric(Tag.int, value);
export const float = (value: number): Numeric => numeric(Tag.float, value);
export const double = (value: number): Numeric => numeric(Tag.double, value);
export const ints = (values: readonly number[]): Numeric => numeric(Tag.intArray, ...values);

export function numberIn(node: TagNode | undefined): number | undefined {
  return node instanceof Numeric && NUMBER_BYTES[node.type] ? node.values[0] : undefined;
}

/** A compound. Each getter gives undefined, or an empty list, for a tag that is missing or of another kind. */
export class TagTree extends Map<string, TagNode> {
  /** What is undefined is left out. */
  static of(tags: Record<string, TagNode | undefined>): TagTree {
    return Object.entries(tags).reduce((tree, [name, node]) => tree.put(name, node), new TagTree());
  }

  string(name: string): string | undefined {
    const node = this.get(name);
    return typeof node === 'string' ? node : undefined;
  }

  number(name: string): number | undefined {
    return numberIn(this.get(name));
  }

  /** An array or a list of numbers, if it has just so many. */
  numbers(name: string, count: number): number[] | undefined {
    const node = this.get(name);
    const values = node instanceof Numeric ? node.values : this.list(name).map(numberIn);
    return values.length === count && values.every(Number.isFinite) ? (values as number[]) : undefined;
  }

  compound(name: string): TagTree | undefined {
    const node = this.get(name);
    return node instanceof TagTree ? node : undefined;
  }

  list(name: string): TagNode[] {
    const node = this.get(name);
    return Array.isArray(node) ? node : [];
  }

  /** Those in a list. */
  compounds(name: string): TagTree[] {
    return this.list(name).filter((node) => node instanceof TagTree);
  }

  /** Sets a tag, unless `node` is undefined. */
  put(name: string, node: TagNode | undefined): this {
    return node === undefined ? this : this.set(name, node);
  }

  /** Removes a tag, and gives it. */
  take(name: string): TagNode | undefined {
    const node = this.get(name);
    this.delete(name);
    return node;
  }
}

/** `body` is a compound's, and has been checked by `readNbt`. The tree shares its bytes, and never writes to them. */
export function readTree(body: Uint8Array): TagTree {
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  let at = 0;
  const pass = (count: number): number => (at += count) - count;
  const readText = (): string => decodeText(body, pass(view.getUint16(pass(2))), at);
  const readNode = (type: number): TagNode => {
    if (type === Tag.string) return readText();
    if (type === Tag.compound) {
      const tree = new TagTree();
      for (let inner = body[pass(1)]; inner; inner = body[pass(1)]) tree.set(readText(), readNode(inner));
      return tree;
    }
    if (type === Tag.list) {
      const inner = body[pass(1)];
      return Array.from({ length: view.getInt32(pass(4)) }, () => readNode(inner));
    }
    const length = NUMBER_BYTES[type] || view.getInt32(pass(4)) * ELEMENT_BYTES[type];
    return new Numeric(type, body.subarray(pass(length), at));
  };
  return readNode(Tag.compound) as TagTree;
}

function typeOf(node: TagNode): number {
  if (node instanceof Numeric) return node.type;
  return typeof node === 'string' ? Tag.string : Array.isArray(node) ? Tag.list : Tag.compound;
}

/** A compound's body, with its end tag. */
export function writeTree(tree: TagTree): Uint8Array {
  const bytes: number[] = [];
  const writeBytes = (part: Uint8Array): void => {
    for (let at = 0; at < part.length; at++) bytes.push(part[at]);
  };
  const writeText = (text: string): void => {
    const encoded = encodeText(text);
    if (encoded.length > 0xffff) throw new InputError(`"${text.slice(0, 40)}…" is too long a text for Minecraft`);
    bytes.push(encoded.length >> 8, encoded.length);
    writeBytes(encoded);
  };
  const writeNode = (node: TagNode): void => {
    if (typeof node === 'string') writeText(node);
    else if (node instanceof Numeric) {
      if (ELEMENT_BYTES[node.type]) writeBytes(int(node.bytes.length / ELEMENT_BYTES[node.type]).bytes);
      writeBytes(node.bytes);
    } else if (Array.isArray(node)) {
      // A list holds one type, so Minecraft wraps the items of a mixed one in compounds.
      const isMixed = node.some((item) => typeOf(item) !== typeOf(node[0]));
      const items = node.map((item) => (isMixed && !(item instanceof TagTree) ? TagTree.of({ '': item }) : item));
      bytes.push(items.length > 0 ? typeOf(items[0]) : Tag.end);
      writeBytes(int(items.length).bytes);
      items.forEach(writeNode);
    } else {
      for (const [name, inner] of node) {
        bytes.push(typeOf(inner));
        writeText(name);
        writeNode(inner);
      }
      bytes.push(Tag.end);
    }
  };
  writeNode(tree);
  return new Uint8Array(bytes);
}
