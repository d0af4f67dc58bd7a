import type { Game } from '../../api/game';
import type { ServerLink } from '../../api/server';
import type { Order, Outcome } from '../../content/creatures/keeper';
import { MESSAGE_NAME, type Reply, type Request } from '../../content/creatures/orders';
import { InputError } from '../../core/input-error';

/** A reply is lost if the connection drops after its order has arrived. */
const REPLY_MS = 10_000;

/** Has a server carry out this player's orders, since the creatures of a joined world are its own. */
export class RemoteKeeper {
  /** By ticket. */
  private readonly waiting = new Map<number, (reply: Exclude<Reply, { slipped: string }>) => void>();
  private lastTicket = 0;
  /** While there is none, edits and their undoing need not ask the server about creatures. */
  private hasHistory = false;

  constructor(
    game: Pick<Game, 'on'>,
    private readonly server: ServerLink,
    onSlipped: (title: string) => void,
  ) {
    game.on('message', ({ name, data }) => {
      if (name !== MESSAGE_NAME) return;
      const reply = data as Reply;
      if ('slipped' in reply) onSlipped(reply.slipped);
      else this.waiting.get(reply.ticket)?.(reply);
    });
  }

  async carryOut(order: Order): Promise<Outcome> {
    const { type } = order;
    if (!this.hasHistory && (type === 'undo' || type === 'redo' || type === 'forget')) return false;
    if (type === 'forget') this.hasHistory = false;
    else this.hasHistory ||= (type === 'place' || type === 'remove') && this.server.state().me.role !== 'visitor';
    const request: Request = { ticket: ++this.lastTicket, order };
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<Outcome>((resolve, reject) => {
      this.waiting.set(request.ticket, (reply) =>
        'outcome' in reply ? resolve(reply.outcome) : reject(new InputError(reply.refusal)),
      );
      timer = setTimeout(() => reject(new InputError('The server has not answered', 'network')), REPLY_MS);
      this.server.send(MESSAGE_NAME, request).catch(reject);
    }).finally(() => {
      clearTimeout(timer);
      this.waiting.delete(request.ticket);
    });
  }
}
