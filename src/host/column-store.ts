import { columnKey } from '../core/coordinates';
import { InputError } from '../core/input-error';
import { decodeColumn, encodeColumn, type StoredColumn } from '../formats/column-record';
import { lightColumn } from '../light/light-column';
import type { LightEngine } from '../light/light-engine';
import type { Simulation } from '../physics/rules/simulation';
import type { SendToPage } from '../protocol/host-messages';
import type { Column } from '../world/column';
import type { World } from '../world/world';
import type { Land } from './lands/land';

/** Bounds how many reads of the save are under way, as the pool bounds its jobs. */
const MAX_LOADING_COLUMNS = 48;

interface Collaborators {
  world: World;
  light: LightEngine;
  simulation: Simulation;
  land: Land;
  send: SendToPage;
}

/** Brings columns into the world, from the save or the land, and hands the changed ones back to be saved. */
export class ColumnStore {
  /** The `columnKey` of each column that the save holds. */
  readonly saved: Set<number>;
  private readonly loading = new Set<number>();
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

  /** Takes a column that was asked of the save. One that cannot be read is reported, and the land grows back there. */
  receive(stored: StoredColumn): void {
    const { x, z } = stored;
    const { world, simulation, send } = this.parts;
    this.loading.delete(columnKey(x, z));
    try {
      const { column, activity } = decodeColumn(stored, world.range);
      lightColumn(column);
      this.add(column);
      simulation.restore(x, z, activity);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.saved.delete(columnKey(x, z));
      send({ type: 'columnDamaged', column: stored, problem: error.message });
    }
  }

  markChanged(x: number, z: number): void {
    const column = this.parts.world.column(x, z);
    if (column) this.dirty.add(column);
  }

  /** Sends every change so far as one message, which is stored whole or not at all. Returns those columns. */
  handOver(): StoredColumn[] {
    for (const column of this.dirty) this.pack(column);
    const columns = [...this.outbox.values()];
    for (const key of this.outbox.keys()) this.saved.add(key);
    this.outbox.clear();
    if (columns.length > 0) this.parts.send({ type: 'columnsChanged', columns });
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
    const { world, simulation } = this.parts;
    this.outbox.set(
      columnKey(column.x, column.z),
      encodeColumn(column, world.range, simulation.activityIn(column.x, column.z)),
    );
    this.dirty.delete(column);
  }

  private load(x: number, z: number): void {
    const { world, land, send } = this.parts;
    const key = columnKey(x, z);
    if (world.column(x, z) || this.loading.has(key)) return;
    const packed = this.outbox.get(key);
    if (packed) return this.receive(packed);

    this.loading.add(key);
    if (this.saved.has(key)) return send({ type: 'columnWanted', x, z });
    land.load(x, z, {
      done: (column) => {
        this.loading.delete(key);
        this.add(column);
      },
      lost: () => this.loading.delete(key),
    });
  }

  private add(column: Column): void {
    this.parts.world.add(column);
    this.parts.light.joinColumn(column);
  }
}
