import type { HistoryUpdate } from '../../protocol/history-backup';
import type { ChangeRecorder } from './change-recorder';

const MAX_STEPS = 1000;
/** At most 140 MB: the largest paste, and twice the largest fill. */
const MAX_CELLS = 17_000_000;

export type Direction = 'undo' | 'redo';

export interface Step {
  record: ChangeRecorder;
  /** Whether the blocks round it answer to it. They do not to a paste, or to its undoing. */
  isStirring: boolean;
}

/** The changes that would take back, or make again, what the player has done. */
export class History {
  private readonly stacks: Record<Direction, (Step & { id: number })[]> = { undo: [], redo: [] };
  private nextId = 0;
  /** The steps that are new since the last update, or may have grown. */
  private readonly unsaved = new Set<Step & { id: number }>();

  /** Goes on from the history of a host that died. */
  restore({ stacks, steps }: HistoryUpdate, newRecorder: () => ChangeRecorder): void {
    for (const direction of ['undo', 'redo'] as const) {
      for (const id of stacks[direction]) {
        const { isStirring = false, columns = [] } = steps.get(id) ?? {};
        const record = newRecorder();
        for (const column of columns) record.restore(column);
        this.stacks[direction].push({ id, isStirring, record });
        this.nextId = Math.max(this.nextId, id + 1);
      }
    }
  }

  /**
   * Where to note what the world does by itself, so that undo goes back to the very moment before an edit. A paste
   * stirs nothing and nor does its undoing, so what happens after one belongs to the edit before it.
   */
  aftermath(): ChangeRecorder | undefined {
    const step = this.stacks.undo.findLast(({ isStirring }) => isStirring);
    if (!step || step.record.cellCount >= MAX_CELLS) return undefined;
    this.unsaved.add(step);
    return step.record;
  }

  /** Takes the reverse of a new edit. */
  record(reverse: Step): void {
    if (reverse.record.isEmpty) return;
    this.stacks.redo = [];
    this.push('undo', reverse);
  }

  next(direction: Direction): Step | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Call once the next step has been taken, with the step that reverses it. */
  advance(direction: Direction, reverse: Step): void {
    this.stacks[direction].pop();
    this.push(direction === 'undo' ? 'redo' : 'undo', reverse);
  }

  /** What has changed since the last call, if anything has. */
  takeUpdate(): HistoryUpdate | null {
    if (this.unsaved.size === 0) return null;
    const steps = new Map(
      [...this.unsaved].map(({ id, isStirring, record }) => [id, { isStirring, columns: record.takeUnsaved() }]),
    );
    this.unsaved.clear();
    const [undo, redo] = [this.stacks.undo, this.stacks.redo].map((stack) => stack.map(({ id }) => id));
    return { stacks: { undo, redo }, steps };
  }

  private push(direction: Direction, step: Step): void {
    const stack = this.stacks[direction];
    const numbered = { ...step, id: this.nextId++ };
    stack.push(numbered);
    this.unsaved.add(numbered);
    let cells = stack.reduce((sum, { record }) => sum + record.cellCount, 0);
    while (stack.length > MAX_STEPS || (cells > MAX_CELLS && stack.length > 1))
      cells -= stack.splice(0, 1)[0].record.cellCount;
  }
}
