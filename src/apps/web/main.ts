import { messageOf } from '../../core/input-error';
import { Display } from '../../game/display';
import { createGame } from '../../game/game';
import { type Platform, Session } from '../../game/session';
import { parseLaunch } from '../../protocol/launch';
import { PRESET_NAMES } from '../../protocol/settings';
import { showFailure, showHud, showLoading } from '../../ui/hud';
import { startHost } from './start-host';

const PRESET_KEY = 'sunhewn.preset';

const canvas = document.getElementById('world') as HTMLCanvasElement;
const hud = document.getElementById('hud') as HTMLElement;

/** A browser that blocks a site's storage throws at any touch of it. The game runs all the same. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const platform: Platform = {
  startHost,
  pickedPreset: withStorage((storage) => PRESET_NAMES.find((name) => name === storage.getItem(PRESET_KEY))),
  onPresetPicked: (preset) => withStorage((storage) => storage.setItem(PRESET_KEY, preset)),
};

showLoading(hud);
try {
  const session = await Session.open(
    new Display(canvas),
    parseLaunch(Object.fromEntries(new URLSearchParams(location.search))),
    platform,
  );
  showHud(hud, session);
  Object.assign(window, { sunhewn: createGame(session) });
} catch (error) {
  showFailure(hud, messageOf(error));
}
