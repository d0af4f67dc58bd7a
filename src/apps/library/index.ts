/**
 * What `import 'sunhewn'` gives. Start at {@link createGame}.
 *
 * @module sunhewn
 */
import pageChunk from 'virtual:text-chunk/page';
import workerChunk from 'virtual:text-chunk/library-worker';
import type { Game, GameOptions } from '../../api/index.js';
import { startPlanner } from './start-planner';
import { importOnPage, workerFromChunk } from './text-chunks';

export type * from '../../api/index.js';

const loadPage = (): Promise<typeof import('./page')> => importOnPage(pageChunk);

/** Starts a game on a canvas. It resolves once the world shows. */
export async function createGame(options: GameOptions): Promise<Game> {
  return (await loadPage()).createGame(options, workerFromChunk(workerChunk), startPlanner);
}

/** Deletes a saved world, with its data. No game may have it open. */
export async function deleteSave(name: string): Promise<void> {
  return (await loadPage()).deleteSave(name);
}
