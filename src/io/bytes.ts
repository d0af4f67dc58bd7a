// Little-endian fields, one after another.
import { InputError } from '../core/input-error';

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export const utf8Of = (text: string): Uint8Array => encoder.encode(text);

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export class ByteWriter {
  private readonly parts: Uint8Array[] = [];

  int32(value: number): this {
    return this.raw(Uint8Array.of(value, value >> 8, value >> 16, value >> 24));
  }

  raw(bytes: Uint8Array): this {
    this.parts.push(bytes);
    return this;
  }

  /** With their length before them. */
  sized(bytes: Uint8Array): this {
    return this.int32(bytes.length).raw(bytes);
  }

  json(value: unknown): this {
    return this.sized(utf8Of(JSON.stringify(value)));
  }

  finish(): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.parts.reduce((length, part) => length + part.length, 0));
    this.parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
    return bytes;
  }
}

/** What it throws completes a sentence that starts with the name of the thing being read. */
export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length - this.at;
  }

  int32(): number {
    const { buffer, byteOffset } = this.raw(4);
    return new DataView(buffer, byteOffset).getInt32(0, true);
  }

  raw(length: number): Uint8Array {
    if (length < 0 || length > this.remaining) throw new InputError('is cut short');
    return this.bytes.subarray(this.at, (this.at += length));
  }

  sized(): Uint8Array {
    return this.raw(this.int32());
  }

  json(): unknown {
    const text = decoder.decode(this.sized());
    try {
      return JSON.parse(text);
    } catch {
      throw new InputError('is damaged: its header is not JSON');
    }
  }
}
