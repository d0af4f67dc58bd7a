import { Gzip } from 'fflate';
import { CURRENT_DATA_VERSION } from '../../blocks/extras/block-table';
import { cellIndex } from '../../core/coordinates';
import type { BlockEntity } from '../../world/block-entity';
import { type Build, buildSectionKey } from '../../world/build';
import { blockAt } from '../../world/paletted-blocks';
import { ByteWriter } from '../bytes';
import { naming } from './faults';
import { NbtWriter } from './nbt/nbt-writer';
import { readCompoundBody } from './nbt/read-nbt';
import { checkSize } from './schematics/stored-build';
import { FLATTENING, RELEASE_1_16 } from './versions';

const MAX_VARINT_BYTES = 3;

/** A reader upgrades block entities from this version. Before 1.16, it would also mistake some of today's blocks. */
function chooseVersion(entities: BlockEntity[]): number {
  const counts = new Map<number, number>();
  for (const { dataVersion } of entities) counts.set(dataVersion, (counts.get(dataVersion) ?? 0) + 1);
  const [commonest] = [...counts].sort(([a, m], [b, n]) => n - m || b - a)[0] ?? [CURRENT_DATA_VERSION];
  return Math.max(commonest, RELEASE_1_16);
}

/** The file claims a later version than 1.12, so such a banner's dyes must be counted the later way. */
function dataOf({ id, dataVersion, nbt }: BlockEntity): Uint8Array {
  if (id !== 'minecraft:banner' || dataVersion >= FLATTENING) return nbt;
  const tags = readCompoundBody(nbt);
  for (const layer of tags.compounds('Patterns')) {
    const color = layer.integer('Color') === undefined ? undefined : layer.rawValue('Color');
    if (color) color[color.length - 1] ^= 15;
  }
  return tags.bodyWithout([]);
}

/** Each row's varints in turn, in one buffer. */
function* encodeRows({ size: [width, height, depth], sections }: Build, indexOf: number[]): Generator<Uint8Array> {
  const row = new Uint8Array(width * MAX_VARINT_BYTES);
  for (let y = 0; y < height; y++) {
    for (let z = 0; z < depth; z++) {
      let length = 0;
      for (let left = 0; left < width; left += 16) {
        const section = sections.get(buildSectionKey(left >> 4, y >> 4, z >> 4));
        for (let x = left; x < Math.min(left + 16, width); x++) {
          let index = section ? indexOf[blockAt(section, cellIndex(x, y, z))] : 0;
          for (; index >= 0x80; index >>= 7) row[length++] = index | 0x80;
          row[length++] = index;
        }
      }
      yield row.subarray(0, length);
    }
  }
}

/** A gzipped Sponge schematic of version 3. The same build always gives the same bytes. */
export function writeSponge(build: Build): Uint8Array {
  naming('the build', () => checkSize(build.size));
  const output = new ByteWriter();
  const gzip = new Gzip({ mtime: 0 }, (bytes) => output.raw(bytes));
  const nbt = new NbtWriter((bytes) => gzip.push(bytes));
  const [width, height, depth] = build.size;
  nbt.startCompound('').startCompound('Schematic');
  nbt.int('Version', 3).int('DataVersion', chooseVersion(build.blockEntities));
  nbt.short('Width', width).short('Height', height).short('Length', depth).ints('Offset', [0, 0, 0]);

  const indices = new Map([...new Set(build.palette)].map((state, index) => [state, index]));
  nbt.startCompound('Blocks').startCompound('Palette');
  for (const [state, index] of indices) nbt.int(state, index);
  nbt.end();

  const indexOf = build.palette.map((state) => indices.get(state) ?? 0);
  let length = 0;
  for (const row of encodeRows(build, indexOf)) length += row.length;
  nbt.startBytes('Data', length);
  for (const row of encodeRows(build, indexOf)) nbt.raw(row);

  nbt.startCompoundList('BlockEntities', build.blockEntities.length);
  for (const entity of build.blockEntities)
    nbt.ints('Pos', entity.position).string('Id', entity.id).startCompound('Data').raw(dataOf(entity)).end();
  nbt.end().end().end().flush();
  gzip.push(new Uint8Array(), true);
  return output.finish();
}
