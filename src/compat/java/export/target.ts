import { Counter } from '../../../io/counter';
import { splitState, VANILLA } from '../state-text';
import { V1_14, V1_16, V1_19, V1_20_5, V1_21, V1_21_11, V1_21_4, V1_21_7, V26_2, V26_3 } from '../versions';
import table from './release-table.json' with { type: 'json' };

/** By the version that added them. The script's sources lack these, or date them wrongly. */
const ADDED_BY_HAND = {
  // An older slab had this name before 1.14.
  item: { 0: 'stone_slab' },
  biome: { [V26_2]: 'sulfur_caves', [V26_3]: 'dappled_forest' },
  enchantment: {
    [V1_14]: 'multishot quick_charge piercing',
    [V1_16]: 'soul_speed',
    [V1_19]: 'swift_sneak',
    [V1_20_5]: 'density breach wind_burst',
    [V1_21_11]: 'lunge',
  },
  painting: {
    [V1_19]: 'earth wind water fire',
    [V1_21]: `backyard baroque bouquet cavebird changing cotan endboss fern finding humble lowmist meditative orb owlemons
      passage pond prairie_ride sunflowers tides unpacked`,
    [V1_21_7]: 'dennis',
  },
  pattern: { [V1_14]: 'globe', [V1_16]: 'piglin' },
  trim: { [V1_20_5]: 'bolt flow', [V1_21_4]: 'resin' },
  potion: { [V1_20_5]: 'wind_charged weaving oozing infested' },
};

export type Kind = keyof typeof table.added | keyof typeof ADDED_BY_HAND;

/** By `kind name`. What is not here is as old as any version that can be written, or is not vanilla's. */
const ADDED_IN = new Map<string, number>(
  [...Object.entries(table.added), ...Object.entries(ADDED_BY_HAND)].flatMap(([kind, byVersion]) =>
    Object.entries(byVersion).flatMap(([version, names]) =>
      names.split(/\s+/).map((name) => [`${kind} ${VANILLA}${name}`, Number(version)] as const),
    ),
  ),
);

/** `name` has its namespace. A block's property is `name.key`, and one of its values `name.key=value`. */
function versionThatAdded(kind: Kind, name: string): number {
  return ADDED_IN.get(`${kind} ${name}`) ?? 0;
}

/** The oldest version that has all these states as they are spelled. */
export function oldestVersionWith(states: string[]): number {
  return states.map(splitState).reduce((oldest, { name, properties }) => {
    const parts = [...properties].flatMap(([key, value]) => [`${name}.${key}`, `${name}.${key}=${value}`]);
    return [name, ...parts].reduce((latest, part) => Math.max(latest, versionThatAdded('block', part)), oldest);
  }, 0);
}

/** The Minecraft version that is being written, and what has been lost in writing for it. */
export class Target {
  /** By what each is, as in `item minecraft:mace`. */
  readonly losses = new Counter();
  /** What is written, but may not work as it did. */
  readonly notes = new Counter();

  constructor(readonly dataVersion: number) {}

  has(kind: Kind, name: string): boolean {
    return versionThatAdded(kind, name) <= this.dataVersion;
  }

  lose(what: string, count = 1): void {
    this.losses.add(what, count);
  }

  /** Whether it has such a thing. If not, the thing is counted as lost. */
  keeps(kind: Kind, name: string): boolean {
    if (!this.has(kind, name)) this.lose(`${kind} ${name}, left out`);
    return this.has(kind, name);
  }
}
