// The page keeps a copy of the host's undo history, which it gives to the next host if that one dies.
import { columnKey } from '../core/coordinates';
import type { FallingBlock } from '../engine/world/activity';
import type { BlockEntity } from '../engine/world/block-entity';
import type { ColumnExtras } from '../engine/world/column-extras';

/** What one step of the history puts back in one column. */
export interface RecordedColumn {
  x: number;
  z: number;
  /** Two words for each run of cells: its first `placeInColumn`; and its state, with how many cells follow above that. */
  runs: Int32Array;
  /** How many of those words are in use. */
  length: number;
  /** By the place of a run's first word. Such a run has one cell. */
  blockEntities?: Map<number, BlockEntity | null>;
  falling?: FallingBlock[];
  pasted?: ColumnExtras;
}

/** With the name of each of its states, since another host may number them differently. */
export type SavedRecord = RecordedColumn & { names: Map<number, string> };

export type Direction = 'undo' | 'redo';

/** A step that is not stirring, such as a paste, sets off no rule. */
interface SavedStep<Columns> {
  direction: Direction;
  triggersUpdates: boolean;
  columns: Columns;
}

export interface HistoryUpdate {
  /** By id, with the columns that are new or have grown. In each direction, the step with the highest id is next. */
  steps: Map<number, SavedStep<SavedRecord[]>>;
  /** The ids of the steps that have been taken or forgotten. */
  dropped: number[];
}

export class HistoryBackup {
  private readonly steps = new Map<number, SavedStep<Map<number, SavedRecord>>>();

  add({ steps, dropped }: HistoryUpdate): void {
    for (const [id, update] of steps) {
      const step = this.steps.get(id) ?? { ...update, columns: new Map<number, SavedRecord>() };
      for (const column of update.columns) step.columns.set(columnKey(column.x, column.z), column);
      this.steps.set(id, step);
    }
    for (const id of dropped) this.steps.delete(id);
  }

  /** All of it as one update, or null if there is nothing to undo or redo. */
  whole(): HistoryUpdate | null {
    if (this.steps.size === 0) return null;
    const steps = new Map([...this.steps].map(([id, step]) => [id, { ...step, columns: [...step.columns.values()] }]));
    return { steps, dropped: [] };
  }
}
