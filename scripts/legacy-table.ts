// Derives the table of blocks before 1.14 from PrismarineJS/minecraft-data (MIT):
//   npx tsx scripts/legacy-table.ts minecraft-data/data/pc
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const read = <Data>(path: string): Data => JSON.parse(readFileSync(join(process.argv[2], path), 'utf8'));
const blocksOf = (version: string): { id: number; name: string }[] => read(`${version}/blocks.json`);
const { blocks } = read<{ blocks: Record<string, string> }>('common/legacy.json');

/** A state for each data value, or `-`. After the first, one of the same block lists only what differs from the last. */
function listStates(id: number): string {
  let last: string[] = [];
  const states = Array.from({ length: 16 }, (_, data) => {
    const parts = blocks[`${id}:${data}`]?.replace('minecraft:', '').match(/[^[\],]+/g);
    if (!parts) return '-';
    const changed = parts.slice(1).filter((pair) => !last.includes(pair));
    const text = parts[0] === last[0] && changed.length > 0 ? `,${changed.join(',')}` : parts.join(',');
    last = parts;
    return text;
  });
  return states.join(' ').replace(/( -)+$/, '');
}

const table = {
  source: 'PrismarineJS/minecraft-data (MIT): legacy.json, and the blocks of 1.12 and 1.13.2',
  byId: Object.fromEntries(blocksOf('1.12').map(({ id, name }) => [id, `${name} ${listStates(id)}`])),
  namesIn113: blocksOf('1.13.2')
    .map(({ name }) => name)
    .join(' '),
};
writeFileSync('src/compat/java/upgrade/legacy-table.json', `${JSON.stringify(table, null, 2)}\n`);
