import { columnKey } from '../../core/coordinates';
import { Emitter } from '../../core/emitter';
import { InputError } from '../../core/input-error';
import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';
import type { FromHost } from '../../protocol/host-messages';
import type { ChangeAsk } from '../../protocol/network/client-messages';
import type { Change } from '../../sim/editing/change';
import { Simulation, type SimulationOwner } from '../../sim/simulation';
import type { WorldSource } from '../../sim/sources/world-source';
import { Watcher, type Task } from '../../sim/task';
import { type ChangeAnswer, isCancellation, serveChange } from './changes';
import { type Author, Journal, type JournalEntry, toLogEntry } from './journal';
import type { Finished, Job, Lane, Refusal } from './lane';
import type { Approve } from './proposals';
import { undoChange } from './undo-change';
import type { Commit, PlayerRecord, WorldStore } from './world-store';

/** After a commit, the next waits this many times as long as it took, so that many edits share one wait for the disk. */
const COMMIT_REST = 19;
const MAX_COMMIT_REST_MS = 100;
/** What the world does by itself is committed at most this often. */
const IDLE_COMMIT_MS = 200;
/** After a commit has failed, edits are refused for this long before one is tried. */
const RETRY_MS = 2000;
/** Meanwhile it writes this many bytes now and then, to learn that there is room again though nobody edits. */
const PROBE_BYTES = 500_000;
const PROBE_TICKS = 100;

export interface AuthorityOwner extends SimulationOwner {
  /** Milliseconds since 1970. */
  dateNow(): number;
  /** Takes a sentence for whoever runs the server. */
  report(problem: string): void;
}

export function describeFault(error: unknown): string {
  return `The server met a fault, and goes on: ${(error instanceof Error && error.stack) || String(error)}`;
}

export interface AuthorityEvents {
  /** These writes are on disk. It comes before their requests are answered. */
  committed: JournalEntry[];
  /** Why nothing can be stored, or null once it can again. */
  storage: string | null;
}

/**
 * A shared world's one true simulation. It serves each player's changes, and commits them to the store. Nobody hears of a
 * change until it is on disk, and one that cannot be stored is taken back.
 */
export class Authority {
  readonly events = new Emitter<AuthorityEvents>();
  readonly simulation: Simulation;
  storageProblem: string | null = null;
  /** Gives whatever must approve the change that a lane is about to make. */
  guardOf?: (lane: Lane) => Approve | undefined;
  private readonly journal = new Journal();
  /** Those that have jobs. Whichever has waited longest for a turn is first. */
  private readonly lanes = new Set<Lane>();
  private lastStep: number;

  /** What the next commit will hold. */
  private readonly columns = new Map<number, StoredColumn>();
  private readonly entities = new Map<string, EntityRecord>();
  private readonly setAside: StoredColumn[] = [];
  private readonly finished: Finished[] = [];
  private isCommitAwaited = false;
  private commitCount = 0;
  private ticksRefusing = 0;
  private lastCommit = { endedAtMs: -Infinity, ms: 0 };
  /** Whose requests the last commit held, if they were all one session's. */
  private loneSession: Finished['session'] | undefined;

  constructor(
    private readonly store: WorldStore,
    source: WorldSource,
    private readonly owner: AuthorityOwner,
    /** They go in every commit, so that the log never names a player whom the store does not have. */
    private readonly unsavedPlayers: Set<PlayerRecord>,
  ) {
    const saved = { savedColumns: store.columnKeys(), savedEntities: store.entityRecords() };
    const opening = { ...saved, history: null, simulationDisabled: false };
    this.simulation = new Simulation(opening, source, owner, (message) => this.receive(message), 'server');
    this.simulation.editor.writer.log = this.journal;
    this.lastStep = store.lastStep();
  }

  change(lane: Lane, ask: ChangeAsk, uploads: StoredColumn[], job: Omit<Job<ChangeAnswer>, 'start'>): void {
    const { simulation, store } = this;
    const { stacks } = lane;
    const committed = (): Task => this.committed();
    this.run<ChangeAnswer>(lane, {
      ...job,
      start: (author, watcher) =>
        serveChange(ask, {
          simulation,
          store,
          author,
          stacks,
          uploads,
          watcher,
          now: () => this.owner.dateNow(),
          committed,
          approve: this.guardOf?.(lane),
        }),
    });
  }

