// Sponge schematics, versions 1 to 3: a palette, and a varint for each block.
import type { Vec3 } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { OnNote, OnProgress } from '../../../io/files';
import { cutShort, damaged } from '../../../io/faults';
import type { Compound } from '../nbt/compound';
import type { ArrayStream, NbtFile } from '../nbt/nbt-file';
import { withNamespace } from '../state-text';
import { currentBiome } from '../upgrade/biome-names';
import { AirRows } from './air-rows';
import { type RowReader, SparseCells } from './sparse-cells';
import { axesIn, boxSizeIn, NO_PLACE, StoredBuild, unknownIndex } from './stored-build';
import type { Placement } from '../../../protocol/file-messages';

const NEWEST_VERSION = 3;
const MAX_VARINT_BYTES = 5;
const TOO_FEW_BLOCKS = 'it has fewer blocks than its size needs';

function varintRows(stream: ArrayStream, places: Map<number, number>): RowReader {
  // Nearly every index is small enough for a table.
  const table = new Uint16Array(0x10000).fill(NO_PLACE);
  for (const [index, place] of places) if (index < table.length) table[index] = place;
  const airRows = new AirRows();
  return (row) => {
    const bytes = stream.peek(row.length * MAX_VARINT_BYTES);
    let at = airRows.lengthIn(bytes);
    if (at > 0) {
      stream.skip(at);
      return false;
    }
    let any = 0;
    for (let x = 0; x < row.length; x++) {
      let index = 0;
      for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
        if (at === bytes.length) throw cutShort(TOO_FEW_BLOCKS);
        if (shift > 28) throw unknownIndex();
        byte = bytes[at++];
        index |= (byte & 0x7f) << shift;
      }
      const place = index >>> 16 === 0 ? table[index] : (places.get(index) ?? NO_PLACE);
      if (place === NO_PLACE) throw unknownIndex();
      any |= row[x] = place;
    }
    if (any === 0) airRows.remember(bytes.subarray(0, at));
    stream.skip(at);
    return any !== 0;
  };
}

function placesIn(palette: Compound, placeOf: (name: string) => number): Map<number, number> {
  const places = new Map<number, number>();
  for (const [name, index] of palette.entries())
    if (typeof index === 'number') places.set(index, placeOf(withNamespace(name)));
  return places;
}

function readPlacement(tags: Compound, version: number): Placement {
  const metadata = tags.compound('Metadata');
  const stored: Vec3 = tags.cell('Offset') ?? [0, 0, 0];
  // Until version 3, `Offset` counts from the world's origin, and then from where the player stood.
  if (version < 3) return { corner: stored, offset: axesIn(metadata, 'WEOffset') };
  const player = metadata?.compound('WorldEdit')?.cell('Origin') ?? [0, 0, 0];
  return { corner: stored.map((at, axis) => at + player[axis]) as Vec3, offset: stored };
}

function readEntities(tags: Compound, build: StoredBuild, version: number, inWorld: Vec3): void {
  const shift = inWorld.map((at) => -at) as Vec3;
  // The format says that positions count from the corner, but WorldEdit's version 2 has the world's.
  if (version < 3) build.addEntitiesFrom([inWorld, [0, 0, 0]], shift, tags);
  else build.addEntitiesFrom([[0, 0, 0], inWorld], shift, tags, (tag) => tag.compound('Data') ?? tag);
}

/** Version 2 has a biome for each column, and version 3 one for each block. */
function readBiomes(file: NbtFile, tags: Compound, build: StoredBuild, onNote?: OnNote): void {
  const palette = tags.compound('Biomes')?.compound('Palette') ?? tags.compound('BiomePalette');
  const data = tags.compound('Biomes')?.array('Data') ?? tags.array('BiomeData');
  if (!palette?.size || !data?.byteLength) return;
  const readRows = (biomes: SparseCells): RowReader =>
    varintRows(
      file.open(data),
      placesIn(palette, (name) => biomes.placeOf(currentBiome(name))),
    );
  const [width, height, depth] = build.size;
  try {
    // Some tools write version 2's biomes into version 3.
    if (!tags.has('Biomes') || data.byteLength < width * height * depth) build.fillFlatBiomes(readRows);
    else (build.biomes = new SparseCells('')).fillBox([0, 0, 0], build.size, readRows(build.biomes));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    build.biomes = null;
    onNote?.('has damaged biomes, which are left out');
  }
}

export function readSponge(file: NbtFile, tags: Compound, onProgress?: OnProgress, onNote?: OnNote): StoredBuild {
  const version = tags.integer('Version') ?? (tags.has('BlockData') ? 1 : 3);
  if (version < 1 || version > NEWEST_VERSION)
    throw new InputError(`is a Sponge schematic of version ${version}, and Sunhewn reads 1 to ${NEWEST_VERSION}`);
  const build = new StoredBuild(`sponge-v${version}`, tags.integer('DataVersion') ?? null, boxSizeIn(tags));
  build.placement = readPlacement(tags, version);
  readEntities(tags, build, version, build.placement.corner);
  readBiomes(file, tags, build, onNote);
  const blocks = tags.compound('Blocks') ?? tags;
  const data = blocks.array(blocks === tags ? 'BlockData' : 'Data');
  const palette = blocks.compound('Palette');
  // Version 3 may hold only entities or biomes.
  if (version === 3 && blocks === tags && !data) {
    build.markUncovered(() => false);
    return build;
  }
  if (!data || !palette) throw damaged(`it has no ${data ? 'palette' : 'blocks'}`);
  if (data.byteLength < build.size.reduce((volume, side) => volume * side)) throw cutShort(TOO_FEW_BLOCKS);

  const places = placesIn(palette, (state) => build.placeOf(state));
  build.fillBox([0, 0, 0], build.size, varintRows(file.open(data), places), onProgress);
  for (const tag of blocks.compounds(blocks.has('BlockEntities') ? 'BlockEntities' : 'TileEntities'))
    build.addBlockEntity(tag.cell('Pos'), tag, (version === 3 && tag.compound('Data')) || tag);
  return build;
}
