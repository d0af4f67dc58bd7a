import type { BlockDefinition } from '../../engine/blocks/definition';
import { readBlockTable } from './block-table';
import { DEVICES } from './devices/blocks';
import { FURNISHINGS } from './furnishings/blocks';
import { MATERIALS } from './materials/blocks';
import { NATURE } from './nature/blocks';

/** Every block that `catalog/` lacks, with its properties. A category may come more than once. */
export function extraCategories(): [category: string, blocks: BlockDefinition[]][] {
  const table = readBlockTable();
  return [...MATERIALS, ...NATURE, ...DEVICES, ...FURNISHINGS]
    .flatMap((family) => Object.entries(family))
    .map(([category, blocks]) => [category, blocks.map((block) => ({ ...block, properties: table.get(block.name) }))]);
}
