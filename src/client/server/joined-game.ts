// Loaded only by a page that joins a server.
import type { Game } from '../../api/game';
import { CodedError, InputError } from '../../core/input-error';
import type { Client } from '../client';
import { showPlayers } from '../entities/show-players';
import { dataApi } from '../game/data-api';
import { describeStorageFailure } from '../saves/world-storage';
import { findRoom } from './find-room';
import { PlaceKeeper } from './place-keeper';
import { serverLink } from './server-link';
import { followServerScript } from './server-script';
import { Visit } from './visit';

/** This player's own values, which the browser keeps. */
function ownData({ identity, record: { name, options } }: Visit): Pick<Game, 'getData' | 'setData'> {
  const world = JSON.stringify([name, options]);
  return dataApi(identity.readData(world), (data) => {
    try {
      identity.writeData(world, data);
    } catch (cause) {
      throw new CodedError(describeStorageFailure(cause), 'storage', { cause });
    }
  });
}

/** A click that the server would refuse is stopped before it shows. The player is told why at the first. */
function stopRefusedClicks(visit: Visit, { scriptEvents }: Client): void {
  let told: string | undefined;
  scriptEvents.on('edit', (edit) => {
    const refusal = visit.refusalOfEdits();
    if (!refusal) return;
    edit.preventDefault();
    if (told !== refusal.message) scriptEvents.report(new InputError(refusal.message, refusal.code));
    told = refusal.message;
  });
}

/** Joins a visit to its client, and gives the parts of a `Game` that then differ. */
function joinedGame(visit: Visit, client: Client, game: Game): Partial<Game> {
  const { scriptEvents, view } = client;
  const link = serverLink(visit, client);
  client.autosave = new PlaceKeeper(visit, client);
  visit.events.on('chat', (message) => scriptEvents.emit('chat', message));
  visit.events.on('error', (error) => scriptEvents.report(error));
  visit.state.subscribe(() => scriptEvents.isHeard('server') && scriptEvents.emit('server', link.state()));
  stopRefusedClicks(visit, client);
  followServerScript(visit, client, game);
  showPlayers(client, visit.state);
  if (!visit.isPlacedByLink && client.play.player.exists) {
    // The spawn may have been built over. A host that fails says so itself.
    if (!visit.record.player) client.standOnGround().catch(() => {});
    void view.started.then(() => view.signal.aborted || findRoom(client, game, visit.state.value.me.id));
  }
  return {
    ...ownData(visit),
    server: () => link,
    async setGround(ground) {
      if (ground !== game.world().ground)
        throw new InputError("A shared world's ground cannot be changed.", 'forbidden');
    },
  };
}

/** A visit that a client can be given. */
export class PlayedVisit extends Visit {
  attach(client: Client, game: Game): Partial<Game> {
    return joinedGame(this, client, game);
  }
}
