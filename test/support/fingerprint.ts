import { createHash } from 'node:crypto';
import { formatState } from '../../src/engine/blocks/states';
import { blockAt } from '../../src/engine/world/paletted-blocks';
import { BIOME_NAMES } from '../../src/content/terrain/common/biome-names';

/** A hash of a column's blocks, biomes and tints. It goes by names, so it does not change when ids or palettes do. */
export function fingerprint({ sections, biomes, tints }) {
  const hash = createHash('sha256');
  for (const section of sections) {
    const named = { ...section, palette: section.palette.map(formatState) };
    hash.update(Array.from({ length: 4096 }, (_, cell) => blockAt(named, cell)).join());
  }
  return hash
    .update(Array.from(biomes, (biome) => BIOME_NAMES[biome]).join())
    .update(tints)
    .digest('hex')
    .slice(0, 16);
}
