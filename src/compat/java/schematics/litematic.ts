// Litematica's files: regions that may overlap, each with a palette and indices that always span longs.
import { type Bounds, boundsFrom, SECTION_VOLUME, type Vec3 } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { viewOf } from '../../../io/bytes';
import type { OnProgress } from '../../../io/files';
import { cutShort, damaged } from '../../../io/faults';
import { checkLimit, MAX_LITEMATIC_REGIONS, MAX_VOLUME } from '../../../io/limits';
import { Compound, type Value } from '../nbt/compound';
import type { ArrayStream, NbtFile } from '../nbt/nbt-file';
import { bitsFor, lookUpSparse } from '../nbt/packed-longs';
import { readPalette } from '../stored-tags';
import { forEachRow, type RowReader, sectionsIn } from './sparse-cells';
import { roundedVolume, StoredBuild, unknownIndex } from './stored-build';

interface Region {
  tags: Compound;
  /** The corner that its entities count from, which need not be the least. */
  position: Vec3;
  least: Vec3;
  size: Vec3;
}

function readRegion(tags: Value): Region {
  const [position, size] = tags instanceof Compound ? [tags.cell('Position'), tags.cell('Size')] : [];
  if (!(tags instanceof Compound) || !position || !size) throw damaged('a region has no position or size');
  // A negative side runs back from the position, but its blocks are still stored from the least corner.
  const least = position.map((at, axis) => (size[axis] < 0 ? at + size[axis] + 1 : at)) as Vec3;
  return { tags, position, least, size: size.map(Math.abs) as Vec3 };
}

function packedRows(stream: ArrayStream, bits: number, places: Uint16Array): RowReader {
  let firstBit = 0;
  return (row) => {
    const endBit = firstBit + row.length * bits;
    const bytes = stream.peek(((endBit + 63) >> 6) * 8);
    const highest = lookUpSparse(viewOf(bytes), firstBit, bits, places, row);
    if (highest >= places.length) throw unknownIndex();
    stream.skip((endBit >> 6) * 8);
    firstBit = endBit & 63;
    return highest > 0 || places[0] !== 0;
  };
}

function fillRegion(file: NbtFile, build: StoredBuild, region: Region, onProgress: OnProgress): void {
  const { tags, least, size } = region;
  const palette = tags.list('BlockStatePalette');
  const data = tags.array('BlockStates');
  if (!palette?.length || !data) throw damaged('a region has no palette or no blocks');
  const places = Uint16Array.from(readPalette(palette), (state) => build.placeOf(state));
  const bits = bitsFor(places.length, 2);
  if (data.byteLength < Math.ceil((size[0] * size[1] * size[2] * bits) / 64) * 8)
    throw cutShort('a region has fewer blocks than its size needs');
  build.fillBox(least, size, packedRows(file.openNext(data), bits, places), onProgress);
  for (const tag of tags.compounds('TileEntities')) {
    const position = tag.ownCell()?.map((at, axis) => at + least[axis]) as Vec3 | undefined;
    build.addBlockEntity(position, tag, tag.compound('TileNBT'));
  }
  for (const tag of tags.compounds('Entities')) {
    // Version 1 keeps an entity's position beside its tags.
    const stored =
      tag.numbers('Pos', 3) ??
      (tag.has('EntityData') ? ['x', 'y', 'z'].map((name) => tag.number(name) ?? 0) : undefined);
    const position = stored?.map((at, axis) => at + region.position[axis]) as Vec3 | undefined;
    build.addEntity(position, region.position, tag, tag.compound('EntityData'));
  }
}

function markGaps(build: StoredBuild, regions: Region[]): void {
  const partsIn = new Map<number, Bounds[]>();
  for (const { least, size } of regions)
    for (const [key, part] of sectionsIn(boundsFrom(least, size)))
      if (!partsIn.get(key)?.push(part)) partsIn.set(key, [part]);
  build.markUncovered((key, { low, high }) => {
    const parts = partsIn.get(key);
    if (!parts) return false;
    if (parts.some((part) => `${part.low} ${part.high}` === `${low} ${high}`)) return true;
    const cover = new Uint8Array(SECTION_VOLUME);
    for (const part of parts) forEachRow(part, (start, end) => cover.fill(1, start, end));
    return cover;
  });
}

export function readLitematic(file: NbtFile, regionTags: Compound, onProgress?: OnProgress): StoredBuild {
  checkLimit(regionTags.size, MAX_LITEMATIC_REGIONS, 'regions');
  const regions = Array.from(regionTags.entries(), ([, tags]) => readRegion(tags)).filter(
    ({ size }) => !size.includes(0),
  );
  if (regions.length === 0) throw new InputError('holds no blocks: it has no regions');
  const origin = [0, 1, 2].map((axis) => Math.min(...regions.map(({ least }) => least[axis])));
  const enclosing = origin.map(
    (at, axis) => Math.max(...regions.map(({ least, size }) => least[axis] + size[axis])) - at,
  );
  const format = `litematic-v${file.root.integer('Version') ?? 1}`;
  const build = new StoredBuild(format, file.root.integer('MinecraftDataVersion') ?? null, enclosing as Vec3);
  const total = regions.reduce((sum, { size }) => sum + roundedVolume(size), 0);
  checkLimit(total, MAX_VOLUME, 'blocks in its regions');

  let done = 0;
  for (const region of regions) {
    const volume = roundedVolume(region.size);
    for (const corner of [region.position, region.least]) origin.forEach((at, axis) => (corner[axis] -= at));
    fillRegion(file, build, region, (share) => onProgress?.((done + share * volume) / total));
    done += volume;
  }
  if (regions.length > 1) markGaps(build, regions);
  return build;
}
