// Forge gives each mod's blocks and biomes whichever numeric ids are free, and lists them in `level.dat`.
import type { Compound } from '../nbt/compound';
import { withNamespace } from '../state-text';

export type NamesById = ReadonlyMap<number, string>;

export interface ForgeRegistry {
  blocks: NamesById;
  biomes: NamesById;
}

/** 1.7 lists blocks and items together, and starts each block's name with this. */
const BLOCK_MARK = '\x01';

function namesIn(entries: Iterable<Compound> = [], mark = ''): NamesById {
  const names = new Map<number, string>();
  for (const entry of entries) {
    const [name, id] = [entry.string('K'), entry.integer('V')];
    // Some mods of 1.7 have brackets in their names, which would read as a state's properties.
    if (name?.startsWith(mark) && id !== undefined)
      names.set(id, withNamespace(name.slice(mark.length).replace(/[[\]]/g, '_')));
  }
  return names;
}

/** It is empty for a world that Forge has not saved. */
export function readForgeRegistry(levelFile: Compound | null | undefined): ForgeRegistry {
  const forge = levelFile?.compound('FML') ?? levelFile?.compound('fml');
  const registries = forge?.compound('Registries');
  const entriesOf = (...keys: string[]): Iterable<Compound> | undefined =>
    registries?.compound(keys.find((key) => registries.has(key)) ?? '')?.compounds('ids');
  const blocks = entriesOf('minecraft:blocks', 'fml:blocks');
  return {
    blocks: blocks ? namesIn(blocks) : namesIn(forge?.compounds('ItemData'), BLOCK_MARK),
    biomes: namesIn(entriesOf('minecraft:biomes', 'minecraft:biome', 'minecraft:worldgen/biome')),
  };
}