  /** Does any work in a lane's turn. */
  run<Answer>(lane: Lane, job: Job<Answer>): void {
    const start: Job<Answer>['start'] = (author, watcher) => {
      const task = job.start(author, watcher);
      return this.simulation.store.withDrafts(
        job.isRead ? task : this.unlessFull(this.undoneIfCancelled(task, author)),
      );
    };
    lane.jobs.push({ ...job, start } as Job);
    this.lanes.add(lane);
    this.owner.onChange();
  }

  /** Refuses a lane's jobs that have not begun, and cancels the one that has. */
  dropJobs(lane: Lane, outcome: Refusal): void {
    for (const job of lane.jobs.splice(Number(lane.isMidJob))) job.onOutcome(outcome);
    if (lane.isMidJob) lane.cancel(lane.jobs[0].request);
    else this.lanes.delete(lane);
  }

  /** Call twenty times a second. Nothing flows or falls while it could not be stored. */
  tick(): void {
    if (this.storageProblem === null) this.simulation.tick();
    else if (++this.ticksRefusing % PROBE_TICKS === 0) this.probe();
  }

  /** Does what can be done now. Returns true if it should be called again at once. */
  work(hasTime: () => boolean): boolean {
    const hasMore = this.serveLanes(hasTime);
    const isBusy = this.simulation.work(hasTime);
    if (this.isCommitDue()) this.commit();
    return hasMore || isBusy;
  }

