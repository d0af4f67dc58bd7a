// Small chunks, regions and worlds of each era.
import { deflateSync, gzipSync } from 'node:zlib';
import { cellIndex, type Vec3 } from '../../src/core/coordinates';
import { bytesInput, type Input } from '../../src/io/files';
import { lz4Checksum } from '../../src/io/compression/lz4';
import type { Dimension } from '../../src/compat/java/contents';
import { openInput } from '../../src/compat/java/open';
import { bigEndian, byte, join, nbtBytes, nbtFile, packLongs, stateTag, type Tags, toIndices } from './minecraft-nbt';

/** A state, or for a numeric chunk an id like `35:14`, at each place in a chunk. */
export type Terrain = (x: number, y: number, z: number) => string | undefined;

export const flatGround: Terrain = (_, y) => (y >= 0 && y < 4 ? 'stone' : undefined);

export function blocksAt(blocks: Record<string, string>): Terrain {
  return (x, y, z) => blocks[`${x} ${y} ${z}`];
}

function sectionTags(states: (string | undefined)[], dataVersion: number): Tags {
  if (dataVersion <= 1343) {
    const [ids, data] = [0, 1].map((part) => states.map((state) => Number(state?.split(':')[part] ?? 0)));
    const nibbles = (values: number[]) =>
      new Uint8Array(2048).map((_, at) => values[at * 2] | (values[at * 2 + 1] << 4));
    return { Blocks: Uint8Array.from(ids), Data: nibbles(data), Add: nibbles(ids.map((id) => id >> 8)) };
  }
  const { palette, indices, bits } = toIndices(
    states.map((state) => state ?? 'air'),
    4,
  );
  const data = packLongs(indices, bits, dataVersion < 2527);
  if (dataVersion < 2844) return { Palette: palette.map(stateTag), BlockStates: data };
  const isUniform = new Set(states).size === 1;
  return {
    block_states: isUniform ? { palette: [stateTag(states[0] ?? 'air')] } : { palette: palette.map(stateTag), data },
  };
}

export interface ChunkOptions {
  /** 0 leaves it out, as before 1.9. */
  dataVersion?: number;
  /** The sections to store. */
  heights?: number[];
  biomes?: Tags;
  more?: Tags;
}

export function chunk(xPos: number, zPos: number, terrain: Terrain, options: ChunkOptions = {}) {
  const { dataVersion = 3465, heights = [0], biomes, more } = options;
  const sections: Tags[] = heights.map((y) => {
    const states = Array.from({ length: 4096 }, (_, at) => terrain(at & 15, y * 16 + (at >> 8), (at >> 4) & 15));
    return { Y: byte(y), ...sectionTags(states, dataVersion), biomes };
  });
  sections.push({ Y: byte(Math.max(...heights) + 1), SkyLight: new Uint8Array(2048) });
  const head = { xPos, zPos, Status: dataVersion > 1343 ? 'full' : undefined, ...more };
  const tags = dataVersion < 2844 ? { Level: { ...head, Sections: sections } } : { ...head, sections };
  return { x: xPos, z: zPos, compression: 2, bytes: nbtBytes({ ...tags, DataVersion: dataVersion || undefined }) };
}

/** One block of literals and runs, and one that is stored raw. */
export function lz4(bytes: Uint8Array): Uint8Array {
  const block = (method: number, data: Uint8Array, plain = data) =>
    join([
      Buffer.from('LZ4Block'),
      Uint8Array.of(method | 6),
      ...[data.length, plain.length, plain.length && lz4Checksum(plain)].map((n) => bigEndian(n, 4).reverse()),
      data,
    ]);
  const extended = (count: number) =>
    count < 15 ? [] : [...Array(Math.floor((count - 15) / 255)).fill(255), (count - 15) % 255];
  const head = bytes.subarray(0, -8);
  const coded: number[] = [];
  let start = 0;
  const sequence = (end: number, match: number) =>
    coded.push(
      (Math.min(end - start, 15) << 4) | Math.min(match, 15),
      ...extended(end - start),
      ...head.subarray(start, end),
    );
  for (let at = 1; at < head.length; at++) {
    let run = 0;
    while (at + run < head.length - 1 && head[at + run] === head[at - 1]) run++;
    if (run < 4) continue;
    sequence(at, run - 4);
    coded.push(1, 0, ...extended(run - 4));
    start = at += run;
  }
  sequence(head.length, 0);
  return join([
    block(0x20, Uint8Array.from(coded), head),
    block(0x10, bytes.subarray(-8)),
    block(0x10, new Uint8Array()),
  ]);
}

export interface StoredChunk {
  x: number;
  z: number;
  compression: number;
  bytes: Uint8Array;
  /** In place of `bytes`, compressed. */
  stored?: Uint8Array;
}

/** Its last sector is not padded. */
export function region(chunks: StoredChunk[]): Uint8Array {
  const header = new Uint8Array(8192);
  let sector = 2;
  const parts = chunks.flatMap(({ x, z, compression, bytes, stored }, index) => {
    const data = stored ?? [gzipSync, deflateSync, Buffer.from, lz4][compression - 1]?.(bytes) ?? new Uint8Array();
    const count = Math.ceil((data.length + 5) / 4096);
    header.set(bigEndian(sector * 256 + count, 4), ((z & 31) * 32 + (x & 31)) * 4);
    sector += count;
    const padding = index === chunks.length - 1 ? 0 : count * 4096 - data.length - 5;
    return [bigEndian(data.length + 1, 4), Uint8Array.of(compression), data, padding];
  });
  return join([header, ...parts]);
}

export function levelDat(more: Tags = {}): Uint8Array {
  return nbtFile({ Data: { LevelName: 'Home', DataVersion: 3465, RandomSeed: -5n, ...more } });
}

export function folderInput(files: Record<string, Uint8Array>, name = 'world'): Input {
  const sources = Object.entries(files).flatMap(([path, bytes]) => [...bytesInput(path, bytes).files]);
  return { name, isFolder: true, files: new Map(sources) };
}

export async function openWorld(input: Input) {
  const contents = await openInput(input);
  if (contents.kind !== 'world') throw new Error(`it is a ${contents.kind}`);
  return contents.world;
}

export async function openFirstDimension(input: Input): Promise<Dimension> {
  const world = await openWorld(input);
  return world.openDimension(world.dimensions[0]);
}

export function openChunks(...chunks: StoredChunk[]): Promise<Dimension> {
  return openFirstDimension(bytesInput('r.mca', region(chunks)));
}

export async function blockIn(dimension: Dimension, [x, y, z]: Vec3): Promise<string | undefined> {
  const section = (await dimension.readColumn(x >> 4, z >> 4))?.sections[(y >> 4) - dimension.range.minSection];
  return section?.palette[section.indices?.[cellIndex(x, y, z)] ?? 0].replace('minecraft:', '');
}
