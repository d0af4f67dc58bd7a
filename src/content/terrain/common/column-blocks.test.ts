import { expect, test } from 'vitest';
import { SECTION_VOLUME } from '../../../core/coordinates';
import { packBlocks } from '../../../engine/world/paletted-blocks';
import { ColumnBlocks } from './column-blocks';

test.each([1, 2, 256, 257])('a section of %i states packs as it would anywhere else', (count) => {
  const blocks = new ColumnBlocks();
  blocks.reset(0, 0);
  // Runs of 16 fill whole rows, and shorter ones mix them.
  const stateAt = (cell: number): number => 1 + (Math.floor(cell / (cell < 2048 ? 16 : 3)) % count);
  for (let cell = 0; cell < SECTION_VOLUME; cell++)
    blocks.set(cell & 15, 16 + (cell >> 8), (cell >> 4) & 15, stateAt(cell));
  const { palette, indices } = blocks.toSections()[1];
  expect(palette).toHaveLength(count);
  expect({ palette, indices }).toEqual(packBlocks(blocks.states, SECTION_VOLUME));
});
