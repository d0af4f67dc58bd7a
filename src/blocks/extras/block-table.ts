import table from './block-table.json' with { type: 'json' };

/** The `DataVersion` of the Minecraft release whose blocks these are. */
export const CURRENT_DATA_VERSION = table.dataVersion;

/** The values of each property of every Minecraft block, defaults first. Blocks with the same ones share them. */
export function readBlockTable(): Map<string, Record<string, string[]>> {
  return new Map(
    Object.entries(table.blocksByProperties).flatMap(([list, names]) => {
      const pairs = list ? list.split(' ').map((property) => property.split('=')) : [];
      const properties = Object.fromEntries(pairs.map(([key, values]) => [key, values.split('|')]));
      return names.split(' ').map((name) => [name, properties] as const);
    }),
  );
}
