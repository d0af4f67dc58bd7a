// Every tab stores its preferences in one place. Each writes only what it has changed, by a three-way merge.
import { isEqual } from '../../core/equal';
import { Store } from '../../core/store';
import type { Action, Bindings } from '../../client/shell';
import { type Preferences, readPreferences } from './preferences';

/** As this tab last saw it stored, as this tab has it, and as it is stored now. Undefined where it is absent. */
type Versions<Value> = [base: Value, mine: Value, theirs: Value];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Key by key, at any depth. Where both have changed one value, this tab's change is the later. */
function merge<Value>(...[base, mine, theirs]: Versions<Value>): Value {
  if (isEqual(base, mine)) return theirs;
  if (!isRecord(mine) || !isRecord(theirs)) return mine;
  const before: Record<string, unknown> = isRecord(base) ? base : {};
  const keys = Object.keys({ ...mine, ...theirs });
  const merged = keys.map((key) => [key, merge(before[key], mine[key], theirs[key])]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as Value;
}

/** Pack by pack. One that has been removed stays so, since its files are gone, unless this tab has stored it afresh. */
function mergePacks<Pack extends { name: string; storedAt?: number }>(...lists: Versions<Pack[]>): Pack[] {
  const [base, mine, theirs] = lists.map((list) => list.map(({ name }) => name));
  const hasReordered = !isEqual(
    base.filter((name) => mine.includes(name)),
    mine.filter((name) => base.includes(name)),
  );
  return [...new Set(hasReordered ? [...mine, ...theirs] : [...theirs, ...mine])].flatMap((name) => {
    const [before, own, stored] = lists.map((list) => list.find((pack) => pack.name === name));
    return before && !stored && own?.storedAt === before.storedAt ? [] : (merge(before, own, stored) ?? []);
  });
}

/** A button that this tab has just bound leaves whatever action another tab gave it. */
function mergeBindings(...[base, mine, theirs]: Versions<Bindings>): Bindings {
  const actions = Object.keys(mine) as Action[];
  const changed = actions.filter((action) => !isEqual(base[action], mine[action]));
  const taken = changed.flatMap((action) => mine[action]);
  const codesOf = (action: Action): string[] =>
    changed.includes(action) ? mine[action] : theirs[action].filter((code) => !taken.includes(code));
  return Object.fromEntries(actions.map((action) => [action, codesOf(action)])) as Bindings;
}

function mergePreferences(...[base, mine, theirs]: Versions<Preferences>): Preferences {
  return {
    ...merge(base, mine, theirs),
    bindings: mergeBindings(base.bindings, mine.bindings, theirs.bindings),
    resourcePacks: mergePacks(base.resourcePacks, mine.resourcePacks, theirs.resourcePacks),
    shaderPacks: mergePacks(base.shaderPacks, mine.shaderPacks, theirs.shaderPacks),
  };
}

export interface PreferenceStorage {
  /** Undefined if there is nothing, or it cannot be read. */
  read(): unknown;
  /** Returns whether it could. */
  write(preferences: Preferences): boolean;
}

/** Changes are written at once. Call `sync` to take up those of other tabs. */
export function sharePreferences(storage: PreferenceStorage): { preferences: Store<Preferences>; sync(): void } {
  let base = readPreferences(storage.read());
  const preferences = new Store(base);

  function sync(): void {
    const stored = storage.read();
    const mine = preferences.value;
    const theirs = stored === undefined ? base : readPreferences(stored);
    const merged = mergePreferences(base, mine, theirs);
    base = isEqual(merged, theirs) || storage.write(merged) ? merged : theirs;
    const news = Object.entries(merged).filter(([key, value]) => !isEqual(value, mine[key as keyof Preferences]));
    preferences.update(Object.fromEntries(news));
  }
  preferences.subscribe(sync);
  return { preferences, sync };
}
