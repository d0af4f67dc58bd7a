import { Gzip } from 'fflate';
import { cellIndex, type Vec3 } from '../../../core/coordinates';
import type { BlockEntity } from '../../../engine/world/block-entity';
import { type Build, buildSectionKey } from '../../../engine/world/build';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { blockAt } from '../../../engine/world/paletted-blocks';
import { ByteWriter } from '../../../io/bytes';
import { movedEntity } from '../entities/move-entity';
import { NbtWriter } from '../nbt/nbt-writer';
import { readCompoundBody } from '../nbt/read-nbt';
import { double, ints, TagTree, writeTree } from '../nbt/tag-tree';
import { type Cells, countPlaces } from './cells';
import type { Placement } from '../../../protocol/file-messages';

const AT_ORIGIN: Placement = { corner: [0, 0, 0], offset: [0, 0, 0] };
const MAX_VARINT_BYTES = 3;
/** 1.20.4, for which WorldEdit 7.3 came out. No earlier WorldEdit reads version 3. */
const FIRST_WITH_SPONGE_3 = 3700;

/** Version 2 has one biome for each column of blocks. */
export function hasFlatBiomes(dataVersion: number): boolean {
  return dataVersion < FIRST_WITH_SPONGE_3;
}

function writeRows(nbt: NbtWriter, { sections }: Cells, [width, height, depth]: Vec3, indexOf: number[]): void {
  const row = new Uint8Array(width * MAX_VARINT_BYTES);
  for (let y = 0; y < height; y++) {
    for (let z = 0; z < depth; z++) {
      let length = 0;
      for (let left = 0; left < width; left += 16) {
        const section = sections.get(buildSectionKey(left >> 4, y >> 4, z >> 4));
        const [start, count] = [cellIndex(0, y, z), Math.min(16, width - left)];
        const first = indexOf[section?.palette[0] ?? 0];
        if (!section?.indices && first < 0x80) {
          row.fill(first, length, (length += count));
          continue;
        }
        for (let x = 0; x < count; x++) {
          let index = section ? indexOf[blockAt(section, start + x)] : first;
          for (; index >= 0x80; index >>= 7) row[length++] = index | 0x80;
          row[length++] = index;
        }
      }
      nbt.raw(row.subarray(0, length));
    }
  }
}

/** A palette of the names that are used, and a varint for each cell. `names` are those of the tags. */
function writeCells(
  nbt: NbtWriter,
  cells: Cells,
  size: Vec3,
  names: { count?: string; palette: string; data: string },
): void {
  const counts = countPlaces(cells, size);
  const used = new Set(cells.palette.filter((_, place) => counts[place] > 0));
  const indices = new Map([...used].map((name, index) => [name, index]));
  if (names.count) nbt.int(names.count, indices.size);
  nbt.startCompound(names.palette);
  for (const [name, index] of indices) nbt.int(name, index);
  nbt.end();
  const indexOf = cells.palette.map((name) => indices.get(name) ?? 0);
  const length = indexOf.reduce(
    (sum, index, place) => sum + counts[place] * (index < 0x80 ? 1 : index < 0x4000 ? 2 : 3),
    0,
  );
  nbt.startBytes(names.data, length);
  writeRows(nbt, cells, size, indexOf);
}

/** Tags as they are stored, with no end tag after them. */
function bare(tags: Parameters<typeof TagTree.of>[0]): Uint8Array {
  return writeTree(TagTree.of(tags)).subarray(0, -1);
}

/** Some readers take the id from the format's `Id`, and others hand Minecraft the tags, so it is among those too. */
function writeThings(
  nbt: NbtWriter,
  name: 'BlockEntities' | 'Entities',
  things: (BlockEntity | MinecraftEntity)[],
  isNested: boolean,
  corner: Vec3 = [0, 0, 0],
): void {
  nbt.startCompoundList(name, things.length);
  for (const { position, id, nbt: body } of things) {
    const Pos = name === 'Entities' ? position.map(double) : ints(position);
    // Version 3 counts from the corner here, and from the world's origin among an entity's own tags.
    const fromCorner = isNested && name === 'Entities' ? position.map((at, axis) => double(at - corner[axis])) : Pos;
    nbt.raw(bare({ Pos: fromCorner, Id: id }));
    if (isNested)
      nbt
        .startCompound('Data')
        .raw(bare({ id, Pos: name === 'Entities' ? Pos : undefined }))
        .raw(body)
        .end();
    else nbt.string('id', id).raw(readCompoundBody(body).bodyWithout(['Pos', 'Id']));
  }
}

/** The format lets `Metadata` be left out, but WorldEdit for 1.13.2 does not. */
function writePlacement(nbt: NbtWriter, { corner, offset }: Placement, isVersion3: boolean): void {
  const player = corner.map((at, axis) => at - offset[axis]);
  nbt.ints('Offset', isVersion3 ? offset : corner).startCompound('Metadata');
  if (isVersion3 && player.some(Boolean)) nbt.startCompound('WorldEdit').ints('Origin', player).end();
  if (!isVersion3 && offset.some(Boolean)) offset.forEach((at, axis) => nbt.int(`WEOffset${'XYZ'[axis]}`, at));
  nbt.end();
}

/**
 * A gzipped Sponge schematic of version 2 or 3, from a build whose names and tags are those of its `dataVersion`. The same
 * build always gives the same bytes.
 */
export function writeSponge(build: Build & { dataVersion: number }, placement = AT_ORIGIN): Uint8Array {
  const { size, biomes, dataVersion } = build;
  const [width, height, depth] = size;
  const isVersion3 = dataVersion >= FIRST_WITH_SPONGE_3;
  const output = new ByteWriter();
  const gzip = new Gzip({ mtime: 0 }, (bytes) => output.raw(bytes));
  const nbt = new NbtWriter((bytes) => gzip.push(bytes));
  if (isVersion3) nbt.startCompound('');
  nbt
    .startCompound('Schematic')
    .int('Version', isVersion3 ? 3 : 2)
    .int('DataVersion', dataVersion);
  nbt.short('Width', width).short('Height', height).short('Length', depth);
  writePlacement(nbt, placement, isVersion3);
  // WorldEdit expects entities, and the places in their tags, to be where they were in the world.
  const { corner } = placement;
  const entities = corner.some(Boolean) ? build.entities.map((entity) => movedEntity(entity, corner)) : build.entities;
  writeThings(nbt, 'Entities', entities, isVersion3, corner);
  if (isVersion3) {
    writeCells(nbt.startCompound('Blocks'), build, size, { palette: 'Palette', data: 'Data' });
    writeThings(nbt, 'BlockEntities', build.blockEntities, true);
    nbt.end();
    if (biomes) {
      writeCells(nbt.startCompound('Biomes'), biomes, size, { palette: 'Palette', data: 'Data' });
      nbt.end();
    }
    nbt.end();
  } else {
    writeCells(nbt, build, size, { count: 'PaletteMax', palette: 'Palette', data: 'BlockData' });
    writeThings(nbt, 'BlockEntities', build.blockEntities, false);
    if (biomes)
      writeCells(nbt, biomes, [width, 1, depth], {
        count: 'BiomePaletteMax',
        palette: 'BiomePalette',
        data: 'BiomeData',
      });
  }
  nbt.end().flush();
  gzip.push(new Uint8Array(), true);
  return output.finish();
}
