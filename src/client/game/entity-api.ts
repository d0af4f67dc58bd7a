import type { OtherPlayer } from '../../api/events';
import type { Game } from '../../api/game';
import { isWithinViewDistance, LOADED_MARGIN_COLUMNS, toSection } from '../../core/coordinates';
import { withCode } from '../../core/input-error';
import type { PlayerDetails } from '../../engine/entities/entity';
import type { Viewpoint } from '../../protocol/host-messages';
import { handleOf } from '../entities/entity-handle';
import { readSpawnState } from '../entities/read-changes';
import type { Replica } from '../entities/replica';
import type { GameBackend } from './backend';

/** Takes a player's replica. */
export function toOtherPlayer({ entity: { player, position } }: Replica): OtherPlayer {
  const { id, name, color } = player as PlayerDetails;
  return { id, name, color, position: [...position] };
}

/** It goes by distance alone, so that the answer does not depend on how far loading has got. */
function isInLoadedArea({ entity: { position } }: Replica, { columnX, columnZ, viewDistance }: Viewpoint): boolean {
  const [x, , z] = position.map(toSection);
  return isWithinViewDistance(x - columnX, z - columnZ, viewDistance + LOADED_MARGIN_COLUMNS);
}

/** The part of a `Game` that spawns entities, and lists them and the other players. */
export function entityApi({ events, keepLive, openViewer }: GameBackend): Pick<Game, 'spawn' | 'entities' | 'players'> {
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
      const newcomer = await (await reader).readSpawn(options, state, host);
      return handleOf(await entities.spawn(newcomer), entities, events);
    },

    entities() {
      const { entities: store, viewpoint } = openViewer() ?? {};
      if (!store?.byId.size) return [];
      // Whatever keeps the world from opening is told of where it is opened.
      keepLive().catch(() => {});
      return [...store.byId.values()]
        .filter((replica) => !viewpoint || isInLoadedArea(replica, viewpoint))
        .map((replica) => handleOf(replica, store, events));
    },

    players: () => Array.from(openViewer()?.entities.players.keys() ?? [], toOtherPlayer),
  };
}
