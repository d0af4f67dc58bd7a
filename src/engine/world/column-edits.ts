import type { BlockEntity } from './block-entity';
import { type ColumnExtras, isEmptyExtras } from './column-extras';
import type { PalettedBlocks } from './paletted-blocks';

/** In place of a state, for a cell that shows the world source under the edits. */
export const UNCHANGED = -1;

/** All that the player has changed in a column. */
export interface ColumnEdits {
  /** By each section's y. A missing one is all `UNCHANGED`. */
  sections: Map<number, PalettedBlocks>;
  /** Each is of a changed cell. A changed cell that is not listed has none. */
  blockEntities: BlockEntity[];
  pasted: ColumnExtras;
  /** Formats 1 and 2 stored every cell, changed or not, and the column's biomes. Those biomes mark such a column. */
  wholeColumnBiomes?: Uint8Array;
}

export function isUnedited({ sections, pasted }: ColumnEdits): boolean {
  return sections.size === 0 && isEmptyExtras(pasted);
}
