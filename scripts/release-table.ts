// Derives what each Minecraft release added, from PrismarineJS/minecraft-data (MIT) and, for what that lacks, from the
// mappings of ViaVersion/Mappings (free to use):
//   npx tsx scripts/release-table.ts minecraft-data/data Mappings/mappings
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Named {
  id: number;
  name: string;
  states?: { name: string; type: string; values?: string[] }[];
}

const [dataFolder, mappingsFolder] = process.argv.slice(2);
const read = <Data>(...path: string[]): Data => JSON.parse(readFileSync(join(...path), 'utf8'));
const paths = read<{ pc: Record<string, Record<string, string> | undefined> }>(dataFolder, 'dataPaths.json').pc;
const OLDEST = 1631;

const releases = read<{ minecraftVersion: string; dataVersion: number }[]>(
  dataFolder,
  'pc/common/protocolVersions.json',
)
  .filter(({ minecraftVersion, dataVersion }) => /^[\d.]+$/.test(minecraftVersion) && dataVersion >= OLDEST)
  .map(({ minecraftVersion, dataVersion }) => [minecraftVersion, dataVersion] as const)
  .sort((a, b) => a[1] - b[1]);

function listed(version: string, kind: string): Named[] | undefined {
  // It lacks 1.21.2, to which 1.21.3 added nothing.
  const folder = paths[version === '1.21.2' ? '1.21.3' : version]?.[kind];
  return folder ? read(dataFolder, folder, `${kind}.json`) : undefined;
}

function mapped(version: string, kind: string): string[] | undefined {
  const path = join(mappingsFolder, `mapping-${version}.json`);
  return existsSync(path) ? read<Record<string, string[] | undefined>>(path)[kind] : undefined;
}

/** A block is `name`, each of its properties `name.key`, and each value of one that is a word `name.key=value`. */
function blocksOf(version: string): string[] | undefined {
  const blocks = listed(version, 'blocks');
  const partsOf = ({ name, states = [] }: Named): string[] => [
    name,
    ...states.flatMap(({ name: key, type, values = [] }) => [
      `${name}.${key}`,
      ...(type === 'enum' ? values.filter((value) => !/^\d+$/.test(value)) : []).map(
        (value) => `${name}.${key}=${value}`,
      ),
    ]),
  ];
  return blocks?.flatMap(partsOf) ?? mapped(version, 'blocks');
}

const LISTS: Record<string, (version: string) => string[] | undefined> = {
  block: blocksOf,
  item: (version) => mapped(version, 'items'),
  entity: (version) => mapped(version, 'entities'),
  component: (version) => mapped(version, 'data_component_type'),
  biome: (version) => listed(version, 'biomes')?.map(({ name }) => name),
};

/** What came with each release after the first that lists any. A new block or property implies its parts. */
function additions(listOf: (version: string) => string[] | undefined): Record<number, string> {
  const added: Record<number, string> = {};
  const known = new Set<string>();
  for (const [version, dataVersion] of releases) {
    const names = listOf(version) ?? [];
    const fresh = names.filter(
      (name) => !known.has(name) && (!name.includes('.') || known.has(name.replace(/[.=]\w+$/, ''))),
    );
    if (known.size > 0 && fresh.length > 0) added[dataVersion] = fresh.join(' ');
    for (const name of names) known.add(name);
  }
  return added;
}

/** For each numeric id, its name in 1.12, and then its name in 1.13 for each damage value, or `-`. */
function legacyItems(): Record<number, string> {
  const { items } = read<{ items: Record<string, string | undefined> }>(dataFolder, 'pc/common/legacy.json');
  const rowOf = ({ id, name }: Named): string =>
    [name, ...Array.from({ length: 16 }, (_, damage) => items[`${id}:${damage}`]?.replace('minecraft:', '') ?? '-')]
      .join(' ')
      .replace(/( -)+$/, '');
  return Object.fromEntries((listed('1.12', 'items') ?? []).map((item) => [item.id, rowOf(item)]));
}

function write(name: string, data: object): void {
  writeFileSync(`src/compat/java/export/${name}.json`, `${JSON.stringify(data, null, 2)}\n`);
}

write('releases', Object.fromEntries(releases));
write('release-table', {
  source: 'PrismarineJS/minecraft-data (MIT), and the mappings of ViaVersion/Mappings',
  added: Object.fromEntries(Object.entries(LISTS).map(([kind, listOf]) => [kind, additions(listOf)])),
  legacyItems: legacyItems(),
});
