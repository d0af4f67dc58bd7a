// The page keeps a copy of the host's undo history, which it gives to the next host if that one dies.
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

/** A step that does not trigger updates, such as a paste, sets off no rule. */
export interface SavedStep<Columns> {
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
