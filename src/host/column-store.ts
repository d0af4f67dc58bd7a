import { columnKey } from '../core/coordinates';
import { lightColumn } from '../light/light-column';
import type { LightEngine } from '../light/light-engine';
import type { Column } from '../world/column';
import type { World } from '../world/world';
import type { WorldOptions } from '../worldgen/generator';
import type { WorkerPool } from './worker-pool';

/** Brings columns into the world and takes them out again, keeping those that were edited. */
export class ColumnStore {
  private readonly generating = new Set<number>();
  private readonly edited = new Map<number, Column>();

  constructor(
    private readonly world: World,
    private readonly options: WorldOptions,
    private readonly light: LightEngine,
    private readonly pool: WorkerPool,
  ) {}

  /**
   * Whether a column and its eight neighbours are loaded. If not, asks for the missing ones. Light travels fifteen
   * blocks, so those nine are all that the column's light depends on, and all that an edit in it can reach.
   */
  loadAround(x: number, z: number): boolean {
    let loaded = true;
    for (let offset = 0; offset < 9; offset++) {
      if (!this.load(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1)) loaded = false;
    }
    return loaded;
  }

  markEdited(x: number, z: number): void {
    const column = this.world.column(x, z);
    if (column) this.edited.set(columnKey(x, z), column);
  }

  /** Call only while light is idle: its queues may name any loaded cell. */
  unloadWhere(isUnwanted: (column: Column) => boolean): void {
    for (const column of this.world.columns()) if (isUnwanted(column)) this.world.remove(column.x, column.z);
  }

  private load(x: number, z: number): boolean {
    if (this.world.column(x, z)) return true;
    const key = columnKey(x, z);
    const kept = this.edited.get(key);
    if (kept) {
      lightColumn(kept);
      this.add(kept);
      return true;
    }
    if (!this.generating.has(key)) {
      this.generating.add(key);
      this.pool.run('generate', { world: this.options, x, z }, [], (column) => {
        this.generating.delete(key);
        this.add(column);
      });
    }
    return false;
  }

  private add(column: Column): void {
    this.world.add(column);
    this.light.joinColumn(column);
  }
}
