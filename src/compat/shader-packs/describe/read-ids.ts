import { withNamespace } from '../../java/state-text';
import { flatten } from '../../java/upgrade/numeric-ids';
import { wordsIn } from './pack-text';
import type { IdRule } from './plan';
import type { Properties } from './properties';

const NAME = /^%?\w([\w:=,./-]*\w)?$/;

/** Such as oak_door:facing=north,south:open=true, or %minecraft:leaves. */
function ruleOf(id: number, word: string): IdRule {
  const tagMark = word.startsWith('%') ? '%' : '';
  const parts = word.slice(tagMark.length).split(':');
  const names = parts.filter((part) => !part.includes('='));
  const filters = parts.filter((part) => part.includes('=')).map((part) => part.split('='));
  return {
    id,
    name: tagMark + withNamespace(names.join(':')),
    filters: filters.map(([property, values]) => [property, values.split(',')]),
  };
}

export function readIdRules(properties: Properties, kind: 'block' | 'item' | 'entity'): IdRule[] {
  return properties.under(`${kind}.`).flatMap((id) => {
    const key = `${kind}.${id}`;
    if (!/^-?\d{1,9}$/.test(id)) {
      properties.warn(key, 'is ignored: its id should be a whole number');
      return [];
    }
    const words = wordsIn(properties.get(key)?.replace(/#.*/, ''));
    const odd = words.find((word) => !NAME.test(word));
    if (odd) properties.warn(key, `lists "${odd}", which is not a name`);
    return words.map((word) => ruleOf(Number(id), word.toLowerCase()));
  });
}

/** Flowing water and lava, whose names are now those of the still ones. */
const FLOWING = [8, 10];
/** What has been added since is numbered like its kin. */
const KIN = Object.entries({ leaves: 18, logs: 17, planks: 5, saplings: 6, small_flowers: 38, tall_flowers: 175 });

let legacyRules: IdRule[] | undefined;

/** The numbers that blocks had until Minecraft 1.12. */
export function legacyIdRules(): IdRule[] {
  if (legacyRules) return legacyRules;
  const rules = new Map<string, IdRule>();
  for (let id = 1; id < 256; id++)
    for (let data = 0; data < 16 && !FLOWING.includes(id); data++) {
      const state = flatten(id, data);
      const lit = state?.properties.get('lit');
      const word = lit ? `${state?.name}:lit=${lit}` : state?.name;
      if (word && !rules.has(word)) rules.set(word, ruleOf(id, word));
    }
  legacyRules = [...rules.values(), ...KIN.map(([tag, id]) => ruleOf(id, `%${tag}`))];
  return legacyRules;
}
