import { columnKey, toSection } from '../../core/coordinates';
import { stateToText } from '../../engine/blocks/foreign-states';
import type { WorldEvent } from '../../engine/world/activity';
import type { Runs } from '../../protocol/network/server-messages';
import { packKeys, toBytes } from '../../protocol/network/wire';
import { type JournalEntry, RUN_NUMBERS } from './journal';
import type { Member } from './member';

/** A column with more changed runs than this is sent as its record. */
const MAX_RUNS = 256;
/** Every client is sent this list, so it must not grow without end. Any other state goes in a record. */
const MAX_NAMES = 4096;
/** More than this cannot be told apart on screen. */
const MAX_EVENTS = 32;

/** Tells each client what has changed in the columns that it watches, and which others have edits. */
export class BlockBroadcast {
  /** Every column that has had edits since the server started. One that has lost them stays, so that clients hear of that too. */
  readonly edited: Set<number>;
  private readonly changedLately = new Set<number>();
  private readonly names: string[] = [];
  private readonly placesOfStates = new Map<number, number>();
  private packed: number[] | undefined;

  constructor(
    private readonly members: ReadonlySet<Member>,
    editedKeys: Iterable<number>,
  ) {
    this.edited = new Set(editedKeys);
  }

  get packedKeys(): number[] {
    return (this.packed ??= packKeys(this.edited));
  }

  sendChanges(entries: JournalEntry[]): void {
    const changes = new Map<number, Runs | null>();
    for (const entry of entries) {
      const key = columnKey(entry.x, entry.z);
      changes.set(key, changes.get(key) === null ? null : this.withRuns(changes.get(key) ?? [entry.x, entry.z], entry));
    }
    const fresh = [...changes.keys()].filter((key) => !this.edited.has(key));
    for (const key of changes.keys()) (this.edited.has(key) ? this.changedLately : this.edited).add(key);
    if (fresh.length > 0) this.packed = undefined;
    this.announce(fresh);
    const encoded = [...changes].map(([key, runs]) => ({ key, runs: runs && toBytes(runs) }));
    for (const { feed } of this.members) feed.noteChanges(encoded, this.names);
  }

  /** Call every few seconds, so that far terrain shows what is being built. */
  announceChanged(): void {
    this.announce([...this.changedLately]);
    this.changedLately.clear();
  }

  sendEvents(happened: WorldEvent[]): void {
    if (happened.length === 0) return;
    const events = happened.slice(0, MAX_EVENTS * 8).map((event) => ({ ...event, state: stateToText(event.state) }));
    for (const { feed, connection } of this.members) {
      const near = events.filter(({ position: [x, , z] }) => feed.watched.has(columnKey(toSection(x), toSection(z))));
      if (near.length > 0 && !connection.isCongested)
        connection.send({ type: 'events', events: near.slice(0, MAX_EVENTS) });
    }
  }

  private announce(keys: number[]): void {
    if (keys.length === 0) return;
    const bytes = toBytes({ type: 'edited', keys: packKeys(keys) });
    for (const { connection } of this.members) connection.send(bytes);
  }

  private withRuns(sent: Runs, { runs, formerEntities, formerPasted }: JournalEntry): Runs | null {
    if (formerPasted || formerEntities.size > 0 || sent.length / 3 + runs.length / RUN_NUMBERS > MAX_RUNS) return null;
    const { names, placesOfStates } = this;
    for (let run = 0; run < runs.length; run += RUN_NUMBERS) {
      const state = runs[run + 3];
      if (!placesOfStates.has(state) && names.length === MAX_NAMES) return null;
      if (!placesOfStates.has(state)) placesOfStates.set(state, names.push(stateToText(state)) - 1);
      sent.push(runs[run], runs[run + 1], placesOfStates.get(state) as number);
    }
    return sent;
  }
}
