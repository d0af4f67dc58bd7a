import { Store } from '../../core/store';
import { type Preferences, readPreferences } from '../../game/preferences';

const KEY = 'sunhewn.preferences';

/** A browser that blocks a site's storage throws at any touch of it, as does bad JSON. The game runs all the same. */
function quietly<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function openPreferences(): Store<Preferences> {
  const preferences = new Store(readPreferences(quietly((): unknown => JSON.parse(localStorage.getItem(KEY) ?? ''))));
  preferences.subscribe(() => quietly(() => localStorage.setItem(KEY, JSON.stringify(preferences.value))));
  return preferences;
}
