import { type Bounds, columnKey, type ColumnPosition, toSection } from '../core/coordinates';
import type { ColumnStore } from './column-store';
import type { Task } from './task';
import { keepsLoaded, type Viewer } from './viewer';

const KEPT_SHARE = 7 / 8;
/** A change to a cell sets off no rule that looks further than this, until something flows or falls. */
const RULE_REACH_BLOCKS = 3;

/** Decides which columns stay loaded: those round each viewer, and those that requests have lately needed, wherever they are. */
export class Residency {
  /** By `columnKey`, the longest unused first. */
  private readonly recent = new Set<number>();
  private mayHaveStrays = false;

  constructor(
    private readonly store: ColumnStore,
    private readonly viewers: Iterable<Viewer>,
    /** How many columns that requests have needed are kept. */
    private readonly capacity: number,
    private readonly isLit: boolean,
  ) {}

  /** Call when a viewer has moved or left. */
  review(): void {
    this.mayHaveStrays = true;
  }

  /** Starts to load these columns and their neighbours. Returns whether all are there. */
  expect(columns: ColumnPosition[]): boolean {
    return columns.filter(({ x, z }) => !this.expectBetween(x - 1, z - 1, x + 1, z + 1)).length === 0;
  }

  *hold(columns: ColumnPosition[]): Task {
    while (!this.expect(columns)) yield 'waiting';
  }

  /** Loads all that a change within these boxes can reach: the next column each way by its light, and far less without. */
  *holdRound(boxes: Bounds[]): Task {
    const reach = this.isLit ? 16 : RULE_REACH_BLOCKS;
    const isMissing = ({ low, high }: Bounds): boolean =>
      !this.expectBetween(
        toSection(low[0] - reach),
        toSection(low[2] - reach),
        toSection(high[0] + reach),
        toSection(high[2] + reach),
      );
    while (boxes.filter(isMissing).length > 0) yield 'waiting';
  }

  /** Call only while light is idle. */
  unloadStrays(): void {
    if (!this.mayHaveStrays) return;
    this.mayHaveStrays = false;
    const viewers = [...this.viewers];
    this.store.unloadWhere(
      (column) =>
        !this.recent.has(columnKey(column.x, column.z)) && !viewers.some((viewer) => keepsLoaded(viewer, column)),
    );
  }

  private expectBetween(west: number, north: number, east: number, south: number): boolean {
    const { recent } = this;
    let areLoaded = true;
    for (let z = north; z <= south; z++) {
      for (let x = west; x <= east; x++) {
        recent.delete(columnKey(x, z));
        recent.add(columnKey(x, z));
        areLoaded = this.store.load(x, z) && areLoaded;
      }
    }
    if (recent.size <= this.capacity) return areLoaded;
    // Several go at once, since finding the strays means looking at every column.
    for (const key of recent) if (recent.size > this.capacity * KEPT_SHARE) recent.delete(key);
    this.mayHaveStrays = true;
    return areLoaded;
  }
}
