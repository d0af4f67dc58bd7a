import { columnKey } from '../../core/coordinates';
import { Store } from '../../core/store';
import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';
import type { WorldContents } from '../../engine/storage/world-file';
import type { WorldRecord } from '../../engine/storage/world-record';
import { type ColumnSource, describeDamage, withBytes } from './column-memory';
import { describeStorageFailure, type WorldStorage } from './world-storage';
import { pause } from '../pause';

const RETRY_MS = 1500;
/** A write need not wait for the last to finish, but a burst of edits must not pile up writes without end. */
const MAX_WRITES_UNDER_WAY = 3;
/** Nor may more than that many start within this time, since a write costs the browser ten times what an edit does. */
const PACE_MS = 60;
const NO_BYTES = new Uint8Array();

export interface SaveStatus {
  /** Why the world cannot be written, or read, just now. */
  writeProblem: string | null;
  readProblem: string | null;
  /** A sentence for each column or entity record that has been set aside since the world was opened. */
  damage: readonly string[];
  hasEdits: boolean;
}

/** The world that this tab holds. What it is given stays in memory, and is written again and again until it is on disk. */
export class WorldSave implements ColumnSource {
  readonly status = new Store<SaveStatus>({ writeProblem: null, readProblem: null, damage: [], hasEdits: false });

  private readonly stored: Set<number>;
  /** Every column that has passed through here, so that it can be written again or exported if storage fails. */
  private readonly known = new Map<number, StoredColumn>();
  private readonly unwritten = new Map<number, StoredColumn>();
  private readonly unwrittenAside = new Set<StoredColumn>();
  /** All of them, by key. */
  private readonly entities: Map<string, EntityRecord>;
  private readonly unwrittenEntities = new Map<string, EntityRecord>();
  private thumbnail: Uint8Array = NO_BYTES;
  /** Counts changes. */
  private revision = 0;
  private writtenRevision = 0;
  private startedRevision = 0;
  /** What was written up to this may have gone with the connection, even if its write is confirmed later. */
  private lostRevision = -1;
  private writesUnderWay = 0;
  /** When the last few writes started, oldest first. */
  private readonly startTimesMs = Array<number>(MAX_WRITES_UNDER_WAY).fill(-Infinity);
  private paceTimer: ReturnType<typeof setTimeout> | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private waiters: { revision: number; resolve(): void }[] = [];
  private isClosed = false;
  private readonly stopListening: () => void;

  constructor(
    readonly id: string,
    private current: WorldRecord,
    positions: { x: number; z: number }[],
    private readonly storage: WorldStorage,
    private readonly unlock: () => void,
    entities: EntityRecord[] = [],
  ) {
    this.entities = new Map(entities.map((record) => [record.key, record]));
    this.stored = new Set(positions.map(({ x, z }) => columnKey(x, z)));
    this.noteWhetherEdited();
    this.stopListening = storage.onLost(() => {
      for (const [key, column] of this.known) this.unwritten.set(key, column);
      for (const [key, record] of this.entities) this.unwrittenEntities.set(key, record);
      this.lostRevision = this.revision++;
      this.retryLater("The connection to the browser's storage was lost.");
    });
  }

  /** Of a world that is in storage already. */
  static async open(id: string, record: WorldRecord, storage: WorldStorage, unlock: () => void): Promise<WorldSave> {
    const [positions, entities] = await Promise.all([storage.columnPositions(id), storage.readEntities(id)]);
    return new WorldSave(id, record, positions, storage, unlock, entities);
  }

  get record(): WorldRecord {
    return this.current;
  }

  get hasUnwrittenBlocks(): boolean {
    return this.unwritten.size + this.unwrittenEntities.size > 0;
  }

  keys(): number[] {
    return [...this.stored];
  }

  /** Tries until it can, since land must never be generated over a column that is only out of reach. */
  async read(x: number, z: number): Promise<StoredColumn> {
    const key = columnKey(x, z);
    for (let column = this.known.get(key); ; column = this.known.get(key)) {
      if (column) return column;
      if (this.isClosed) return new Promise(() => {});
      try {
        const found = await this.storage.readColumn(this.id, x, z);
        if (!this.known.has(key)) this.known.set(key, found);
        this.status.update({ readProblem: null });
      } catch (error) {
        this.status.update({ readProblem: describeStorageFailure(error) });
        await pause(RETRY_MS);
      }
    }
  }

  entityRecords(): EntityRecord[] {
    return withBytes(this.entities.values());
  }

  store(columns: StoredColumn[], entities: EntityRecord[] = []): void {
    for (const record of entities) {
      this.entities.set(record.key, record);
      this.unwrittenEntities.set(record.key, record);
    }
    for (const column of columns) {
      const key = columnKey(column.x, column.z);
      if (column.bytes.length > 0) this.stored.add(key);
      else this.stored.delete(key);
      this.known.set(key, column);
      this.unwritten.set(key, column);
    }
    this.current = { ...this.current, playedAt: Date.now() };
    this.noteWhetherEdited();
    this.changed();
  }

  setAside(column: StoredColumn, problem: string): void {
    const key = columnKey(column.x, column.z);
    for (const columns of [this.stored, this.known, this.unwritten]) columns.delete(key);
    this.unwrittenAside.add(column);
    this.noteDamage(describeDamage(column, problem));
    this.changed();
  }

