import { columnKey, type ColumnPosition } from '../core/coordinates';
import type { ColumnStore } from './column-store';
import type { Task } from './task';
import { keepsLoaded, type Viewer } from './viewer';

const KEPT_SHARE = 7 / 8;

/** Decides which columns stay loaded: those round each viewer, and those that requests have lately needed, wherever they are. */
export class Residency {
  private readonly recent = new Map<number, ColumnPosition>();
  private mayHaveStrays = false;

  constructor(
    private readonly store: ColumnStore,
    private readonly viewers: Iterable<Viewer>,
    /** How many columns that requests have needed are kept, each with its neighbours. */
    private readonly capacity: number,
  ) {}

  /** Call when a viewer has moved or left. */
  review(): void {
    this.mayHaveStrays = true;
  }

  /** Starts to load these columns and their neighbours. Returns whether all are there. */
  expect(columns: ColumnPosition[]): boolean {
    let areLoaded = true;
    for (const { x, z } of columns) {
      this.recent.delete(columnKey(x, z));
      this.recent.set(columnKey(x, z), { x, z });
      if (!this.store.loadAround(x, z)) areLoaded = false;
    }
    if (this.recent.size > this.capacity) this.forgetOldest();
    return areLoaded;
  }

  /** Several go at once, since finding the strays means looking at every column. */
  private forgetOldest(): void {
    for (const key of this.recent.keys()) if (this.recent.size > this.capacity * KEPT_SHARE) this.recent.delete(key);
    this.mayHaveStrays = true;
  }

  *hold(columns: ColumnPosition[]): Task {
    while (!this.expect(columns)) yield 'waiting';
  }

  /** Call only while light is idle. */
  unloadStrays(): void {
    if (!this.mayHaveStrays) return;
    this.mayHaveStrays = false;
    const viewers = [...this.viewers];
    const held = new Set<number>();
    for (const { x, z } of this.recent.values())
      for (let offset = 0; offset < 9; offset++)
        held.add(columnKey(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1));
    this.store.unloadWhere(
      (column) => !held.has(columnKey(column.x, column.z)) && !viewers.some((viewer) => keepsLoaded(viewer, column)),
    );
  }
}
