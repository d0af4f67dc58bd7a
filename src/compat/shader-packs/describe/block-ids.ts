import { memoize } from '../../../core/memoize';
import { withNamespace, withoutNamespace } from '../../java/state-text';
import { tagMatcher } from './block-tags';
import type { IdRule } from './plan';

export const NO_ID = -1;

/** The name may lack its namespace. Items and entities have no properties. */
export type IdLookup = (name: string, properties?: Record<string, string>) => number;

/** What packs for earlier versions call a block. */
const FORMER_NAMES = new Map([
  ['minecraft:short_grass', 'minecraft:grass'],
  ['minecraft:dirt_path', 'minecraft:grass_path'],
  ['minecraft:iron_chain', 'minecraft:chain'],
]);

/** The first rule that fits counts, and any name comes before any tag. */
export function idLookup(rules: IdRule[]): IdLookup {
  const byName = new Map<string, IdRule[]>();
  for (const rule of rules) if (!byName.get(rule.name)?.push(rule)) byName.set(rule.name, [rule]);
  const tags = rules
    .filter(({ name }) => name.startsWith('%'))
    .map((rule) => ({ rule, matches: tagMatcher(rule.name.replace(/^.*:/, '')) }));
  const candidates = memoize((name: string) => [
    ...(byName.get(name) ?? byName.get(FORMER_NAMES.get(name) ?? '') ?? []),
    // Minecraft's tags are matched by name, which says nothing of another namespace's blocks.
    ...tags
      .filter(({ matches }) => name.startsWith('minecraft:') && matches(withoutNamespace(name)))
      .map(({ rule }) => rule),
  ]);
  return (name, properties = {}) => {
    // As in Iris, a filter on a property that the block lacks is passed over.
    const passes = ([property, values]: IdRule['filters'][number]): boolean =>
      !Object.hasOwn(properties, property) || values.includes(properties[property]);
    return candidates(withNamespace(name)).find(({ filters }) => filters.every(passes))?.id ?? NO_ID;
  };
}
