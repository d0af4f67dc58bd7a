// What the definitions of this family share.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import { memoize } from '../../../core/memoize';
import type { Model } from '../../../engine/blocks/model';

/** Alpha-tested, and walked through. */
export const SOFT = { layer: 'cutout', collision: [] } satisfies Partial<BlockDefinition>;
export const ROOTED = { ...SOFT, support: 'floor' } satisfies Partial<BlockDefinition>;

export function words(list: string): string[] {
  return list.split(/\s+/);
}

/** States that agree on these properties share one model, which is then baked once. */
export function varyingBy(keys: string, make: (properties: Properties) => Model): (properties: Properties) => Model {
  const names = words(keys);
  const modelOf = memoize((values: string) =>
    make(Object.fromEntries(values.split(',').map((value, place) => [names[place], value]))),
  );
  return (properties) => modelOf(names.map((name) => properties[name]).join());
}
