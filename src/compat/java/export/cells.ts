import { boundsFrom, cellIndex, SECTION_VOLUME, sizeOfBounds, type Vec3 } from '../../../core/coordinates';
import { type Build, buildSectionKey } from '../../../engine/world/build';
import { blockAt, packBlocks, uniformBlocks } from '../../../engine/world/paletted-blocks';
import { forEachRow, sectionsIn } from '../schematics/sparse-cells';

/** A build's blocks, or its biomes. */
export type Cells = Pick<Build, 'palette' | 'sections'>;

const UNFILLED = uniformBlocks(0);

/** How many of the cells within `size` have each place in the palette. */
export function countPlaces({ palette, sections }: Cells, size: Vec3): Float64Array {
  const counts = new Float64Array(palette.length);
  for (const [key, part] of sectionsIn(boundsFrom([0, 0, 0], size))) {
    const { palette: places, indices } = sections.get(key) ?? UNFILLED;
    if (!indices) counts[places[0]] += sizeOfBounds(part).reduce((volume, side) => volume * side);
    else
      forEachRow(part, (start, end) => {
        for (let cell = start; cell < end; cell++) counts[places[indices[cell]]]++;
      });
  }
  return counts;
}

/** Gives each column of blocks the highest biome that is given in it, and counts the cells that had another. */
export function flattenBiomes(
  { sections: from }: Cells,
  [width, height, depth]: Vec3,
): { sections: Cells['sections']; hiddenCount: number } {
  const sections: Cells['sections'] = new Map();
  const cells = new Uint16Array(SECTION_VOLUME);
  let hiddenCount = 0;
  for (const [bottomKey, footprint] of sectionsIn(boundsFrom([0, 0, 0], [width, 1, depth]))) {
    cells.fill(0);
    for (let y = height - 1; y >= 0; y--) {
      const section = from.get(bottomKey + buildSectionKey(0, y >> 4, 0));
      if (!section) continue;
      const layer = cellIndex(0, y, 0);
      // A uniform section's layers all give the same, so its top one stands for the rest.
      const layerCount = section.indices ? 1 : (y & 15) + 1;
      y -= layerCount - 1;
      forEachRow(footprint, (start, end) => {
        for (let cell = start; cell < end; cell++) {
          const place = blockAt(section, layer + cell);
          cells[cell] ||= place;
          if (place !== 0 && place !== cells[cell]) hiddenCount += layerCount;
        }
      });
    }
    for (let y = 1; y < 16; y++) cells.copyWithin(cellIndex(0, y, 0), 0, cellIndex(0, 1, 0));
    const stacked = packBlocks(cells);
    for (let y = 0; y * 16 < height; y++) sections.set(bottomKey + buildSectionKey(0, y, 0), stacked);
  }
  return { sections, hiddenCount };
}
