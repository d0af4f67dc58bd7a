import { cellIndex } from '../../../core/coordinates';
import { clamp } from '../../../core/math';
import type { VerticalRange } from '../../../engine/world/column';
import type { Compound } from '../nbt/compound';
import { bitsFor, paddedLongCount, unpackPadded } from '../nbt/packed-longs';
import { Tag } from '../nbt/tags';
import { AIR_STATE, VANILLA, withNamespace } from '../state-text';
import { BIOME_BY_ID } from '../upgrade/biome-ids';
import type { Chunk } from './chunk';
import type { NamesById } from './forge-registry';
import type { NamedSection } from '../../../protocol/file-messages';

/** A biome covers 4×4×4 blocks. */
const LAYER_BIOMES = 16;
const SECTION_BIOMES = 64;
const SEA_LEVEL = 63;

/** Gives a biome's place in the column's palette. Undefined stands for one that the chunk does not give. */
type PlaceOf = (name: string | undefined) => number;

/** Since 1.18, each section has a palette of names. */
function readNamed(biomes: Compound, cells: Uint16Array, placeOf: PlaceOf): void {
  const places = (biomes.list('palette')?.take(SECTION_BIOMES) ?? []).map((name) =>
    placeOf(typeof name === 'string' ? withNamespace(name) : undefined),
  );
  const data = places.length > 1 ? biomes.array('data') : undefined;
  const bits = bitsFor(places.length, 1);
  if (data?.bytes.length === paddedLongCount(SECTION_BIOMES, bits) * 8) unpackPadded(data.view, bits, cells);
  for (let cell = 0; cell < SECTION_BIOMES; cell++) cells[cell] = places[cells[cell]] ?? placeOf(undefined);
}

/** As in Minecraft, a height that has no biomes takes those of the nearest that has. */
function fillNamed(chunk: Chunk, minSection: number, cells: Uint16Array, placeOf: PlaceOf): void {
  let hasAny = false;
  const repeatLayer = (from: number, start: number, end: number): void => {
    for (let at = start; at < end; at += LAYER_BIOMES) cells.copyWithin(at, from, from + LAYER_BIOMES);
  };
  for (let at = 0; at < cells.length; at += SECTION_BIOMES) {
    const biomes = chunk.sectionTags.get(minSection + at / SECTION_BIOMES)?.compound('biomes');
    if (biomes) readNamed(biomes, cells.subarray(at, at + SECTION_BIOMES), placeOf);
    if (biomes && !hasAny) repeatLayer(at, 0, at);
    if (!biomes && hasAny) repeatLayer(at - LAYER_BIOMES, at, at + SECTION_BIOMES);
    hasAny ||= biomes !== undefined;
  }
  if (!hasAny) cells.fill(placeOf(undefined));
}

/** Before 1.18. Those that have not been worked out yet are negative. */
function numericIds({ tags }: Chunk): number[] {
  // EndlessIDs widens them to little-endian shorts.
  const wide = tags.array('Biomes16v2')?.view;
  if (wide) return Array.from({ length: wide.byteLength >> 1 }, (_, at) => wide.getInt16(at * 2, true));
  const ids = tags.array('Biomes');
  if (ids?.type !== Tag.intArray) return Array.from(ids?.bytes ?? [], (id) => (id === 255 ? -1 : id));
  const { view } = ids;
  const numbers: number[] = [];
  for (let at = 0; at < view.byteLength; at += 4) numbers.push(view.getInt32(at));
  return numbers;
}

function nameOfId(id: number, names: NamesById): string | undefined {
  const name = names.get(id);
  if (name && !name.startsWith(VANILLA)) return name;
  return id < 0 ? undefined : (BIOME_BY_ID.get(id) ?? `legacy:biome_${id}`);
}

/** Before 1.15 there is one for each block column, and then one for each 4×4×4 blocks from the world's bottom up. */
function fillNumeric(ids: number[], minSection: number, cells: Uint16Array, placeOfId: (id: number) => number): void {
  // Only a data pack for 1.17 can put that bottom anywhere but at 0, and then the chunk has the range's own height.
  const firstLayer = ids.length === cells.length ? 0 : minSection * 4;
  const lastLayer = (ids.length >> 4) - 1;
  for (let cell = 0; cell < cells.length; cell++) {
    const inLayer = cell % LAYER_BIOMES;
    const at =
      ids.length === 256
        ? ((inLayer >> 2) * 4 + 2) * 16 + (inLayer & 3) * 4 + 2
        : clamp(firstLayer + (cell >> 4), 0, lastLayer) * LAYER_BIOMES + inLayer;
    cells[cell] = placeOfId(ids[at]);
  }
}

/** As `NamedColumn` has them. `names` are Forge's for numeric ids, and `usual` stands where the chunk gives none. */
export function biomeCells(chunk: Chunk, range: VerticalRange, names: NamesById, usual: string): NamedSection {
  const places = new Map<string, number>();
  const placeOf: PlaceOf = (name = usual) => places.get(name) ?? places.set(name, places.size).size - 1;
  const cells = new Uint16Array(range.sectionCount * SECTION_BIOMES);
  const ids = numericIds(chunk);
  if (ids.length < LAYER_BIOMES) fillNamed(chunk, range.minSection, cells, placeOf);
  else {
    const byId: number[] = [];
    fillNumeric(ids, range.minSection, cells, (id) => (byId[id] ??= placeOf(nameOfId(id, names))));
  }
  const indices = places.size === 1 ? null : places.size <= 256 ? new Uint8Array(cells) : cells;
  return { palette: [...places.keys()], indices };
}

/** Counted from the bottom of the sections. */
function surfaceHeight(sections: NamedSection[], minSection: number, x: number, z: number): number {
  for (let index = sections.length - 1; index >= 0; index--) {
    const { palette, indices } = sections[index];
    const air = palette.indexOf(AIR_STATE);
    for (let y = 15; y >= 0; y--) if ((indices ? indices[cellIndex(x, y, z)] : 0) !== air) return index * 16 + y;
  }
  return SEA_LEVEL - minSection * 16;
}

/** The biome at the surface of each 4×4 blocks. A cave's below does not count. */
export function surfaceBiomes(
  { palette, indices }: NamedSection,
  sections: NamedSection[],
  minSection: number,
): string[] {
  return Array.from({ length: LAYER_BIOMES }, (_, index) => {
    if (!indices) return palette[0];
    const height = surfaceHeight(sections, minSection, (index & 3) * 4 + 2, (index >> 2) * 4 + 2);
    return palette[indices[(height >> 2) * LAYER_BIOMES + index]];
  });
}
