import type { Game } from '../../api/game';
import { withCode } from '../../core/input-error';
import { handleOf } from '../entities/entity-handle';
import { readSpawnState } from '../entities/read-changes';
import type { GameBackend } from './backend';

/** The part of a `Game` that spawns and lists entities. */
export function entityApi({ events, keepLive, openViewer }: GameBackend): Pick<Game, 'spawn' | 'entities'> {
  // Shared, so that entities that are spawned together reach the host in one batch.
  let reader: Promise<typeof import('../entities/read-spawn')> | undefined;
  return {
    async spawn(given) {
      // Read at once, since a script may go on to change what it gave.
      const [state, options] = [readSpawnState(given), { ...given }];
      // First, since a block's name means nothing until the world is open.
      const { entities, host } = await keepLive();
      reader ??= import('../entities/read-spawn').catch((error: unknown) => {
        reader = undefined;
        throw withCode(error, 'network');
      });
      const newcomer = await (await reader).readSpawn(options, state, host.blockScope);
      return handleOf(await entities.spawn(newcomer), entities, events);
    },

    entities() {
      const store = openViewer()?.entities;
      if (!store?.byId.size) return [];
      // Whatever keeps the world from opening is told of where it is opened.
      keepLive().catch(() => {});
      return Array.from(store.byId.values(), (replica) => handleOf(replica, store, events));
    },
  };
}
