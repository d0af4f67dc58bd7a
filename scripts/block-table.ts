// Derives the block table from one version's folder in PrismarineJS/minecraft-data (MIT):
//   npx tsx scripts/block-table.ts minecraft-data/data/pc/26.1
// Then take out of src/content/blocks/later-releases.ts any release that the table now has.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Block {
  name: string;
  minStateId: number;
  defaultState: number;
  states: { name: string; values?: string[] }[];
}

const folder = process.argv[2];
const read = <Data>(path: string): Data => JSON.parse(readFileSync(join(folder, path), 'utf8'));

/** Minecraft numbers a block's states with its last property changing fastest. */
function listProperties({ states, defaultState, minStateId }: Block): string {
  let index = defaultState - minStateId;
  const lists = states.toReversed().map(({ name, values = ['true', 'false'] }) => {
    const usual = values[index % values.length];
    index = Math.floor(index / values.length);
    return `${name}=${[usual, ...values.filter((value) => value !== usual)].join('|')}`;
  });
  return lists.sort().join(' ');
}

const blocksByProperties: Record<string, string> = {};
for (const block of read<Block[]>('blocks.json')) {
  const list = listProperties(block);
  blocksByProperties[list] = `${blocksByProperties[list] ?? ''} ${block.name}`.trim();
}
const { minecraftVersion } = read<{ minecraftVersion: string }>('version.json');
const dataVersion = read<{ minecraftVersion: string; dataVersion: number }[]>('../common/protocolVersions.json').find(
  (release) => release.minecraftVersion === minecraftVersion,
)?.dataVersion;
const source = `PrismarineJS/minecraft-data (MIT), Java Edition ${minecraftVersion}`;
writeFileSync(
  'src/content/blocks/block-table.json',
  `${JSON.stringify({ source, dataVersion, blocksByProperties }, null, 2)}\n`,
);
