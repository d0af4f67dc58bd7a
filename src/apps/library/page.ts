// The library's code for the page. It is built together with its workers', and `index.ts` runs it.
import type { Game, GameOptions } from '../../api';
import { createGame as createGameOn } from '../../client/create-game';
import type { GamePlatform } from '../../client/game/platform';
import { readSaveName } from '../../client/game/read-options';
import { packLoaders } from '../../compat/loading/pack-loaders';
import type { StartPlanner } from '../../compat/shader-packs/planner';
import { STARTING_HOTBAR } from '../../content/starting-hotbar';
import { registerPageContent } from '../web/page-content';
import type { NewWorker } from '../workers/new-worker';
import { startHostFrom } from '../workers/start-host';

/** Apart from the worlds of Sunhewn's own game, which may be served from the same site. */
const DATABASE_NAME = 'sunhewn-games';

const openStorage: GamePlatform['openStorage'] = async () =>
  new (await import('../storage/browser-storage')).BrowserStorage(DATABASE_NAME);

export function createGame(options: GameOptions, newWorker: NewWorker, startPlanner: StartPlanner): Promise<Game> {
  registerPageContent();
  return createGameOn(options, {
    startHost: (...given) => startHostFrom(newWorker, ...given),
    ...packLoaders(startPlanner),
    openStorage,
    openFile: async (...given) => (await import('../../compat/loading/open-for-show')).openForShow(...given),
    startingHotbar: STARTING_HOTBAR,
  });
}

export async function deleteSave(name: string): Promise<void> {
  const { deleteNamedSave } = await import('../../client/saves/named-save');
  await deleteNamedSave(await openStorage(), readSaveName(name));
}
