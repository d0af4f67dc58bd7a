import type { Direction } from '../../protocol/history-messages';

const MAX_STEPS = 1000;

export interface UndoStep {
  /** Its number in the log, which has its cells. */
  step: number;
  /** Whether the blocks round it answer to it. They do not to a paste, or to its undoing. */
  triggersUpdates: boolean;
}

/** One visit's undo history. */
export class UndoStacks {
  private readonly stacks: Record<Direction, UndoStep[]> = { undo: [], redo: [] };

  record(step: UndoStep): void {
    this.stacks.redo.length = 0;
    if (this.stacks.undo.push(step) > MAX_STEPS) this.stacks.undo.shift();
  }

  next(direction: Direction): UndoStep | undefined {
    return this.stacks[direction].at(-1);
  }

  drop(direction: Direction): void {
    this.stacks[direction].pop();
  }

  /** Call once the next step has been taken, with the step that took it. */
  advance(direction: Direction, taken: UndoStep): void {
    this.drop(direction);
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(taken);
  }
}
