// How messages become bytes: MessagePack, in binary frames. A client's frame holds one message, and a server's any number.
import { decode, decodeMulti, Encoder } from '@msgpack/msgpack';
import { version } from '../../../package.json';
import { checkValueCount } from './value-count';

/** A client and its server must be of one release, since each runs the rules and the generator. */
export const RELEASE = version;

const encoder = new Encoder({ ignoreUndefined: true });

export function toBytes(value: unknown): Uint8Array<ArrayBuffer> {
  return encoder.encode(value);
}

/** For what was written by `toBytes` and can be trusted. */
export function fromBytes<Value>(bytes: Uint8Array): Value {
  return decode(bytes) as Value;
}

export function eachFromBytes<Value>(bytes: Uint8Array): Iterable<Value> {
  return decodeMulti(bytes) as Iterable<Value>;
}

export function fromUntrustedBytes(bytes: Uint8Array): unknown {
  checkValueCount(bytes);
  return decode(bytes);
}

/** Sorts `columnKey`s, and gives each as its step from the last. A column beside the last then takes one byte. */
export function packKeys(keys: Iterable<number>): number[] {
  return Array.from(Float64Array.from(keys).sort()).map((key, index, sorted) => key - (sorted[index - 1] ?? 0));
}

export function unpackKeys(steps: number[]): number[] {
  let key = 0;
  return steps.map((step) => (key += step));
}
