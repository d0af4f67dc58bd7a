// The page keeps a copy of the host's undo history, which it gives to the next host if that one dies.
import { columnKey } from '../core/coordinates';
import type { FallingBlock } from '../world/activity';
import type { BlockEntity } from '../world/block-entity';
import type { ColumnExtras } from '../world/column-extras';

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

export interface HistoryUpdate {
  /** Every step's id, oldest first. */
  stacks: Record<'undo' | 'redo', number[]>;
  /** By id, with the columns that are new or have grown. A step that is not stirring, such as a paste, sets off no rule. */
  steps: Map<number, { isStirring: boolean; columns: SavedRecord[] }>;
}

export class HistoryBackup {
  private stacks: HistoryUpdate['stacks'] = { undo: [], redo: [] };
  private readonly steps = new Map<number, { isStirring: boolean; columns: Map<number, SavedRecord> }>();

  add({ stacks, steps }: HistoryUpdate): void {
    this.stacks = stacks;
    for (const [id, { isStirring, columns }] of steps) {
      const step = this.steps.get(id) ?? { isStirring, columns: new Map<number, SavedRecord>() };
      for (const column of columns) step.columns.set(columnKey(column.x, column.z), column);
      this.steps.set(id, step);
    }
    const kept = new Set(stacks.undo.concat(stacks.redo));
    for (const id of this.steps.keys()) if (!kept.has(id)) this.steps.delete(id);
  }

  /** All of it as one update, or null if there is nothing to undo or redo. */
  whole(): HistoryUpdate | null {
    if (this.steps.size === 0) return null;
    const steps = new Map([...this.steps].map(([id, step]) => [id, { ...step, columns: [...step.columns.values()] }]));
    return { stacks: this.stacks, steps };
  }
}
