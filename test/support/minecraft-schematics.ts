// Small schematics of each format. Their blocks are listed by x, then z, then y.
import type { Vec3 } from '../../src/core/coordinates';
import { bytesInput } from '../../src/io/files';
import { openInput } from '../../src/compat/java/open';
import { type Build, buildBlockAt } from '../../src/engine/world/build';
import { nbtFile, packLongs, short, stateTag, type Tags, toIndices } from './minecraft-nbt';

export function sides([width, height, length]: Vec3): Tags {
  return { Width: short(width), Height: short(height), Length: short(length) };
}

export function cellsOf([width, height, depth]: Vec3): Vec3[] {
  return Array.from({ length: width * height * depth }, (_, at) => [
    at % width,
    Math.floor(at / width / depth),
    Math.floor(at / width) % depth,
  ]);
}

export function varint(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];
}

export function sponge(
  version: number,
  size: Vec3,
  states: string[],
  { firstIndex = 0, entities = [] as Tags[], more = {} } = {},
): Tags {
  const { palette, indices } = toIndices(states);
  const Palette = Object.fromEntries(palette.map((state, index) => [state, firstIndex + index]));
  const Data = Uint8Array.from(indices.flatMap((index) => varint(firstIndex + index)));
  const head = { Version: version, DataVersion: version === 1 ? undefined : 3465, ...sides(size), ...more };
  if (version === 3) return { Schematic: { ...head, Blocks: { Palette, Data, BlockEntities: entities } } };
  return { BlockData: Data, Palette, [version === 1 ? 'TileEntities' : 'BlockEntities']: entities, ...head };
}

export function litematicRegion([x, y, z]: Vec3, size: Vec3, states: string[], more: Tags = {}): Tags {
  const { palette, indices, bits } = toIndices(states, 2);
  return {
    BlockStates: packLongs(indices, bits, true),
    BlockStatePalette: palette.map(stateTag),
    Position: { x, y, z },
    Size: { x: size[0], y: size[1], z: size[2] },
    ...more,
  };
}

export function litematic(regions: Tags[], dataVersion = 3465): Tags {
  return { Regions: { ...regions } as unknown as Tags, Version: 6, MinecraftDataVersion: dataVersion };
}

export function structure(size: Vec3, states: string[], dataVersion = 3465): Tags {
  const { palette, indices } = toIndices(states);
  const blocks = cellsOf(size).map((pos, at) => ({ pos, state: indices[at] }));
  return { size, blocks, palette: palette.map(stateTag), DataVersion: dataVersion };
}

/** `blocks` is like `1 35:14 0`. */
export function mcEdit(size: Vec3, blocks: string, more: Tags = {}): Tags {
  const pairs = blocks
    .trim()
    .split(/\s+/)
    .map((block) => block.split(':').map(Number));
  const [Blocks, Data] = [0, 1].map((part) => Uint8Array.from(pairs, (pair) => pair[part] ?? 0));
  return { ...sides(size), Materials: 'Alpha', Blocks, Data, ...more };
}

export async function openSchematic(file: Tags | Uint8Array) {
  const contents = await openInput(bytesInput('file', file instanceof Uint8Array ? file : nbtFile(file)));
  if (contents.kind !== 'schematic') throw new Error(`it is a ${contents.kind}`);
  return contents.schematic;
}

export function stateAt(build: Build, cell: Vec3): string {
  return build.palette[buildBlockAt(build, cell)].replace('minecraft:', '');
}

export function statesOf(build: Build): string[] {
  return cellsOf(build.size).map((cell) => stateAt(build, cell));
}

export async function readStates(file: Tags | Uint8Array): Promise<string[]> {
  return statesOf((await openSchematic(file)).build);
}
