import type { Store } from '../../core/store';
import type { Preferences } from '../../game/preferences/preferences';
import { sharePreferences } from '../../game/preferences/shared-preferences';
import { quietly } from '../../core/quietly';

const KEY = 'sunhewn.preferences';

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
