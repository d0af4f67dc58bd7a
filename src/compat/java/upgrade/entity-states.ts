// Before 1.13, what is now part of a state was often kept in a block entity.
import type { BlockEntity } from '../../../engine/world/block-entity';
import type { Compound } from '../nbt/compound';
import { readCompoundBody } from '../nbt/read-nbt';
import { DYE_BY_ID, joinState, type SplitState, splitState, VANILLA, withoutNamespace } from '../state-text';
import { flatten, LEGACY_IDS } from './numeric-ids';
import { isCurrentBlock } from './upgrade-state';

const SKULLS = 'skeleton_skull wither_skeleton_skull zombie_head player_head creeper_head dragon_head'.split(' ');

interface Rule {
  /** The names that it applies to. */
  blocks: RegExp;
  /** Changes the properties, and gives the name. */
  apply(state: SplitState, tags: Compound): string;
}

function dyed(name: string, id: number | undefined): string {
  return id === undefined ? name : name.replace(/^\w+?(?=_(bed|wall_banner|banner)$)/, DYE_BY_ID[id & 15]);
}

function skull({ name, properties }: SplitState, tags: Compound): string {
  const kind = SKULLS[tags.integer('SkullType') ?? -1];
  if (!kind) return name;
  if (name.includes('_wall_')) return kind.replace(/_(skull|head)$/, '_wall_$1');
  properties.set('rotation', String((tags.integer('Rot') ?? 0) & 15));
  return kind;
}

function flowerPot({ name }: SplitState, tags: Compound): string {
  const id = tags.integer('Item') ?? LEGACY_IDS.get(withoutNamespace(tags.string('Item') ?? ''));
  const plant = id ? flatten(id, (tags.integer('Data') ?? 0) & 15) : null;
  const potted = `potted_${withoutNamespace(plant?.name ?? '')}`;
  return isCurrentBlock(VANILLA + potted) ? potted : name;
}

const RULES = new Map<string, Rule>([
  ['minecraft:bed', { blocks: /_bed$/, apply: ({ name }, tags) => dyed(name, tags.integer('color')) }],
  // Banners counted their dyes from black.
  ['minecraft:banner', { blocks: /_banner$/, apply: ({ name }, tags) => dyed(name, 15 - (tags.integer('Base') ?? 0)) }],
  ['minecraft:skull', { blocks: /^skeleton_(wall_)?skull$/, apply: skull }],
  ['minecraft:flower_pot', { blocks: /^(flower_pot$|potted_)/, apply: flowerPot }],
  [
    'minecraft:noteblock',
    {
      blocks: /^note_block$/,
      apply: ({ name, properties }, tags) => (properties.set('note', String(tags.integer('note') ?? 0)), name),
    },
  ],
]);

/** Whether its state now holds all that it did. */
export function isObsolete({ id }: BlockEntity): boolean {
  return id === 'minecraft:flower_pot' || id === 'minecraft:noteblock';
}

export function stateWithEntity(state: string, { id, nbt }: BlockEntity): string {
  const rule = RULES.get(id);
  if (!rule || !state.startsWith(VANILLA)) return state;
  const split = splitState(withoutNamespace(state));
  if (!rule.blocks.test(split.name)) return state;
  const name = VANILLA + rule.apply(split, readCompoundBody(nbt));
  return joinState({ name, properties: split.properties });
}
