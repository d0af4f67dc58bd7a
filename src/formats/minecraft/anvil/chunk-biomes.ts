import { cellIndex } from '../../../core/coordinates';
import { clamp } from '../../../core/math';
import type { NamedSection } from '../contents';
import type { Compound, NbtArray } from '../nbt/compound';
import { bitsFor, paddedLongCount, unpackPadded } from '../nbt/packed-longs';
import { Tag } from '../nbt/tags';
import { AIR_STATE, withNamespace } from '../state-text';
import { BIOME_BY_ID } from '../upgrade/biome-ids';
import type { Chunk } from './chunk';

/** A section has a biome for each 4×4×4 blocks. */
const SECTION_BIOMES = 64;
const SEA_LEVEL = 63;

function surfaceHeight(sections: NamedSection[], minSection: number, x: number, z: number): number {
  for (let index = sections.length - 1; index >= 0; index--) {
    const { palette, indices } = sections[index];
    const air = palette.indexOf(AIR_STATE);
    for (let y = 15; y >= 0; y--)
      if ((indices ? indices[cellIndex(x, y, z)] : 0) !== air) return (minSection + index) * 16 + y;
  }
  return SEA_LEVEL;
}

/** Since 1.18, each section has a palette of names. */
function namedBiomes(biomes: Compound | undefined): (string | undefined)[] {
  const palette = (biomes?.list('palette')?.take(SECTION_BIOMES) ?? []).map((name) =>
    typeof name === 'string' ? withNamespace(name) : undefined,
  );
  const indices = new Uint16Array(SECTION_BIOMES);
  const data = biomes?.array('data');
  const bits = bitsFor(palette.length, 1);
  if (palette.length > 1 && data?.bytes.length === paddedLongCount(SECTION_BIOMES, bits) * 8)
    unpackPadded(data.view, bits, indices);
  return Array.from(indices, (index) => palette[index]);
}

/** Before 1.15 there is one for each block column, and then one for each 4×4×4 blocks from y 0 up. */
function numericBiome(ids: NbtArray, x: number, y: number, z: number): string | undefined {
  if (ids.type === Tag.byteArray) return BIOME_BY_ID.get(ids.bytes[z * 16 + x]);
  const count = ids.bytes.length >> 2;
  if (count < 16) return undefined;
  const index = count === 256 ? z * 16 + x : clamp(y >> 2, 0, (count >> 4) - 1) * 16 + (z >> 2) * 4 + (x >> 2);
  return BIOME_BY_ID.get(ids.view.getInt32(index * 4));
}

/** The biome at the surface of each 4×4 blocks, where the chunk has one. A cave's below does not count. */
export function surfaceBiomes(chunk: Chunk, sections: NamedSection[], minSection: number): (string | undefined)[] {
  const ids = chunk.tags.array('Biomes');
  const bySection = new Map<number, (string | undefined)[]>();
  return Array.from({ length: 16 }, (_, index) => {
    const [x, z] = [(index & 3) * 4 + 2, (index >> 2) * 4 + 2];
    const y = surfaceHeight(sections, minSection, x, z);
    if (ids) return numericBiome(ids, x, y, z);
    const names = bySection.get(y >> 4) ?? namedBiomes(chunk.sectionTags.get(y >> 4)?.compound('biomes'));
    bySection.set(y >> 4, names);
    return names[((y & 15) >> 2) * 16 + index];
  });
}
