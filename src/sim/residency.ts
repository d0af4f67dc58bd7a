import { columnKey, type ColumnPosition } from '../core/coordinates';
import type { ColumnStore } from './column-store';
import type { Task } from './task';
import { keepsLoaded, type Viewer } from './viewer';

const RECENT_COLUMNS = 32;

/** Decides which columns stay loaded: those round each viewer, and those that requests have lately needed, wherever they are. */
export class Residency {
  private readonly recent = new Map<number, ColumnPosition>();
  private mayHaveStrays = false;

  constructor(
    private readonly store: ColumnStore,
    private readonly viewers: Iterable<Viewer>,
  ) {}

  /** Call when a viewer has moved or left. */
  review(): void {
    this.mayHaveStrays = true;
  }

  /** Starts to load these columns and their neighbours. Returns whether all are there. */
  private expect(columns: ColumnPosition[]): boolean {
    let areLoaded = true;
    for (const { x, z } of columns) {
      if (!this.recent.delete(columnKey(x, z))) this.mayHaveStrays = true;
      this.recent.set(columnKey(x, z), { x, z });
      if (!this.store.loadAround(x, z)) areLoaded = false;
    }
    for (const oldest of this.recent.keys()) if (this.recent.size > RECENT_COLUMNS) this.recent.delete(oldest);
    return areLoaded;
  }

  *hold(columns: ColumnPosition[]): Task {
    while (!this.expect(columns)) yield 'waiting';
  }

  /** Call only while light is idle. */
  unloadStrays(): void {
    if (!this.mayHaveStrays) return;
    this.mayHaveStrays = false;
    const viewers = [...this.viewers];
    const recent = [...this.recent.values()];
    this.store.unloadWhere(
      (column) =>
        !viewers.some((viewer) => keepsLoaded(viewer, column)) &&
        !recent.some(({ x, z }) => Math.abs(column.x - x) <= 1 && Math.abs(column.z - z) <= 1),
    );
  }
}
