// From today's states and biomes to those of the version that is written: the reverse of upgrade/upgrade-state.ts.
import { CURRENT_DATA_VERSION } from '../../../content/blocks/block-table';
import { AIR_STATE, joinState, type SplitState, splitState, VANILLA, withoutNamespace } from '../state-text';
import { MERGED_BIOMES, RENAMED_BIOMES } from '../upgrade/biome-names';
import { HEART_STATES, isCurrentBlock, RENAMED } from '../upgrade/upgrade-state';
import { V1_14, V1_16, V1_17, V1_18, V1_21_4, V1_21_5 } from '../versions';
import type { Target } from './target';

const PLAINS = 'minecraft:plains';

const turnedRound = (pairs: Iterable<[string, string]>): Map<string, string> =>
  new Map(Array.from(pairs, ([a, b]) => [b, a]));
const OLD_NAMES = turnedRound(RENAMED).set('smooth_stone_slab', 'stone_slab').set('water_cauldron', 'cauldron');
const OLD_BIOMES = turnedRound(RENAMED_BIOMES);
/** `HEART_STATES` has 1.21.2's three values first, and then 1.21.4's two. */
const OLD_HEARTS = turnedRound([...HEART_STATES].slice(0, 3));

/** Rewrites the properties that were once spelled otherwise. */
function respell({ name, properties }: SplitState, version: number): void {
  const replace = (key: string, oldKey: string, convert: (value: string) => string): void => {
    const value = properties.get(key);
    properties.delete(key);
    if (value !== undefined) properties.set(oldKey, convert(value));
  };
  if (name === 'minecraft:cauldron' && version < V1_17 && !properties.has('level')) properties.set('level', '0');
  if (name.endsWith('_wall') && version < V1_16)
    for (const side of ['north', 'east', 'south', 'west']) replace(side, side, (height) => String(height !== 'none'));
  if (name === 'minecraft:jigsaw' && version < V1_16) replace('orientation', 'facing', (value) => value.split('_')[0]);
  if (name === 'minecraft:creaking_heart' && version < V1_21_5) {
    if (version < V1_21_4) replace('creaking_heart_state', 'creaking', (value) => OLD_HEARTS.get(value) ?? value);
    else replace('creaking_heart_state', 'active', (value) => String(value !== 'uprooted'));
  }
}

/** `count` is how many blocks have this state. A block that the version lacks becomes air, and a mod's stays as it is. */
export function downgradeState(state: string, target: Target, count = 1): string {
  const { name: currentName, properties } = splitState(state);
  const noteUnknown = (name: string): void =>
    target.lose(`block ${name}, written as it is though Minecraft has none`, count);
  if (state.startsWith('legacy:')) noteUnknown(currentName);
  if (!state.startsWith(VANILLA)) return state;
  const oldName = OLD_NAMES.get(withoutNamespace(currentName));
  const name = oldName && !target.has('block', currentName) ? VANILLA + oldName : currentName;
  // Today's stone slab took the name of an older block.
  if (!target.has('block', name) || (currentName === 'minecraft:stone_slab' && target.dataVersion < V1_14)) {
    target.lose(`block ${name}, now air`, count);
    return AIR_STATE;
  }
  if (!isCurrentBlock(currentName) && target.dataVersion <= CURRENT_DATA_VERSION) noteUnknown(name);
  respell({ name, properties }, target.dataVersion);
  for (const [key, value] of properties) {
    if (!target.has('block', `${name}.${key}`)) {
      properties.delete(key);
      // These are what the block was always like before it had the property.
      if (value !== 'false' && value !== 'y') target.lose(`property ${key}=${value} of ${name}`, count);
    } else if (!target.has('block', `${name}.${key}=${value}`)) {
      // Only note blocks have gained values.
      properties.set(key, 'harp');
      target.lose(`property ${key}=${value} of ${name}`, count);
    }
  }
  return joinState({ name, properties });
}

/** One that the version lacks, or none, becomes plains. */
export function biomeFor(name: string, target: Target, count: number): string {
  const names = target.dataVersion < V1_18 ? OLD_BIOMES : MERGED_BIOMES;
  const other =
    name === 'minecraft:nether_wastes' && target.dataVersion < V1_16 ? 'nether' : names.get(withoutNamespace(name));
  const biome = other ? VANILLA + other : name || PLAINS;
  // A number that no vanilla biome had names nothing that WorldEdit could find.
  if (target.has('biome', biome) && !biome.startsWith('legacy:')) return biome;
  target.lose(`biome ${biome}, now plains`, count);
  return PLAINS;
}
