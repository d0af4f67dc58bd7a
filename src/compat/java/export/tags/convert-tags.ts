import { type TagNode, TagTree } from '../../nbt/tag-tree';
import { joinState, splitState, VANILLA, withNamespace } from '../../state-text';
import { upgradeState } from '../../upgrade/upgrade-state';
import { FLATTENING, V26_3 } from '../../versions';
import { PATTERN_BY_CODE } from '../../decorations';
import { downgradeState } from '../downgrade-state';
import type { Kind, Target } from '../target';
import { compoundsAt, type Step } from './change';
import { STEPS } from './steps';
import { dropEmptied, forEachPart, mapValues, type Thing } from './walk';

const STATE_TAGS = ['BlockState', 'DisplayState', 'block_state', 'blockState', 'carriedBlockState', 'inBlockState'];

/** Whichever way it goes, what a thing holds is found where the older version keeps it. */
function applyStep(step: Step, way: 'up' | 'down', thing: Thing, tags: TagTree, target: Target): void {
  if (way === 'down') step[thing]?.down?.(tags, target);
  forEachPart(thing, tags, (inner, part) => applyStep(step, way, inner, part, target));
  for (const kind of ['text', 'attributeName'] as const) {
    const convert = step[kind]?.[way];
    if (convert) mapValues(kind, thing, tags, (node) => convert(node, target) ?? node);
  }
  if (way === 'up') step[thing]?.up?.(tags, target);
}

/** A block's state as a tag: `Name` and `Properties`, or since 26.3 `id` and `properties`, or only a name. */
function convertState(node: TagNode, dataVersion: number, target: Target): TagNode {
  const tags = node instanceof TagTree ? node : TagTree.of({ id: node });
  const name = tags.string('Name') ?? tags.string('id');
  if (!name) return node;
  const pairs = [...(tags.compound('Properties') ?? tags.compound('properties') ?? [])];
  const stored = joinState({
    name: withNamespace(name),
    properties: new Map(pairs.filter((pair): pair is [string, string] => typeof pair[1] === 'string')),
  });
  const state = splitState(downgradeState(upgradeState(stored, dataVersion), target));
  const properties = state.properties.size > 0 ? new TagTree(state.properties) : undefined;
  return TagTree.of(
    target.dataVersion < V26_3 ? { Name: state.name, Properties: properties } : { id: state.name, properties },
  );
}

/** Takes out of one thing's own tags what the target has no name for. */
function dropUnknown(thing: Thing, tags: TagTree, target: Target): void {
  const keeps = (kind: Kind, name: TagNode | undefined): boolean =>
    typeof name !== 'string' || target.keeps(kind, withNamespace(name));
  const filter = (owner: TagTree | undefined, name: string, test: (entry: TagTree) => boolean): void => {
    if (owner?.has(name)) owner.set(name, owner.compounds(name).filter(test));
  };
  const dropTag = (owner: TagTree | undefined, name: string, kind: Kind): unknown =>
    keeps(kind, owner?.get(name)) || owner?.delete(name);
  const isKnownTrim = (trim?: TagTree): boolean =>
    keeps('trim', trim?.get('pattern')) && keeps('trim', trim?.get('material'));
  const dropKeys = (owner: TagTree, kind: Kind): void => {
    // A leading `!` takes away one of the item's usual components.
    for (const name of owner.keys()) if (!keeps(kind, name.replace(/^!/, ''))) owner.delete(name);
  };
  if (thing === 'item') {
    for (const name of ['Enchantments', 'StoredEnchantments'])
      filter(tags.compound('tag'), name, (entry) => keeps('enchantment', entry.get('id')));
    dropTag(tags.compound('tag'), 'Potion', 'potion');
    const trim = tags.compound('tag')?.compound('Trim');
    if (!isKnownTrim(trim)) tags.compound('tag')?.delete('Trim');
  } else if (thing === 'components') {
    dropKeys(tags, 'component');
    if (!isKnownTrim(tags.compound('minecraft:trim'))) tags.delete('minecraft:trim');
    for (const name of ['enchantments', 'stored_enchantments'])
      for (const levels of compoundsAt(tags, VANILLA + name))
        dropKeys(levels.compound('levels') ?? levels, 'enchantment');
  } else if (thing === 'blockEntity') {
    filter(tags, 'Patterns', (layer) => keeps('pattern', PATTERN_BY_CODE.get(layer.string('Pattern') ?? '')));
    for (const name of ['sherds', 'shards'])
      if (Array.isArray(tags.get(name)))
        tags.set(
          name,
          tags.list(name).map((id) => (keeps('item', id) ? id : 'minecraft:brick')),
        );
  }
}

/** Whether the target has such an item or entity. A painting that it lacks would be another, of another size. */
function isKnown(thing: Thing, tags: TagTree, target: Target): boolean {
  const id = tags.string('id');
  if (!id || (thing !== 'item' && thing !== 'entity')) return true;
  const painting = id === 'minecraft:painting' && (tags.string('variant') ?? tags.string('Motive'));
  return target.keeps(thing, withNamespace(id)) && (!painting || target.keeps('painting', withNamespace(painting)));
}

/**
 * Rewrites tags of `dataVersion`, with their `id` among them, as the target has them, and counts what is lost. It gives
 * false for an entity that the target lacks.
 */
export function convertTags(
  thing: 'blockEntity' | 'entity',
  tags: TagTree,
  dataVersion: number,
  target: Target,
): boolean {
  if (dataVersion === target.dataVersion) return true;
  for (const step of STEPS)
    if (step.since > dataVersion && step.since <= target.dataVersion) applyStep(step, 'up', thing, tags, target);
  for (const step of STEPS.toReversed())
    if (step.since <= dataVersion && step.since > target.dataVersion) applyStep(step, 'down', thing, tags, target);

  const emptied = new Set<TagTree>();
  const finish = (kind: Thing, part: TagTree): void => {
    if (!isKnown(kind, part, target)) {
      emptied.add(part);
      return part.clear();
    }
    dropUnknown(kind, part, target);
    for (const name of kind === 'entity' || kind === 'blockEntity' ? STATE_TAGS : []) {
      const node = part.get(name);
      if (node !== undefined) part.set(name, convertState(node, Math.max(dataVersion, FLATTENING), target));
    }
    forEachPart(kind, part, finish);
  };
  finish(thing, tags);
  if (emptied.size > 0) dropEmptied(tags, emptied);
  return !emptied.has(tags);
}
