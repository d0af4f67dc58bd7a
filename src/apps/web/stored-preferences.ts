import type { Store } from '../../core/store';
import type { Preferences } from '../../game/preferences';
import { sharePreferences } from '../../game/shared-preferences';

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
  const { preferences, sync } = sharePreferences({
    read: () => quietly((): unknown => JSON.parse(localStorage.getItem(KEY) ?? '')),
    write: (value) => quietly(() => (localStorage.setItem(KEY, JSON.stringify(value)), true)) ?? false,
  });
  // A hidden tab catches up when it is shown, since a change of packs is heavy work.
  const follow = (): void => void (document.hidden || sync());
  addEventListener('storage', ({ key }) => key === KEY && follow());
  document.addEventListener('visibilitychange', follow);
  return preferences;
}
