import { InputError } from '../core/input-error';
import { BLOCKS } from './catalog';
import type { BlockDefinition, PerState, Properties } from './definition';

/** A block with a value for each of its properties. */
export interface BlockState {
  /** Its place in `STATES`: the same on every thread, but not across releases, so it is never saved. */
  id: number;
  block: BlockDefinition;
  properties: Properties;
}

const NAMESPACE = 'minecraft:';
export const AIR = 0;

/** Every combination of a block's property values, with the defaults first. */
function combinations(block: BlockDefinition): Properties[] {
  return Object.entries(block.properties ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .reduce<Properties[]>(
      (partial, [name, values]) =>
        partial.flatMap((properties) => values.map((value) => ({ ...properties, [name]: value }))),
      [{}],
    );
}

export const STATES: readonly BlockState[] = BLOCKS.flatMap((block) =>
  combinations(block).map((properties) => ({ block, properties })),
).map((state, id) => ({ ...state, id }));

const statesByBlockName = new Map<string, BlockState[]>(BLOCKS.map((block) => [block.name, []]));
for (const state of STATES) statesByBlockName.get(state.block.name)?.push(state);

export function valueForState<Value extends object | undefined>(value: PerState<Value>, state: BlockState): Value {
  return typeof value === 'function' ? value(state.properties) : value;
}

/** The state of a named block with these properties, and its defaults for the rest. */
export function findState(name: string, properties: Properties = {}): number {
  const states = statesByBlockName.get(name);
  if (!states) throw new InputError(`there is no block named "${name}"`);
  const known = states[0].block.properties ?? {};
  const wanted = Object.entries(properties);
  const match = states.find((state) => wanted.every(([key, value]) => state.properties[key] === value));
  if (match) return match.id;

  const problems = wanted.flatMap(([key, value]) => {
    if (!Object.hasOwn(known, key)) return `${name} has no property "${key}"`;
    return known[key].includes(value) ? [] : `${name}'s ${key} must be one of ${known[key].join(', ')}, not "${value}"`;
  });
  throw new InputError(problems.join('; '));
}

/** Reads `minecraft:oak_log[axis=y]`. The namespace and any of the properties may be left out. */
export function parseState(text: string): number {
  const match = /^([^[\]]+)(?:\[([^[\]]*)\])?$/.exec(text.trim().toLowerCase());
  const pairs = (match?.[2]?.trim() ? match[2].split(',') : []).map((pair) =>
    pair.split('=').map((part) => part.trim()),
  );
  if (!match || pairs.some((pair) => pair.length !== 2)) {
    throw new InputError(`"${text}" is not a block state; write it like oak_log[axis=y]`);
  }
  const properties = Object.fromEntries(pairs) as Properties;
  if (Object.keys(properties).length < pairs.length) throw new InputError(`"${text}" gives a property twice`);
  const name = match[1].trim();
  return findState(name.startsWith(NAMESPACE) ? name.slice(NAMESPACE.length) : name, properties);
}

export function formatState(id: number): string {
  const { block, properties } = STATES[id];
  const pairs = Object.entries(properties).map(([key, value]) => `${key}=${value}`);
  return NAMESPACE + block.name + (pairs.length > 0 ? `[${pairs.join(',')}]` : '');
}
