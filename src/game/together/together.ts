import type { Game } from '../../api/game';
import type { KnownPlayer, ServerLink, ServerState } from '../../api/server';
import { InputError } from '../../core/input-error';
import { Store } from '../../core/store';
import { ONLY_VISITING } from '../../protocol/network/players';
import { ChatLog } from './chat-log';

/** What the screens of a joined world show. */
export class Together {
  readonly server: ServerLink;
  readonly state: Store<ServerState>;
  readonly chat: ChatLog;
  /** As `listKnown` last had them. */
  readonly known = new Store<{ players: KnownPlayer[] }>({ players: [] });

  constructor(game: Game) {
    this.server = game.server() as ServerLink;
    this.state = new Store(this.server.state());
    this.chat = new ChatLog(game, this.server);
    game.on('server', (state) => this.state.update(state));
  }

  /** A request would wait out the break, and then take effect when nobody expects it. */
  refuseIfAway(): void {
    if (this.state.value.connection !== 'joined')
      throw new InputError('The connection is down. Try again when it is back.', 'network');
  }

  refuseIfVisiting(): void {
    if (this.state.value.me.role === 'visitor') throw new InputError(ONLY_VISITING, 'forbidden');
  }

  /** For the owner. */
  async listKnown(): Promise<KnownPlayer[]> {
    const players = await this.server.knownPlayers();
    this.known.update({ players });
    return players;
  }
}
