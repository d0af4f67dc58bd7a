// Writes NBT from plain values, sharing no code with the reader. A number is an int, and a bigint a long.
import { gzipSync } from 'node:zlib';
import { NbtFile } from 'deepslate/nbt';

const MEGABYTE = 1 << 20;

/** Bytes, or a run of so many zeros. */
type Part = Uint8Array | number;

export class Raw {
  constructor(
    readonly type: number,
    readonly parts: Part[],
  ) {}
}

export type Nbt = number | bigint | string | Raw | Uint8Array | Int32Array | BigUint64Array | Nbt[] | Tags;
export interface Tags {
  [name: string]: Nbt | undefined;
}

export function bigEndian(value: number | bigint, length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, at) => Number((BigInt(value) >> BigInt((length - 1 - at) * 8)) & 255n));
}

export const byte = (value: number) => new Raw(1, [bigEndian(value, 1)]);
export const short = (value: number) => new Raw(2, [bigEndian(value, 2)]);
export const float = (value: number) => new Raw(5, [new Uint8Array(Float32Array.of(value).buffer).reverse()]);
export const double = (value: number) => new Raw(6, [new Uint8Array(Float64Array.of(value).buffer).reverse()]);

/** A byte array, or with type 12 a long array, that is never held whole. */
export function longRuns(parts: Part[], type = 7): Raw {
  const length = parts.reduce<number>((sum, part) => sum + (typeof part === 'number' ? part : part.length), 0);
  return new Raw(type, [bigEndian(length / (type === 12 ? 8 : 1), 4), ...parts]);
}

function text(value: string): Part[] {
  const bytes = Buffer.from(value);
  return [bigEndian(bytes.length, 2), bytes];
}

function toRaw(value: Nbt): Raw {
  if (value instanceof Raw) return value;
  if (typeof value === 'number') return new Raw(3, [bigEndian(value, 4)]);
  if (typeof value === 'bigint') return new Raw(4, [bigEndian(value, 8)]);
  if (typeof value === 'string') return new Raw(8, text(value));
  if (value instanceof Uint8Array) return longRuns([value]);
  if (value instanceof Int32Array)
    return new Raw(11, [bigEndian(value.length, 4), Buffer.from(value.slice().buffer).swap32()]);
  if (value instanceof BigUint64Array) return longRuns([Buffer.from(value.slice().buffer).swap64()], 12);
  if (Array.isArray(value)) {
    const items = value.map(toRaw);
    return new Raw(9, [
      Uint8Array.of(items[0]?.type ?? 0),
      bigEndian(items.length, 4),
      ...items.flatMap(({ parts }) => parts),
    ]);
  }
  const parts = Object.entries(value).flatMap(([name, item]) => {
    const raw = item === undefined ? null : toRaw(item);
    return raw ? [Uint8Array.of(raw.type), ...text(name), ...raw.parts] : [];
  });
  return new Raw(10, [...parts, Uint8Array.of(0)]);
}

export function join(parts: Part[]): Uint8Array {
  return new Uint8Array(Buffer.concat(parts.map((part) => (typeof part === 'number' ? new Uint8Array(part) : part))));
}

/** As a block entity keeps its tags. */
export function nbtBody(tags: Tags): Uint8Array {
  return join(toRaw(tags).parts);
}

export function nbtBytes(tags: Tags): Uint8Array {
  return join([Uint8Array.of(10, 0, 0), nbtBody(tags)]);
}

/** Each whole megabyte of zeros is the same gzip member over again, so a huge file is made at once. */
export function nbtFile(tags: Tags): Uint8Array {
  const members: Uint8Array[] = [];
  let waiting: Part[] = [Uint8Array.of(10, 0, 0)];
  for (const part of toRaw(tags).parts) {
    if (typeof part === 'number' && part >= MEGABYTE) {
      members.push(
        gzipSync(join(waiting)),
        ...Array(Math.floor(part / MEGABYTE)).fill(gzipSync(new Uint8Array(MEGABYTE))),
      );
      waiting = [part % MEGABYTE];
    } else waiting.push(part);
  }
  return join([...members, gzipSync(join(waiting))]);
}

export function packLongs(indices: number[], bits: number, spans: boolean): BigUint64Array {
  const perLong = Math.floor(64 / bits);
  const longs = new BigUint64Array(Math.ceil(spans ? (indices.length * bits) / 64 : indices.length / perLong));
  indices.forEach((value, index) => {
    if (value === 0) return;
    const bit = spans ? index * bits : Math.floor(index / perLong) * 64 + (index % perLong) * bits;
    const shifted = BigInt(value) << BigInt(bit % 64);
    longs[bit >> 6] |= shifted;
    if ((bit % 64) + bits > 64) longs[(bit >> 6) + 1] |= shifted >> 64n;
  });
  return longs;
}

/** `stone`, `oak_log[axis=x]` or `mod:thing`, as a palette's entry. */
export function stateTag(state: string): Tags {
  const [name, ...pairs] = state.split(/[[\],]/).filter(Boolean);
  const properties = pairs.length > 0 ? Object.fromEntries(pairs.map((pair) => pair.split('='))) : undefined;
  return { Name: name.includes(':') ? name : `minecraft:${name}`, Properties: properties };
}

/** A palette that starts with air, and its width in bits. */
export function toIndices(states: string[], leastBits = 0) {
  const palette = [...new Set(['air', ...states])];
  const bits = Math.max(leastBits, Math.ceil(Math.log2(palette.length)));
  const places = new Map(palette.map((state, place) => [state, place]));
  return { palette, bits, indices: states.map((state) => places.get(state) as number) };
}

/** A compound's body as deepslate reads it, in plain values. */
export function plainTags(body: Uint8Array) {
  return NbtFile.read(new Uint8Array([10, 0, 0, ...body]), { compression: 'none' }).root.toSimplifiedJson();
}
