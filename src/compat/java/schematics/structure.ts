// What a structure block saves: a palette, and a list of blocks with their positions.
import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../../core/coordinates';
import { buildSectionKey, isInBuild } from '../../../engine/world/build';
import type { OnProgress } from '../../../io/files';
import { damaged } from '../../../io/faults';
import { type Compound, List } from '../nbt/compound';
import { readPalette } from '../stored-tags';
import { StoredBuild, unknownIndex } from './stored-build';

const BLOCKS_PER_REPORT = 65_536;

export function readStructure(tags: Compound, onProgress?: OnProgress): StoredBuild {
  const size = tags.cell('size');
  // A shipwreck has a palette for each wood.
  const palette = tags.list('palette') ?? tags.list('palettes')?.take(1)[0];
  if (!size || !(palette instanceof List)) throw damaged(`it has no ${size ? 'palette' : 'size'}`);
  const build = new StoredBuild('structure-nbt', tags.integer('DataVersion') ?? null, size);
  const places = readPalette(palette).map((state) => build.placeOf(state));
  const total = tags.list('blocks')?.length ?? 0;
  let done = 0;
  const listed = new Map<number, Uint8Array>();
  for (const block of tags.compounds('blocks')) {
    const position = block.cell('pos');
    const place: number | undefined = places[block.integer('state') ?? -1];
    if (place === undefined) throw unknownIndex();
    if (!position || !isInBuild(build, position)) throw damaged('one of its blocks lies outside its size');
    build.setBlock(position, place);
    const key = buildSectionKey(position[0] >> 4, position[1] >> 4, position[2] >> 4);
    const cover = listed.get(key) ?? new Uint8Array(SECTION_VOLUME);
    listed.set(key, cover);
    cover[cellIndex(...position)] = 1;
    const data = block.compound('nbt');
    if (data) build.addBlockEntity(position, data);
    if (++done % BLOCKS_PER_REPORT === 0) onProgress?.(done / total);
  }
  build.markUncovered((key) => listed.get(key) ?? false);
  for (const tag of tags.compounds('entities'))
    build.addEntity(tag.numbers('pos', 3) as Vec3 | undefined, [0, 0, 0], tag, tag.compound('nbt'));
  return build;
}
