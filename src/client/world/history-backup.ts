import { columnKey } from '../../core/coordinates';
import type { HistoryUpdate, SavedRecord, SavedStep } from '../../protocol/history-messages';

/** The page's copy of the host's undo history. */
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
