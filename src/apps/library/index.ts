/**
 * What `import 'sunhewn'` gives. Start at {@link createGame}.
 *
 * @module sunhewn
 */
import workerChunk from 'virtual:worker-chunk/library-worker';
import type { Game, GameOptions } from '../../api/index.js';
import { createGame as createGameOn } from '../../client/create-game';
import type { GamePlatform } from '../../client/game/platform';
import { readSaveName } from '../../client/game/read-options';
import { packLoaders } from '../../compat/loading/pack-loaders';
import { STARTING_HOTBAR } from '../../content/starting-hotbar';
import { startHostFrom } from '../workers/start-host';
import { workerFromChunk } from '../workers/worker-chunks';
import { startPlanner } from './start-planner';
import { registerPageContent } from '../web/page-content';

export type * from '../../api/index.js';

/** Apart from the worlds of Sunhewn's own game, which may be served from the same site. */
const DATABASE_NAME = 'sunhewn-games';

const platform: GamePlatform = {
  startHost: (...given) => startHostFrom(workerFromChunk(workerChunk), ...given),
  ...packLoaders(startPlanner),
  openStorage: async () => new (await import('../storage/browser-storage')).BrowserStorage(DATABASE_NAME),
  openFile: async (...given) => (await import('../../compat/loading/open-for-show')).openForShow(...given),
  startingHotbar: STARTING_HOTBAR,
};

/** Starts a game on a canvas. It resolves once the world shows. */
export function createGame(options: GameOptions): Promise<Game> {
  registerPageContent();
  return createGameOn(options, platform);
}

/** Deletes a saved world, with its data. No game may have it open. */
export async function deleteSave(name: string): Promise<void> {
  const { deleteNamedSave } = await import('../../client/saves/named-save');
  await deleteNamedSave(await platform.openStorage(), readSaveName(name));
}
