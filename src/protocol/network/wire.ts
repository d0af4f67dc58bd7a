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

export { packKeys, unpackKeys } from './column-keys';
