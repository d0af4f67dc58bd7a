import { columnKey, columnOfKey } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { stateFromText } from '../../engine/blocks/foreign-states';
import { isWholeColumn, type StoredColumn } from '../../engine/storage/column-record';
import { decodeColumn } from '../../engine/storage/read-column';
import type { Column } from '../../engine/world/column';
import type { ColumnEdits } from '../../engine/world/column-edits';
import { type ColumnExtras, isEmptyExtras, NO_EXTRAS } from '../../engine/world/column-extras';
import { MAX_OPEN_FETCHES } from '../../protocol/network/limits';
import type { Runs } from '../../protocol/network/server-messages';
import { unpackKeys } from '../../protocol/network/wire';
import type { ColumnPatch, RunVisitor } from '../../sim/editing/change';
import type { Simulation } from '../../sim/simulation';
import type { Task } from '../../sim/task';
import { Predictions } from './predictions';
import { forEachRunToward } from './record-runs';
import type { ServerLine } from './server-line';

/** How many columns are written and lit in one go. */
const BATCH_COLUMNS = 64;
const NO_EDITS: ColumnEdits = { sections: new Map(), blockEntities: [], pasted: NO_EXTRAS };

/** A record, or runs whose states are this thread's. */
type Update = StoredColumn | Runs;

export interface FarViewer {
  receiveColumn(stored: StoredColumn): void;
  columnsSaved(columns: { x: number; z: number }[]): void;
}

/** Keeps a replica's columns as its server has them. It watches each column for as long as that is loaded. */
export class ColumnSync {
  readonly predictions: Predictions;
  private readonly watched = new Set<number>();
  /** Those that cannot start to load until their records have come. */
  private readonly awaited = new Set<number>();
  private readonly unsent = new Set<number>();
  /** What has come for each watched column, and is not yet written. */
  private readonly backlog = new Map<number, Update[]>();
  /** For far terrain. The first `fetchCount` have been asked for. */
  private readonly fetches: number[] = [];
  private fetchCount = 0;
  private states: number[] = [];

  constructor(
    private readonly simulation: Simulation,
    private readonly line: ServerLine,
    private readonly far: () => FarViewer,
  ) {
    this.predictions = new Predictions(simulation.world);
  }

  /** Call for each connection after the first. Every loaded column that has edits is then sent again. */
  rejoin(edited: number[]): void {
    const { saved } = this.simulation.store;
    const now = new Set(unpackKeys(edited));
    const gone = [...saved].filter((key) => !now.has(key));
    for (const key of gone) {
      saved.delete(key);
      if (this.watched.has(key)) this.receiveRecord(key, new Uint8Array());
    }
    this.far().columnsSaved(gone.map(toPosition));
    this.noteEdited([...now].filter((key) => !saved.has(key)));
    this.states = [];
    this.fetchCount = 0;
    for (const key of this.watched) this.unsent.add(key);
    this.updateWatch();
    this.sendFetches();
  }

  noteEdited(keys: number[]): void {
    for (const key of keys) this.simulation.store.saved.add(key);
    this.far().columnsSaved(keys.filter((key) => !this.watched.has(key)).map(toPosition));
  }

  /** The simulation, or far terrain, needs a column's record. */
  want(key: number, isForFar = false): void {
    if (isForFar) {
      this.fetches.push(key);
      return this.sendFetches();
    }
    for (const set of [this.watched, this.awaited, this.unsent]) set.add(key);
    this.backlog.delete(key);
    this.predictions.forget(key);
  }

  /** Asks for the records that are needed. */
  sendWants(): void {
    if (this.unsent.size > 0) this.sendWatch([]);
  }

  /** Tells the server which columns are loaded now, or are on their way. */
  updateWatch(): void {
    const { watched, unsent, simulation } = this;
    const loaded = new Set(simulation.store.loading);
    for (const { x, z } of simulation.world.columns()) loaded.add(columnKey(x, z));
    const drop = [...watched].filter((key) => !loaded.has(key));
    for (const key of drop) {
      for (const set of [watched, unsent, this.backlog]) set.delete(key);
      this.predictions.forget(key);
    }
    for (const key of loaded) if (!watched.has(key)) for (const set of [watched, unsent]) set.add(key);
    if (unsent.size + drop.length > 0) this.sendWatch(drop);
  }

