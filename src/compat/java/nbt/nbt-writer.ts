import { InputError } from '../../../core/input-error';
import { encodeText, Tag } from './tags';

const BUFFER_BYTES = 1 << 16;

/** Writes tags in order, and hands on a buffer at a time, which `send` may keep. */
export class NbtWriter {
  private bytes = new Uint8Array(BUFFER_BYTES);
  private length = 0;

  constructor(private readonly send: (bytes: Uint8Array) => void) {}

  flush(): void {
    this.send(this.bytes.subarray(0, this.length));
    this.bytes = new Uint8Array(BUFFER_BYTES);
    this.length = 0;
  }

  raw(bytes: Uint8Array): this {
    for (let at = 0; at < bytes.length;) {
      if (this.length === BUFFER_BYTES) this.flush();
      const part = bytes.subarray(at, at + BUFFER_BYTES - this.length);
      this.bytes.set(part, this.length);
      this.length += part.length;
      at += part.length;
    }
    return this;
  }

  short(name: string, value: number): this {
    return this.start(Tag.short, name).integer(value, 2);
  }

  int(name: string, value: number): this {
    return this.start(Tag.int, name).integer(value, 4);
  }

  string(name: string, value: string): this {
    return this.start(Tag.string, name).text(value);
  }

  ints(name: string, values: readonly number[]): this {
    this.start(Tag.intArray, name).integer(values.length, 4);
    for (const value of values) this.integer(value, 4);
    return this;
  }

  /** Follow it with `raw` bytes. */
  startBytes(name: string, length: number): this {
    return this.start(Tag.byteArray, name).integer(length, 4);
  }

  /** Follow it with tags and an `end`. */
  startCompound(name: string): this {
    return this.start(Tag.compound, name);
  }

  /** Follow it with tags and an `end` for each. */
  startCompoundList(name: string, count: number): this {
    return this.start(Tag.list, name).integer(Tag.compound, 1).integer(count, 4);
  }

  end(): this {
    return this.integer(Tag.end, 1);
  }

  private start(type: number, name: string): this {
    return this.integer(type, 1).text(name);
  }

  private integer(value: number, byteCount: number): this {
    if (this.length + byteCount > BUFFER_BYTES) this.flush();
    for (let shift = byteCount * 8 - 8; shift >= 0; shift -= 8) this.bytes[this.length++] = value >> shift;
    return this;
  }

  private text(text: string): this {
    const bytes = encodeText(text);
    if (bytes.length > 0xffff) throw new InputError(`"${text.slice(0, 40)}…" is too long a name for a schematic`);
    return this.integer(bytes.length, 2).raw(bytes);
  }
}