  noteDamage(sentence: string): void {
    this.status.update({ damage: [...this.status.value.damage, sentence] });
  }

  updateRecord(changes: Partial<WorldRecord>): void {
    if (JSON.stringify({ ...this.current, ...changes }) === JSON.stringify(this.current)) return;
    this.current = { ...this.current, ...changes, playedAt: Date.now() };
    this.changed();
  }

  setThumbnail(jpeg: Uint8Array): void {
    this.thumbnail = jpeg;
    this.changed();
  }

  /** Resolves once all that it has been given so far is on disk, however long that takes. */
  whenWritten(): Promise<void> {
    if (this.writtenRevision === this.revision) return Promise.resolve();
    return new Promise((resolve) => this.waiters.push({ revision: this.revision, resolve }));
  }

  /** Resolves once all is on disk, or with false as soon as that fails. */
  tryToWrite(): Promise<boolean> {
    return new Promise((resolve) => {
      const giveUpOnTrouble = (): void => void (this.status.value.writeProblem && resolve(false));
      const stop = this.status.subscribe(giveUpOnTrouble);
      giveUpOnTrouble();
      void this.whenWritten()
        .then(() => resolve(true))
        .finally(stop);
    });
  }

  /** Starts a write at once, whatever is under way. Each holds all that is not known to be on disk, so none can land without those before it. */
  writeNow(): void {
    const { revision, thumbnail } = this;
    if (this.isClosed || revision === this.writtenRevision) return;
    const batch = {
      record: this.current,
      thumbnail,
      columns: [...this.unwritten.values()],
      setAside: [...this.unwrittenAside],
      entities: [...this.unwrittenEntities.values()],
    };
    this.writesUnderWay++;
    this.startedRevision = revision;
    this.startTimesMs.shift();
    this.startTimesMs.push(performance.now());
    this.storage.write(this.id, batch).then(
      () => {
        if (revision > this.lostRevision) this.confirm(batch, revision);
        this.endWrite();
        this.writeSoon();
      },
      (error: unknown) => {
        this.endWrite();
        this.retryLater(describeStorageFailure(error));
      },
    );
  }

  /** The whole world, unwritten edits included. `missing` counts the columns that storage could not give. */
  async contents(): Promise<{ contents: WorldContents; missing: number }> {
    // Taken first, because a write may finish during the read.
    const unwrittenAside = [...this.unwrittenAside];
    const found = await this.storage
      .readBlocks(this.id)
      .catch(() => ({ thumbnail: NO_BYTES, columns: [], setAside: [] }));
    const newest = new Map(
      [...found.columns, ...this.known.values()].map((column) => [columnKey(column.x, column.z), column]),
    );
    const columns = this.keys().flatMap((key) => newest.get(key) ?? []);
    const thumbnail = this.thumbnail.length > 0 ? this.thumbnail : found.thumbnail;
    const setAside = [...found.setAside, ...unwrittenAside];
    const contents = { record: this.current, thumbnail, columns, setAside, entities: this.entityRecords() };
    return { contents, missing: this.stored.size - columns.length };
  }

  /** The lock is kept until the last write has ended, since a late one would overwrite what the next holder stores. */
  close(): void {
    if (this.isClosed) return;
    if (this.paceTimer !== undefined) this.writeNow();
    this.isClosed = true;
    clearTimeout(this.retryTimer);
    this.stopListening();
    if (this.writesUnderWay === 0) this.unlock();
  }

  private noteWhetherEdited(): void {
    this.status.update({ hasEdits: this.stored.size > 0 || this.entityRecords().length > 0 });
  }

  private endWrite(): void {
    if (--this.writesUnderWay === 0 && this.isClosed) this.unlock();
  }

  private changed(): void {
    this.revision++;
    this.writeSoon();
  }

  private writeSoon(): void {
    const mustWait = this.retryTimer !== undefined || this.writesUnderWay >= MAX_WRITES_UNDER_WAY;
    if (mustWait || this.startedRevision === this.revision) return;
    const waitMs = this.startTimesMs[0] + PACE_MS - performance.now();
    if (waitMs <= 0) return this.writeNow();
    this.paceTimer ??= setTimeout(() => {
      this.paceTimer = undefined;
      this.writeSoon();
    }, waitMs);
  }

  private confirm({ columns, setAside, entities, thumbnail }: WorldContents, revision: number): void {
    for (const column of columns) {
      const key = columnKey(column.x, column.z);
      if (this.unwritten.get(key) === column) this.unwritten.delete(key);
    }
    for (const record of entities)
      if (this.unwrittenEntities.get(record.key) === record) this.unwrittenEntities.delete(record.key);
    for (const column of setAside) this.unwrittenAside.delete(column);
    if (this.thumbnail === thumbnail) this.thumbnail = NO_BYTES;
    this.writtenRevision = Math.max(this.writtenRevision, revision);
    this.status.update({ writeProblem: null });
    for (const waiter of this.waiters) if (waiter.revision <= revision) waiter.resolve();
    this.waiters = this.waiters.filter((waiter) => waiter.revision > revision);
  }

  private retryLater(writeProblem: string): void {
    // A later write may already have stored all that the failed one held.
    if (this.writtenRevision === this.revision) return;
    this.status.update({ writeProblem });
    this.retryTimer ??= setTimeout(() => {
      this.retryTimer = undefined;
      this.writeNow();
    }, RETRY_MS);
  }
}
