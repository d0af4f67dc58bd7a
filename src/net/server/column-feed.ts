import { InputError } from '../../core/input-error';
import { MAX_OPEN_FETCHES, MAX_WATCHED_COLUMNS } from '../../protocol/network/limits';
import type { ServerMessage } from '../../protocol/network/server-messages';
import type { Connection } from './connection';
import type { WorldStore } from './world-store';

/** Of one commit. More could overfill the connection. */
const MAX_RUN_MESSAGES = 200;

/**
 * Keeps one client's columns up to date. A client that falls behind is **owed** a column, in place of each change to it, and is
 * sent its record when there is room. So what the server holds for a slow client is bounded by how many columns it watches.
 */
export class ColumnFeed {
  readonly watched = new Set<number>();
  /** Each has its place in the order that things became due. */
  private readonly owed = new Map<number, number>();
  private readonly held: { message: ServerMessage; place: number }[] = [];
  private readonly fetches: number[] = [];
  private lastPlace = 0;
  private namesSent = 0;

  constructor(
    private readonly connection: Connection,
    private readonly store: Pick<WorldStore, 'column'>,
  ) {}

  get heldCount(): number {
    return this.held.length;
  }

  get isIdle(): boolean {
    return this.owed.size + this.held.length + this.fetches.length === 0;
  }

  watch(add: number[], drop: number[], edited: ReadonlySet<number>): void {
    for (const key of drop) {
      this.watched.delete(key);
      this.owed.delete(key);
    }
    for (const key of add) {
      this.watched.add(key);
      if (edited.has(key)) this.owe(key);
    }
    if (this.watched.size > MAX_WATCHED_COLUMNS) throw new InputError(`it watches over ${MAX_WATCHED_COLUMNS} chunks`);
  }

  fetch(key: number): void {
    if (this.fetches.push(key) > MAX_OPEN_FETCHES)
      throw new InputError(`it asks for over ${MAX_OPEN_FETCHES} chunks at once`);
  }

  /** `runs` is a column's encoded change, which counts its states in `names`, or null if only its record will do. */
  noteChanges(changes: { key: number; runs: Uint8Array | null }[], names: string[]): void {
    const { connection, watched, owed } = this;
    let isCongested: boolean | undefined;
    const sent: Uint8Array[] = [];
    for (const { key, runs } of changes) {
      if (!watched.has(key)) continue;
      isCongested ??= connection.isCongested;
      if (runs && !isCongested && sent.length < MAX_RUN_MESSAGES && !owed.has(key)) sent.push(runs);
      else this.owe(key);
    }
    if (sent.length === 0) return;
    if (this.namesSent < names.length) connection.send({ type: 'names', names: names.slice(this.namesSent) });
    this.namesSent = names.length;
    connection.sendAll(sent);
  }

  /** A request's outcome must not come before the columns that it changed. */
  sendAfterOwed(message: ServerMessage): void {
    this.held.push({ message, place: ++this.lastPlace });
  }

  /** Sends what there is room and time for. */
  drain(hasTime: () => boolean): void {
    const { connection, owed, held, fetches, store } = this;
    for (const key of owed.keys()) {
      if (connection.isCongested || !hasTime()) break;
      owed.delete(key);
      connection.send({ type: 'column', key, bytes: store.column(key).bytes });
    }
    const [firstOwed = Infinity] = owed.values();
    while (held.length > 0 && held[0].place < firstOwed)
      connection.send((held.shift() as (typeof held)[number]).message);
    while (owed.size === 0 && fetches.length > 0 && !connection.isCongested && hasTime()) {
      const key = fetches.shift() as number;
      connection.send({ type: 'column', key, bytes: store.column(key).bytes, isFetched: true });
    }
  }

  private owe(key: number): void {
    if (!this.owed.has(key)) this.owed.set(key, ++this.lastPlace);
  }
}
