// States as text, with no registry behind them, so that modded ones are handled like any other.
import type { Compound } from './nbt/compound';

export const VANILLA = 'minecraft:';
export const AIR_STATE = 'minecraft:air';

/** In the order of their numbers. */
export const DYE_BY_ID = `white orange magenta light_blue yellow lime pink gray
  light_gray cyan purple blue brown green red black`.split(/\s+/);

export interface SplitState {
  name: string;
  properties: Map<string, string>;
}

export function withNamespace(id: string): string {
  return /^[^[]*:/.test(id) ? id : VANILLA + id;
}

export function withoutNamespace(id: string): string {
  return id.startsWith(VANILLA) ? id.slice(VANILLA.length) : id;
}

/** Older versions wrote many names in camel case. */
export function snakeCase(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
}

/** Whether it is no block to count: void is none either. */
export function isAir(state: string): boolean {
  return /^minecraft:(air|cave_air|void_air|structure_void)($|\[)/.test(state);
}

export function splitState(state: string): SplitState {
  const start = state.indexOf('[');
  const properties = new Map<string, string>();
  if (start < 0) return { name: state, properties };
  for (const pair of state.slice(start + 1, -1).split(',')) {
    const equals = pair.indexOf('=');
    if (equals > 0) properties.set(pair.slice(0, equals).trim(), pair.slice(equals + 1).trim());
  }
  return { name: state.slice(0, start), properties };
}

/** With its properties in Minecraft's order, which is by name. */
export function joinState({ name, properties }: SplitState): string {
  if (properties.size === 0) return name;
  const pairs = [...properties.keys()].sort().map((key) => `${key}=${properties.get(key)}`);
  return `${name}[${pairs.join(',')}]`;
}

/** Reads `{ Name, Properties }`, and gives undefined if it has no name. */
export function stateInTag(tag: Compound): string | undefined {
  const name = tag.string('Name') ?? tag.string('id') ?? tag.string('');
  if (!name) return undefined;
  const properties = new Map<string, string>();
  for (const [key, value] of (tag.compound('Properties') ?? tag.compound('properties'))?.entries() ?? [])
    if (typeof value !== 'object') properties.set(key, String(value));
  return joinState({ name: withNamespace(name), properties });
}
