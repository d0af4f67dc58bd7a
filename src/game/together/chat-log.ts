import type { Game } from '../../api/game';
import type { ChatMessage, Presence, ServerLink, ServerState } from '../../api/server';
import { messageOf } from '../../core/input-error';
import { Store } from '../../core/store';

export const MAX_CHAT_LINES = 200;

export interface ChatLine extends ChatMessage {
  id: number;
  /** An `event` is a coming, a going or a new name. `waiting` and `unsent` are this player's own, and nobody else sees them. */
  kind: 'said' | 'server' | 'event' | 'waiting' | 'unsent';
  /** Why it was not sent. */
  problem?: string;
}

/** A name within a sentence. One that is written from right to left would otherwise take the words beside it along. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** What has been said and who has come and gone, since this page joined. */
export class ChatLog extends Store<{ lines: ChatLine[] }> {
  /** What was typed and not sent. The chat opens with it. */
  draft = '';
  private lastId = 0;
  private present: Presence[];

  constructor(
    game: Pick<Game, 'on'>,
    private readonly server: ServerLink,
  ) {
    super({ lines: [] });
    this.present = server.state().present;
    game.on('chat', ({ from, text }) => this.add({ kind: from ? 'said' : 'server', from, text }));
    game.on('server', (state) => this.notePresent(state));
  }

  /** It never rejects. What is refused stays in the log, and is the next draft. */
  async send(text: string): Promise<void> {
    const waiting = this.server.state().connection === 'joined' ? 0 : this.add({ kind: 'waiting', from: null, text });
    this.draft = '';
    try {
      await this.server.chat(text);
    } catch (error) {
      this.draft ||= text;
      this.add({ kind: 'unsent', from: null, text, problem: messageOf(error) });
    }
    if (waiting) this.update({ lines: this.value.lines.filter(({ id }) => id !== waiting) });
  }

  private add(line: Omit<ChatLine, 'id'>): number {
    this.update({ lines: [...this.value.lines, { ...line, id: ++this.lastId }].slice(-MAX_CHAT_LINES) });
    return this.lastId;
  }

  private notePresent({ connection, present, me }: ServerState): void {
    // In a break nobody else is listed, though they have not left.
    if (connection !== 'joined') return;
    const before = this.present;
    const tell = (from: Presence, text: string): unknown => this.add({ kind: 'event', from, text });
    const [had, has] = [before, present].map((list) => new Map(list.map((one) => [one.player, one])));
    const names = new Map(before.map(({ id, player, name }) => [`${id} ${player}`, name]));
    this.present = present;
    for (const [player, one] of had) if (!has.has(player)) tell(one, 'left');
    for (const [player, one] of has) if (!had.has(player) && player !== me.player) tell(one, 'joined');
    for (const one of present) {
      const name = names.get(`${one.id} ${one.player}`) ?? one.name;
      if (name !== one.name) tell({ ...one, name }, `is now called ${isolated(one.name)}`);
    }
  }
}
