import type { ChangeRecorder } from './change';
import type { Rules } from './editor';

const MAX_STEPS = 1000;
/** About 140 MB: the largest paste, and twice the largest fill. */
const MAX_CELLS = 17_000_000;

export type Direction = 'undo' | 'redo';

export interface Step {
  record: ChangeRecorder;
  rules: Rules;
}

/** The changes that would take back, or make again, what the player has done. */
export class History {
  private readonly stacks: Record<Direction, Step[]> = { undo: [], redo: [] };

  /**
   * Where to note what the world does by itself, so that undo goes back to the very moment before an edit. A paste
   * stirs nothing and nor does its undoing, so what happens after one belongs to the edit before it.
   */
  get aftermath(): ChangeRecorder | undefined {
    const record = this.stacks.undo.findLast(({ rules }) => rules !== 'none')?.record;
    return record && record.cellCount < MAX_CELLS ? record : undefined;
  }

  /** Takes the reverse of a new edit. */
  record(reverse: Step): void {
    if (reverse.record.cellCount === 0) return;
    this.stacks.redo = [];
    this.push('undo', reverse);
  }

  take(direction: Direction): Step | undefined {
    return this.stacks[direction].pop();
  }

  push(direction: Direction, step: Step): void {
    const stack = this.stacks[direction];
    stack.push(step);
    let cells = stack.reduce((sum, { record }) => sum + record.cellCount, 0);
    while (stack.length > MAX_STEPS || (cells > MAX_CELLS && stack.length > 1))
      cells -= stack.splice(0, 1)[0].record.cellCount;
  }
}
