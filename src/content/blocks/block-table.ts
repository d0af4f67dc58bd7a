import { parseProperties } from './parse-properties';
import table from './block-table.json' with { type: 'json' };
import { LATER_RELEASES } from './later-releases';
import type { BlockDefinition } from '../../engine/blocks/definition';

type PropertyValues = Record<string, string[]>;

/** The `DataVersion` of the Minecraft release whose blocks these are. */
export const CURRENT_DATA_VERSION = Math.max(
  table.dataVersion,
  ...LATER_RELEASES.map(({ dataVersion }) => dataVersion),
);

/** The values of each property of every Minecraft block, defaults first. Blocks with the same ones share them. */
export function readBlockTable(): Map<string, PropertyValues> {
  const blocks = new Map<string, PropertyValues>();
  for (const [list, names] of Object.entries(table.blocksByProperties)) {
    const properties = parseProperties(list);
    for (const name of names.split(' ')) blocks.set(name, properties);
  }
  for (const [name, like] of LATER_RELEASES.flatMap((release) => Object.entries(release.blocks)))
    blocks.set(name, blocks.get(like) ?? parseProperties(like));
  return blocks;
}

let propertiesByName: Map<string, PropertyValues> | undefined;

/** For the large sets, whose definitions leave their properties to the table. */
export function withTableProperties(blocks: BlockDefinition[]): BlockDefinition[] {
  const known = (propertiesByName ??= readBlockTable());
  return blocks.map((block) => ({ ...block, properties: known.get(block.name) }));
}
