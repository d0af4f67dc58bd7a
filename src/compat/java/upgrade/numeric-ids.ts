// Blocks before 1.13 are a numeric id and four bits of data. As stored, one is written `legacy:id_35[data=14]`.
import { memoize } from '../../../core/memoize';
import { AIR_STATE, joinState, type SplitState, splitState, VANILLA } from '../state-text';
import table from './legacy-table.json' with { type: 'json' };

const ROWS: Record<number, string | undefined> = table.byId;

/** By 1.12's names, without the namespace. */
export const LEGACY_IDS = new Map(Object.entries(table.byId).map(([id, row]) => [row.split(' ', 1)[0], Number(id)]));

/** `key` is `id << 4 | data`. */
export function numericState(key: number): string {
  return key < 16 ? AIR_STATE : `legacy:id_${key >> 4}[data=${key & 15}]`;
}

export function numbersIn(state: string): [id: number, data: number] | null {
  const match = /^legacy:id_(\d{1,4})\[data=(\d{1,2})\]$/.exec(state);
  return match && [Number(match[1]), Number(match[2])];
}

/** 1.13's state for each data value. scripts/legacy-table.ts says how they are written. */
const statesOf = memoize((id: number): (string | undefined)[] => {
  let last = splitState('');
  return (ROWS[id]?.split(' ').slice(1) ?? []).map((entry) => {
    if (entry === '-') return undefined;
    const [name, ...pairs] = entry.split(',');
    if (name) last = splitState(VANILLA + name);
    for (const [key, value] of pairs.map((pair) => pair.split('='))) last.properties.set(key, value);
    return joinState(last);
  });
});

/** The name that `info` reports, which is minecraft-data's, uncorrected. */
export function storedName(state: string): string {
  const numbers = numbersIn(state);
  const states = numbers ? statesOf(numbers[0]) : [];
  return splitState((numbers && (states[numbers[1]] ?? states.find(Boolean))) || state).name;
}

/** The data value that stands for one that the table lacks or has wrong. */
function usualData(name: string, data: number): number {
  if (name.endsWith('torch')) return data >= 1 && data <= 4 ? data : 5;
  if (name.endsWith('_door') || name.endsWith('sunflower')) return data >= 12 ? data - 4 : data;
  if (name.endsWith('_skull')) return (data & 7) < 2 ? 0 : data & 7;
  return data;
}

function correct({ name, properties }: SplitState, data: number): void {
  const liesFlat = properties.has('face') && properties.get('face') !== 'wall';
  if (name.endsWith('_stairs')) properties.set('shape', 'straight');
  else if (name.endsWith('_trapdoor')) properties.set('powered', 'false');
  else if (name.endsWith('comparator')) properties.set('powered', String(data >= 8));
  else if (name.endsWith('_button') && liesFlat) properties.set('facing', 'north');
  else if (name.endsWith('lever') && liesFlat) properties.set('facing', data & 1 ? 'north' : 'west');
}

/** The state in 1.13, before its neighbours have shaped it, or null for an id that Minecraft never had. */
export function flatten(id: number, data: number): SplitState | null {
  const states = statesOf(id);
  const first = states.find(Boolean);
  if (!first) return null;
  const usual = usualData(splitState(first).name, data);
  const state = splitState(states[usual] ?? states[usual & 7] ?? states[usual & 3] ?? first);
  correct(state, data);
  return state;
}
