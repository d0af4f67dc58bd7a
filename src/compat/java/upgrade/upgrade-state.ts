// From a state as any version stored it to today's. Most changes can be told from the state alone.
import { readBlockTable } from '../../../content/blocks/block-table';
import { VOID_STATE } from '../../../engine/world/build';
import { AIR_STATE, isAir, joinState, type SplitState, splitState, VANILLA } from '../state-text';
import { NEW_STONE_SLAB, RELEASE_1_13, WHOLE_WIRES } from '../versions';
import { flatten, numbersIn } from './numeric-ids';

const BLOCK_TABLE = readBlockTable();
const MAX_REMEMBERED = 20_000;

export const RENAMED = new Map([
  ['sign', 'oak_sign'],
  ['wall_sign', 'oak_wall_sign'],
  ['grass_path', 'dirt_path'],
  ['grass', 'short_grass'],
  ['chain', 'iron_chain'],
]);

const WALL_SIDES = new Map([
  ['true', 'low'],
  ['false', 'none'],
]);

/** The values of `creaking` in 1.21.2, and of `active` in 1.21.4. */
export const HEART_STATES = new Map([
  ['disabled', 'uprooted'],
  ['dormant', 'dormant'],
  ['active', 'awake'],
  ['false', 'uprooted'],
  ['true', 'awake'],
]);

export function isCurrentBlock(name: string): boolean {
  return name.startsWith(VANILLA) && BLOCK_TABLE.has(name.slice(VANILLA.length));
}

/** Dust that is joined along only one axis is drawn right across its block. */
function extendWire(sides: Map<string, string>): void {
  const axes = [
    ['north', 'south'],
    ['east', 'west'],
  ].filter((axis) => axis.some((side) => (sides.get(side) ?? 'none') !== 'none'));
  if (axes.length === 1) for (const side of axes[0]) if (sides.get(side) !== 'up') sides.set(side, 'side');
}

/** Changes the properties, and gives the name. */
function upgradeBlock({ name, properties }: SplitState, dataVersion: number): string {
  const take = (key: string): string | undefined => {
    const value = properties.get(key);
    properties.delete(key);
    return value;
  };
  if (name === 'stone_slab' && dataVersion < NEW_STONE_SLAB) return 'smooth_stone_slab';
  if (name === 'cauldron') {
    const level = take('level') ?? '0';
    if (level !== '0') properties.set('level', level);
    return level === '0' ? name : 'water_cauldron';
  }
  if (name === 'redstone_wire' && dataVersion < WHOLE_WIRES) extendWire(properties);
  if (name === 'jigsaw' && properties.has('facing')) {
    const facing = take('facing');
    properties.set('orientation', facing === 'up' ? 'up_north' : facing === 'down' ? 'down_south' : `${facing}_up`);
  }
  if (name === 'creaking_heart') {
    const heart = HEART_STATES.get(take('creaking') ?? take('active') ?? '');
    if (heart) properties.set('creaking_heart_state', heart);
  }
  if (name.endsWith('_wall')) {
    for (const side of ['north', 'east', 'south', 'west']) {
      const height = WALL_SIDES.get(properties.get(side) ?? '');
      if (height) properties.set(side, height);
    }
  }
  return RENAMED.get(name) ?? name;
}

function upgrade(state: string, dataVersion: number): string {
  const numbers = numbersIn(state);
  const flattened = numbers && flatten(...numbers);
  if (flattened) return upgrade(joinState(flattened), RELEASE_1_13);
  if (isAir(state)) return state.startsWith(VOID_STATE) ? VOID_STATE : AIR_STATE;
  if (!state.startsWith(VANILLA)) return state;
  const split = splitState(state.slice(VANILLA.length));
  const name = upgradeBlock(split, dataVersion);
  const known = BLOCK_TABLE.get(name);
  if (!known) return state;
  const { properties } = split;
  for (const [key, [usual]] of Object.entries(known)) if (!properties.has(key)) properties.set(key, usual);
  return joinState({ name: VANILLA + name, properties });
}

/** One for each span of versions that `upgradeBlock` tells apart. */
const remembered = [0, 1, 2].map(() => new Map<string, string>());

/** A vanilla block gains the defaults of any properties that it lacks. An unknown one stays exactly as it is. */
export function upgradeState(state: string, dataVersion: number): string {
  const known = remembered[Number(dataVersion >= NEW_STONE_SLAB) + Number(dataVersion >= WHOLE_WIRES)];
  let upgraded = known.get(state);
  if (upgraded === undefined) {
    if (known.size === MAX_REMEMBERED) known.clear();
    known.set(state, (upgraded = upgrade(state, dataVersion)));
  }
  return upgraded;
}
