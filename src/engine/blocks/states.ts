import { InputError } from '../../core/input-error';
import type { PerState, Properties } from './definition';
import { type BlockScope, type BlockState, defaultStateOf, NO_PROPERTIES, numberingOf, STATES } from './state-registry';

export { type BlockState, STATES };

export const NAMESPACE = 'minecraft:';
export const AIR = 0;

/** The same block with one property changed. It stays as it is if it has no such property or value. */
export function withProperty(state: number, name: string, value: string): number {
  const { id, block, properties } = STATES[state];
  if (properties[name] === value) return state;
  const known = block.properties ?? NO_PROPERTIES;
  const index = Object.hasOwn(known, name) ? known[name].indexOf(value) : -1;
  return index < 0 ? state : id + (index - known[name].indexOf(properties[name])) * numberingOf(known).strides[name];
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
export function findState(name: string, properties: Properties = {}, scope?: BlockScope): number {
  const defaultState = defaultStateOf(name, scope);
  if (defaultState === undefined) throw new InputError(`there is no block named "${name}"`, 'unknown-block');
  const known = STATES[defaultState].block.properties ?? NO_PROPERTIES;
  const problems = Object.entries(properties).flatMap(([key, value]) => {
    if (!Object.hasOwn(known, key)) return `${name} has no property "${key}"`;
    return known[key].includes(value) ? [] : `${name}'s ${key} must be one of ${known[key].join(', ')}, not "${value}"`;
  });
  if (problems.length > 0) throw new InputError(problems.join('; '));
  return withProperties(defaultState, properties);
}

/** `oak_log` of `minecraft:oak_log[axis=y]`. */
export function blockNameIn(text: string): string {
  const name = text.split('[', 1)[0].trim().toLowerCase();
  return name.startsWith(NAMESPACE) ? name.slice(NAMESPACE.length) : name;
}

/** Reads `minecraft:oak_log[axis=y]`. The namespace and any of the properties may be left out. */
export function parseState(text: string): number {
  return parseStateIn(undefined, text);
}

/** The same, for one game among those on a page. */
export function parseStateIn(scope: BlockScope | undefined, text: string): number {
  const match = /^([^[\]]+)(?:\[([^[\]]*)\])?$/.exec(text.trim().toLowerCase());
  const pairs = (match?.[2]?.trim() ? match[2].split(',') : []).map((pair) =>
    pair.split('=').map((part) => part.trim()),
  );
  if (!match || pairs.some((pair) => pair.length !== 2)) {
    throw new InputError(`"${text}" is not a block state; write it like oak_log[axis=y]`);
  }
  const properties = Object.fromEntries(pairs) as Properties;
  if (Object.keys(properties).length < pairs.length) throw new InputError(`"${text}" gives a property twice`);
  return findState(blockNameIn(text), properties, scope);
}

export function formatState(id: number): string {
  const { block, properties } = STATES[id];
  const pairs = Object.entries(properties).map(([key, value]) => `${key}=${value}`);
  return (block.name.includes(':') ? '' : NAMESPACE) + block.name + (pairs.length > 0 ? `[${pairs.join(',')}]` : '');
}