  /** Stores all that has changed, and with it `more`. Returns whether it could. */
  commit(more: Commit = {}): boolean {
    const { owner, finished } = this;
    const startMs = owner.nowMilliseconds();
    this.simulation.save();
    const written = this.journal.take();
    const at = owner.dateNow();
    try {
      this.store.commit({
        ...more,
        columns: [...this.columns.values()],
        entities: [...this.entities.values()],
        setAside: this.setAside,
        players: [...this.unsavedPlayers],
        log: written.flatMap((entry) => (entry.author ? toLogEntry(entry, entry.author, at) : [])),
        receipts: finished.flatMap(({ job: { request }, session, outcome }) =>
          session === null || request === undefined ? [] : { session, request, outcome },
        ),
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.lastCommit = { endedAtMs: owner.nowMilliseconds(), ms: 0 };
      this.setStorageProblem(error.message);
      this.takeBack({ refusal: error.message, code: 'storage' }, written.length + this.columns.size > 0);
      return false;
    }
    // A small commit may fit where an edit does not, so only an edit shows that there is room again.
    if (written.length > 0) this.setStorageProblem(null);
    for (const pending of [this.columns, this.entities, this.unsavedPlayers]) pending.clear();
    this.setAside.length = 0;
    this.isCommitAwaited = false;
    this.commitCount++;
    this.lastCommit = { endedAtMs: owner.nowMilliseconds(), ms: owner.nowMilliseconds() - startMs };
    this.loneSession = this.findLoneSession();
    if (written.length > 0) this.events.emit('committed', written);
    for (const { job, outcome } of finished.splice(0)) job.onOutcome(outcome);
    owner.onChange();
    return true;
  }

  /** Each lane gets one step in a round. Returns whether any could go on. */
  private serveLanes(hasTime: () => boolean): boolean {
    const { lanes, journal } = this;
    const waiting = new Set<Lane>();
    // A lane that is added again is visited again.
    for (const lane of lanes) {
      if (waiting.has(lane)) continue;
      if (!hasTime()) return true;
      journal.author = lane.prepare(() => ++this.lastStep, this.owner.onChange);
      const progress = this.advance(lane);
      journal.author = null;
      if (!progress) return true;
      if (progress === 'waiting') waiting.add(lane);
      else if (progress !== 'working') this.finish(progress);
      lanes.delete(lane);
      if (lane.jobs.length > 0) lanes.add(lane);
    }
    return false;
  }

  /** A fault of the server's own may have left a change half made, so all that is not yet stored is then taken back. */
  private advance(lane: Lane): ReturnType<Lane['advance']> | null {
    try {
      return lane.advance();
    } catch (error) {
      this.owner.report(describeFault(error));
      this.simulation.save();
      this.journal.take();
      this.takeBack({ refusal: 'The server met a fault, and did not make that change.', code: 'internal' }, true);
      return null;
    }
  }

  private finish(finished: Finished): void {
    const isRefusedForStorage = 'refusal' in finished.outcome && finished.outcome.code === 'storage';
    if (isRefusedForStorage || finished.job.isRead) finished.job.onOutcome(finished.outcome);
    else this.finished.push(finished);
  }

  private isCommitDue(): boolean {
    const { endedAtMs, ms } = this.lastCommit;
    const restedMs = this.owner.nowMilliseconds() - endedAtMs;
    // One who edits alone has nobody to share a commit with, and may be waiting to make the next edit.
    if (this.loneSession !== undefined && this.findLoneSession() === this.loneSession) return true;
    if (this.finished.length > 0 || this.isCommitAwaited)
      return restedMs >= Math.min(ms * COMMIT_REST, MAX_COMMIT_REST_MS);
    if (this.storageProblem !== null && this.journal.isEmpty) return false;
    return restedMs >= IDLE_COMMIT_MS && (!this.journal.isEmpty || this.columns.size + this.entities.size > 0);
  }

  private findLoneSession(): Finished['session'] | undefined {
    const session = this.finished.at(0)?.session;
    return this.finished.every((other) => other.session === session) ? session : undefined;
  }

  private *committed(): Task {
    const { commitCount } = this;
    if (this.journal.isEmpty) return;
    this.isCommitAwaited = true;
    while (this.commitCount === commitCount) yield 'waiting';
  }

  private *unlessFull<Answer>(change: Task<Answer>): Task<Answer> {
    if (this.storageProblem !== null && this.owner.nowMilliseconds() - this.lastCommit.endedAtMs < RETRY_MS)
      throw new InputError(this.storageProblem, 'storage');
    return yield* change;
  }

  private *undoneIfCancelled<Answer>(change: Task<Answer>, author: Author): Task<Answer> {
    try {
      return yield* change;
    } catch (error) {
      if (!isCancellation(error) || !author.hasWritten) throw error;
      yield* this.committed();
      const { editor, store: columns } = this.simulation;
      const undoing = undoChange(this.store, columns.blocks, { step: author.step }) as Change;
      for (const patch of undoing.patches) patch.falling = [];
      yield* editor.apply(undoing, 'none', new Watcher(() => {}, this.owner.onChange));
      throw error;
    }
  }

  /** Puts the blocks back as the store has them, and refuses whatever had changed them. Entities wait for a later commit. */
  private takeBack(outcome: Refusal, hasChangedBlocks: boolean): void {
    const refused = this.finished.splice(0);
    for (const lane of this.lanes) {
      if (lane.isMidJob && !lane.jobs[0].isRead) refused.push(lane.abandon(outcome));
      if (lane.jobs.length === 0) this.lanes.delete(lane);
    }
    this.columns.clear();
    this.setAside.length = 0;
    this.isCommitAwaited = false;
    if (hasChangedBlocks) this.simulation.store.reset(this.store.columnKeys());
    for (const { job } of refused) job.onOutcome(outcome);
  }

  private probe(): void {
    try {
      for (const length of [PROBE_BYTES, 0]) this.store.commit({ probe: ' '.repeat(length) });
      this.setStorageProblem(null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  private setStorageProblem(problem: string | null): void {
    if (problem === this.storageProblem) return;
    this.storageProblem = problem;
    this.owner.report(problem ?? 'Edits are being stored again.');
    this.events.emit('storage', problem);
  }

  private receive(message: FromHost): void {
    switch (message.type) {
      case 'columnWanted': {
        const key = columnKey(message.x, message.z);
        return this.simulation.receiveColumn(this.columns.get(key) ?? this.store.column(key));
      }
      case 'columnsChanged':
        for (const column of message.columns) this.columns.set(columnKey(column.x, column.z), column);
        for (const record of message.entities) this.entities.set(record.key, record);
        return;
      case 'columnDamaged':
        this.setAside.push(message.column);
        return this.owner.report(
          `The chunk at ${message.column.x}, ${message.column.z} ${message.problem}. It has been set aside.`,
        );
      case 'entitiesDamaged':
        return this.owner.report(message.problem);
      case 'failed':
        return this.owner.onFailure(message.message);
    }
  }
}