  receiveNames(names: string[]): void {
    for (const name of names) this.states.push(stateFromText(name));
  }

  receiveRuns(runs: Runs): void {
    const key = columnKey(runs[0], runs[1]);
    if (!this.watched.has(key) || this.awaited.has(key)) return;
    for (let at = 4; at < runs.length; at += 3) runs[at] = this.states[runs[at]];
    if (!this.backlog.has(key)) this.backlog.set(key, []);
    this.backlog.get(key)?.push(runs);
  }

  receiveRecord(key: number, bytes: Uint8Array): void {
    const stored = { ...toPosition(key), bytes };
    if (this.awaited.delete(key)) this.simulation.receiveColumn(stored);
    // The server has not changed a column that is still in an old format.
    else if (this.watched.has(key) && !(bytes.length > 0 && isWholeColumn(stored))) this.backlog.set(key, [stored]);
  }

  receiveFetched(key: number, bytes: Uint8Array): void {
    this.fetches.shift();
    this.fetchCount--;
    this.far().receiveColumn({ ...toPosition(key), bytes });
    this.sendFetches();
  }

  /** Whether anything has come for a loaded column that `write` has not yet written. */
  get isBehind(): boolean {
    return this.dueColumns(1).length > 0;
  }

  /** Writes a batch of what has come, and takes back the guesses that were wrong. */
  *write(): Task {
    const patches: ColumnPatch[] = [];
    let cellCount = 0;
    for (const column of this.dueColumns(BATCH_COLUMNS)) {
      const key = columnKey(column.x, column.z);
      const runs: Parameters<RunVisitor>[] = [];
      const add: RunVisitor = (...run) => void (runs.push(run), (cellCount += run[1]));
      const visit = this.predictions.filter(column, add);
      let pasted: ColumnExtras | undefined;
      for (const update of this.backlog.get(key) ?? []) {
        if (!Array.isArray(update)) pasted = this.readRecord(column, update, visit);
        else for (let at = 2; at < update.length; at += 3) visit(update[at], update[at + 1], update[at + 2]);
      }
      this.backlog.delete(key);
      this.predictions.settle(column, add);
      const { x, z } = column;
      patches.push({
        x,
        z,
        pasted: pasted && (() => pasted),
        forEachRun: (write) => runs.forEach((run) => write(...run)),
      });
    }
    yield* this.simulation.editor.follow({ patches, cellCount });
  }

  private dueColumns(most: number): Column[] {
    const columns: Column[] = [];
    for (const key of new Set([...this.predictions.due, ...this.backlog.keys()])) {
      const column = this.simulation.world.column(...columnOfKey(key));
      if (column && columns.push(column) === most) break;
    }
    return columns;
  }

  /** Returns its pasted entities and biomes, if they are not what the column has. */
  private readRecord(column: Column, stored: StoredColumn, visit: RunVisitor): ColumnExtras | undefined {
    const { world, store } = this.simulation;
    let edits = NO_EDITS;
    try {
      if (stored.bytes.length > 0) ({ edits } = decodeColumn(stored));
    } catch (error) {
      // The server sets such a record aside, and shows the terrain there.
      if (!(error instanceof InputError)) throw error;
    }
    forEachRunToward(world, column, store.baselineOf(column), edits, this.predictions.placesIn(column), visit);
    return isEmptyExtras(edits.pasted) && isEmptyExtras(column.pasted ?? NO_EXTRAS) ? undefined : edits.pasted;
  }

  private sendWatch(drop: number[]): void {
    if (!this.line.welcome) return;
    this.line.tell({ type: 'watch', add: [...this.unsent], drop });
    this.unsent.clear();
  }

  private sendFetches(): void {
    while (this.line.welcome && this.fetchCount < Math.min(this.fetches.length, MAX_OPEN_FETCHES))
      this.line.tell({ type: 'fetch', key: this.fetches[this.fetchCount++] });
  }
}

function toPosition(key: number): { x: number; z: number } {
  const [x, z] = columnOfKey(key);
  return { x, z };
}
