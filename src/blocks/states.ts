import { InputError } from '../core/input-error';
import { BLOCKS } from './catalog';
import type { BlockDefinition, PerState, Properties } from './definition';
import { memoize } from './memoize';

/** A block with a value for each of its properties. */
export interface BlockState {
  /** Its place in `STATES`: the same on every thread, but not across releases, so it is never saved. */
  id: number;
  block: BlockDefinition;
  properties: Properties;
}

const NAMESPACE = 'minecraft:';
export const AIR = 0;

type PropertyValues = NonNullable<BlockDefinition['properties']>;

/** A block's states are numbered like digits: a step in one property's value moves the id by that property's stride. */
interface Numbering {
  /** Every combination of values, with the defaults first. */
  combinations: Properties[];
  strides: Record<string, number>;
}

const NO_PROPERTIES: PropertyValues = {};

const numberingOf = memoize((known: PropertyValues): Numbering => {
  const names = Object.keys(known).sort();
  const strides: Record<string, number> = {};
  const count = names.reduceRight((stride, name) => (strides[name] = stride) * known[name].length, 1);
  const combinations = Array.from({ length: count }, (_, index) => {
    const properties: Record<string, string> = {};
    for (const name of names) properties[name] = known[name][Math.floor(index / strides[name]) % known[name].length];
    return properties;
  });
  return { combinations, strides };
});

const states: BlockState[] = [];
const defaultStates = new Map<string, number>();
for (const block of BLOCKS) {
  defaultStates.set(block.name, states.length);
  for (const properties of numberingOf(block.properties ?? NO_PROPERTIES).combinations) {
    states.push({ id: states.length, block, properties });
  }
}

export const STATES: readonly BlockState[] = states;

/** The same block with one property changed. It stays as it is if it has no such property or value. */
export function withProperty(state: number, name: string, value: string): number {
  const { block, properties } = STATES[state];
  if (properties[name] === value) return state;
  const known = block.properties ?? NO_PROPERTIES;
  const index = Object.hasOwn(known, name) ? known[name].indexOf(value) : -1;
  return index < 0 ? state : state + (index - known[name].indexOf(properties[name])) * numberingOf(known).strides[name];
}

export function withProperties(state: number, changes: Properties): number {
  let changed = state;
  for (const name in changes) changed = withProperty(changed, name, changes[name]);
  return changed;
}

export function valueForState<Value extends object | undefined>(value: PerState<Value>, state: BlockState): Value {
  return typeof value === 'function' ? value(state.properties) : value;
}

/** The state of a named block with these properties, and its defaults for the rest. */
export function findState(name: string, properties: Properties = {}): number {
  const defaultState = defaultStates.get(name);
  if (defaultState === undefined) throw new InputError(`there is no block named "${name}"`);
  const known = STATES[defaultState].block.properties ?? NO_PROPERTIES;
  const problems = Object.entries(properties).flatMap(([key, value]) => {
    if (!Object.hasOwn(known, key)) return `${name} has no property "${key}"`;
    return known[key].includes(value) ? [] : `${name}'s ${key} must be one of ${known[key].join(', ')}, not "${value}"`;
  });
  if (problems.length > 0) throw new InputError(problems.join('; '));
  return withProperties(defaultState, properties);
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
