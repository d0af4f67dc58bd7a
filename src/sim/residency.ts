import { columnKey } from '../core/coordinates';
import type { Viewpoint } from '../protocol/host-messages';
import type { ColumnStore } from './column-store';
import { type ColumnPosition, isNear } from '../stream/load-order';
import type { Task } from './task';

/** A kept mesh may be edited, and remeshing it needs its diagonal neighbours. */
const DATA_MARGIN_COLUMNS = 3;
const RECENT_COLUMNS = 32;

/** Decides which columns stay loaded: those round the player, and those that requests have lately needed, wherever they are. */
export class Residency {
  private viewpoint: Viewpoint | null = null;
  private readonly recent = new Map<number, ColumnPosition>();
  private mayHaveStrays = false;

  constructor(private readonly store: ColumnStore) {}

  follow(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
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
    const { viewpoint } = this;
    if (!this.mayHaveStrays) return;
    this.mayHaveStrays = false;
    const recent = [...this.recent.values()];
    this.store.unloadWhere(
      (column) =>
        !(viewpoint && isNear(viewpoint, column, DATA_MARGIN_COLUMNS)) &&
        !recent.some(({ x, z }) => Math.abs(column.x - x) <= 1 && Math.abs(column.z - z) <= 1),
    );
  }
}
