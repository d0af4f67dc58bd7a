import type { Change } from './change';
import type { Rules } from './editor';

const MAX_STEPS = 1000;
/** About 140 MB: the largest paste, and twice the largest fill. */
const MAX_CELLS = 17_000_000;

export type Direction = 'undo' | 'redo';

export interface Step extends Change {
  rules: Rules;
}

/** The changes that would take back, or make again, what the player has done. */
export class History {
  private readonly stacks: Record<Direction, Step[]> = { undo: [], redo: [] };

  /** Takes the reverse of a new edit. */
  record(reverse: Step): void {
    if (reverse.cellCount === 0) return;
    this.stacks.redo = [];
    this.push('undo', reverse);
  }

  take(direction: Direction): Step | undefined {
    return this.stacks[direction].pop();
  }

  push(direction: Direction, change: Step): void {
    const stack = this.stacks[direction];
    stack.push(change);
    let cells = stack.reduce((sum, { cellCount }) => sum + cellCount, 0);
    while (stack.length > MAX_STEPS || (cells > MAX_CELLS && stack.length > 1))
      cells -= stack.splice(0, 1)[0].cellCount;
  }
}
