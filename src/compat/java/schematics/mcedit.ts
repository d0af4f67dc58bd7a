// MCEdit's schematics: a byte of numeric id and a byte of data for each block.
import type { Vec3 } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { OnProgress } from '../../../io/files';
import { unreadMessage } from '../../../io/unread-formats';
import { cutShort, damaged, fromBedrock } from '../../../io/faults';
import type { Compound } from '../nbt/compound';
import type { ArrayStream, NbtFile } from '../nbt/nbt-file';
import { BIOME_BY_ID } from '../upgrade/biome-ids';
import { numericState } from '../upgrade/numeric-ids';
import { isAllZero } from './air-rows';
import { axesIn, boxSizeIn, NO_PLACE, StoredBuild } from './stored-build';

/** Gives the bits of each id above its lowest eight, a row at a time. A row may end early. */
function highBitRows(file: NbtFile, tags: Compound, width: number): () => Uint8Array {
  const row = new Uint8Array(width);
  const [nibbles, wholeBytes] = [tags.array('AddBlocks'), tags.array('Add')];
  const array = nibbles ?? wholeBytes;
  if (!array) return () => row.subarray(0, 0);
  const stream = file.open(array);
  if (!nibbles) return () => stream.read(width);
  // WorldEdit puts the first of two blocks in the low half of a byte, and MCEdit and Schematica in the high half.
  const highHalf = tags.has('WEOriginX') || tags.has('WEOffsetX') ? 1 : 0;
  let first = 0;
  return () => {
    const bytes = stream.peek((first + width + 1) >> 1);
    for (let x = 0, half = first; x < width; x++, half++)
      row[x] = bytes[half >> 1] >> ((half & 1) === highHalf ? 4 : 0);
    stream.skip(Math.min((first + width) >> 1, bytes.length));
    first = (first + width) & 1;
    return row;
  };
}

function readMappings(tags: Compound, names: Map<number, string>): void {
  for (const [name, id] of tags.compound('SchematicaMapping')?.entries() ?? [])
    if (typeof id === 'number') names.set(id, name);
  for (const [id, name] of tags.compound('BlockIDs')?.entries() ?? [])
    if (typeof name === 'string') names.set(Number(id), name);
}

/** MCEdit keeps a byte of numeric id for each column, or 255 for none. */
function readBiomes(file: NbtFile, tags: Compound, build: StoredBuild): void {
  const array = tags.array('Biomes');
  if (array?.byteLength !== build.size[0] * build.size[2]) return;
  const stream = file.open(array);
  build.fillFlatBiomes((biomes) => (row) => {
    const nameOf = (id: number): string => (id === 255 ? '' : (BIOME_BY_ID.get(id) ?? `legacy:biome_${id}`));
    stream.read(row.length).forEach((id, x) => (row[x] = biomes.placeOf(nameOf(id))));
    return true;
  });
}

/** Some modpacks' WorldEdit adds these. Without them, a mod's block would be taken for one of Minecraft's. */
const WIDE_ID_TAGS = ['AddBlocks2', 'AddBlocks3', 'Blocks16', 'BlocksB3'];

export function readMcEdit(file: NbtFile, tags: Compound, onProgress?: OnProgress): StoredBuild {
  if (tags.string('Materials') === 'Pocket') throw new InputError(fromBedrock('schematic'));
  const wide = WIDE_ID_TAGS.find((name) => tags.has(name));
  if (wide) throw new InputError(unreadMessage(`a schematic with a mod’s extended block ids (${wide})`));
  const build = new StoredBuild('mcedit-schematic', null, boxSizeIn(tags));
  const [width, height, depth] = build.size;
  const [ids, data] = ['Blocks', 'Data'].map((name): ArrayStream => {
    const array = tags.array(name);
    if (!array) throw damaged(`it has no ${name}`);
    if (array.byteLength < width * height * depth) throw cutShort('it has fewer blocks than its size needs');
    return file.open(array);
  });
  const nextHighBits = highBitRows(file, tags, width);
  // By `id << 4 | data`. Air's data means nothing.
  const places = new Uint16Array(0x10000).fill(NO_PLACE, 16);
  const readRow = (row: Uint16Array): boolean => {
    const [low, high, values] = [ids.read(width), nextHighBits(), data.read(width)];
    if (isAllZero(low) && isAllZero(high)) return false;
    for (let x = 0; x < width; x++) {
      const key = ((x < high.length ? high[x] & 15 : 0) << 12) | (low[x] << 4) | (values[x] & 15);
      if (places[key] === NO_PLACE) places[key] = build.placeOf(numericState(key));
      row[x] = places[key];
    }
    return true;
  };
  build.fillBox([0, 0, 0], build.size, readRow, onProgress);
  for (const tag of tags.compounds('TileEntities')) build.addBlockEntity(tag.ownCell(), tag);
  // WorldEdit keeps entities where they were in the world, and MCEdit and Schematica move them with the blocks.
  const inWorld = axesIn(tags, 'WEOrigin');
  build.placement = { corner: inWorld, offset: axesIn(tags, 'WEOffset') };
  build.addEntitiesFrom([inWorld, [0, 0, 0]], inWorld.map((at) => -at) as Vec3, tags);
  readBiomes(file, tags, build);
  readMappings(tags, build.legacyNames);
  return build;
}
