import { OutOfIdsError } from '../blocks/foreign-states';
import { columnKey } from '../core/coordinates';
import { InputError } from '../core/input-error';
import { decodeColumn, encodeColumn, type StoredColumn } from '../formats/column-record';
import { lightColumn } from '../light/light-column';
import type { LightEngine } from '../light/light-engine';
import type { Simulation } from '../physics/rules/simulation';
import type { SendToPage } from '../protocol/host-messages';
import type { Column } from '../world/column';
import type { World } from '../world/world';
import { Baseline } from './baseline';
import type { Land } from './lands/land';

/** Bounds how many reads of the save are under way, as the pool bounds its jobs. */
const MAX_LOADING_COLUMNS = 48;

type Decoded = ReturnType<typeof decodeColumn>;

interface Collaborators {
  world: World;
  light: LightEngine;
  simulation: Simulation;
  land: Land;
  send: SendToPage;
}

/** Brings columns into the world, as the land with the save's edits over it, and hands changed edits back to be saved. */
export class ColumnStore {
  /** The `columnKey` of each column that the save holds. */
  readonly saved: Set<number>;
  private readonly loading = new Set<number>();
  /** Of the loaded columns that have been edited, now or before. */
  private readonly baselines = new WeakMap<Column, Baseline>();
  /** Loaded columns that differ from what was last handed over. */
  private readonly dirty = new Set<Column>();
  /** Changed columns that were unloaded before they could be handed over. */
  private readonly outbox = new Map<number, StoredColumn>();

  constructor(
    savedColumns: number[],
    private readonly parts: Collaborators,
  ) {
    this.saved = new Set(savedColumns);
  }

  get hasRoom(): boolean {
    return this.loading.size < MAX_LOADING_COLUMNS;
  }

  /**
   * Whether a column and its eight neighbours are loaded. Light travels fifteen blocks, so those nine are all that
   * the column's light depends on, and all that an edit in it can reach.
   */
  isLoadedAround(x: number, z: number): boolean {
    for (let offset = 0; offset < 9; offset++) {
      if (!this.parts.world.column(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1)) return false;
    }
    return true;
  }

  /** Asks for whichever of those nine are missing, and returns whether none is. */
  loadAround(x: number, z: number): boolean {
    for (let offset = 0; offset < 9; offset++) this.load(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1);
    return this.isLoadedAround(x, z);
  }

  /** Takes a column's edits, which were asked of the save. Any that cannot be read are reported, and the land shows. */
  receive(stored: StoredColumn): void {
    const { x, z } = stored;
    let decoded: Decoded | undefined;
    try {
      decoded = decodeColumn(stored);
    } catch (error) {
      // To go on without these edits would let new ones be saved over them.
      if (error instanceof OutOfIdsError)
        return this.parts.send({ type: 'failed', message: `The saved chunk at ${x}, ${z} ${error.message}` });
      if (!(error instanceof InputError)) throw error;
      this.saved.delete(columnKey(x, z));
      this.parts.send({ type: 'columnDamaged', column: stored, problem: error.message });
    }
    this.loadLand(x, z, decoded);
  }

  /** Call before a loaded column's blocks change. */
  markChanged(x: number, z: number): void {
    const column = this.parts.world.column(x, z);
    if (!column || this.dirty.has(column)) return;
    this.baselineOf(column);
    this.dirty.add(column);
  }

  baselineOf(column: Column): Baseline {
    let baseline = this.baselines.get(column);
    if (!baseline) this.baselines.set(column, (baseline = new Baseline(column, this.parts.world.range)));
    return baseline;
  }

  /** Whether a loaded block is other than the land's. */
  isEdited(x: number, y: number, z: number): boolean {
    const column = this.parts.world.column(x >> 4, z >> 4);
    return (column && this.baselines.get(column)?.differsAt(x, y, z)) ?? false;
  }

  /** Whether a loaded cell is in a missing chunk, and the player has not said what is there either. */
  isUnknown(x: number, y: number, z: number): boolean {
    const column = this.parts.world.column(x >> 4, z >> 4);
    if (!column?.isMissing) return false;
    const baseline = this.baselines.get(column);
    return !baseline || !(baseline.differsAt(x, y, z) || baseline.isMatchingEdit(x, y, z));
  }

  isSectionEdited(x: number, y: number, z: number): boolean {
    const column = this.parts.world.column(x, z);
    return (column && this.baselines.get(column)?.differsIn(y)) ?? false;
  }

  mayHaveEdits(x: number, z: number): boolean {
    const column = this.parts.world.column(x, z);
    return column ? this.baselines.has(column) : this.saved.has(columnKey(x, z)) || this.outbox.has(columnKey(x, z));
  }

  /** Every column that has changed since the last call. They must be stored together or not at all. */
  takeChanges(): StoredColumn[] {
    for (const column of this.dirty) this.pack(column);
    const columns: StoredColumn[] = [];
    for (const [key, column] of this.outbox) {
      if (column.bytes.length > 0) this.saved.add(key);
      else if (!this.saved.delete(key)) continue;
      columns.push(column);
    }
    this.outbox.clear();
    return columns;
  }

  /** Call only while light is idle: its queues may name any loaded cell. */
  unloadWhere(isUnwanted: (column: Column) => boolean): void {
    const { world, simulation } = this.parts;
    for (const column of world.columns()) {
      if (!isUnwanted(column)) continue;
      if (this.dirty.has(column)) this.pack(column);
      simulation.forget(column.x, column.z);
      world.remove(column.x, column.z);
    }
  }

  private pack(column: Column): void {
    const { x, z } = column;
    const edits = this.baselineOf(column).findEdits();
    this.outbox.set(columnKey(x, z), encodeColumn(x, z, edits, this.parts.simulation.activityIn(x, z)));
    this.dirty.delete(column);
  }

  private load(x: number, z: number): void {
    const { world, send } = this.parts;
    const key = columnKey(x, z);
    if (world.column(x, z) || this.loading.has(key)) return;
    this.loading.add(key);
    const packed = this.outbox.get(key);
    if (packed?.bytes.length) this.receive(packed);
    else if (!packed && this.saved.has(key)) send({ type: 'columnWanted', x, z });
    else this.loadLand(x, z);
  }

  private loadLand(x: number, z: number, decoded?: Decoded): void {
    const { world, light, simulation, land } = this.parts;
    const key = columnKey(x, z);
    const done = (column: Column): void => {
      this.loading.delete(key);
      if (decoded) {
        this.baselineOf(column).apply(decoded.edits);
        lightColumn(column);
        // A whole column is stored again as its edits alone.
        if (decoded.edits.wholeColumnBiomes) this.dirty.add(column);
      }
      world.add(column);
      light.joinColumn(column);
      if (decoded) simulation.restore(x, z, decoded.activity);
    };
    land.load(x, z, { done, lost: () => this.loading.delete(key) });
  }
}
