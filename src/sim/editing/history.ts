import type { Direction, HistoryUpdate } from '../../protocol/history-messages';
import type { ChangeRecorder } from './change-recorder';

const MAX_STEPS = 1000;
/** At most 140 MB: the largest paste, and twice the largest fill. */
const MAX_CELLS = 17_000_000;

export interface Step {
  record: ChangeRecorder;
  /** Whether the blocks round it answer to it. They do not to a paste, or to its undoing. */
  triggersUpdates: boolean;
}

type StackedStep = Step & { id: number; direction: Direction };

/** The changes that would take back, or make again, what the player has done. */
export class History {
  private readonly stacks: Record<Direction, StackedStep[]> = { undo: [], redo: [] };
  private nextId = 0;
  /** The steps that are new since the last update, or may have grown. */
  private readonly unsaved = new Set<StackedStep>();
  private readonly dropped: number[] = [];
  /** The cells in each stack, where nothing but `push` has changed them since they were counted. */
  private readonly cellCounts = new Map<Direction, number>();

  /** Goes on from the history of a host that died. */
  restore({ steps }: HistoryUpdate, newRecorder: () => ChangeRecorder): void {
    for (const [id, { direction, triggersUpdates, columns }] of [...steps].sort(([a], [b]) => a - b)) {
      const record = newRecorder();
      for (const column of columns) record.restore(column);
      this.stacks[direction].push({ id, direction, triggersUpdates, record });
      this.nextId = id + 1;
    }
  }

  /**
   * Where to note what the world does by itself, so that undo goes back to the very moment before an edit. A paste
   * causes no block updates, nor does its undoing, so what happens after one belongs to the edit before it.
   */
  sideEffects(): ChangeRecorder | undefined {
    const step = this.stacks.undo.findLast(({ triggersUpdates }) => triggersUpdates);
    if (!step || step.record.cellCount >= MAX_CELLS) return undefined;
    this.unsaved.add(step);
    this.cellCounts.clear();
    return step.record;
  }

  /** Takes the reverse of a new edit. */
  record(reverse: Step): void {
    if (reverse.record.isEmpty) return;
    for (const step of this.stacks.redo.splice(0)) this.drop(step);
    this.cellCounts.delete('redo');
    this.push('undo', reverse);
  }

  next(direction: Direction): Step | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Call once the next step has been taken, with the step that reverses it. */
  advance(direction: Direction, reverse: Step): void {
    this.drop(this.stacks[direction].pop() as StackedStep);
    this.cellCounts.delete(direction);
    this.push(direction === 'undo' ? 'redo' : 'undo', reverse);
  }

  /** What has changed since the last call, if anything has. */
  takeUpdate(): HistoryUpdate | null {
    if (this.unsaved.size === 0) return null;
    const steps = new Map(
      [...this.unsaved].map(({ id, record, ...step }) => [id, { ...step, columns: record.takeUnsaved() }]),
    );
    this.unsaved.clear();
    return { steps, dropped: this.dropped.splice(0) };
  }

  private push(direction: Direction, { triggersUpdates, record }: Step): void {
    const stack = this.stacks[direction];
    const stacked = { id: this.nextId++, direction, triggersUpdates, record };
    let cells = this.cellCounts.get(direction) ?? stack.reduce((sum, step) => sum + step.record.cellCount, 0);
    cells += record.cellCount;
    stack.push(stacked);
    this.unsaved.add(stacked);
    while (stack.length > MAX_STEPS || (cells > MAX_CELLS && stack.length > 1)) {
      cells -= stack[0].record.cellCount;
      this.drop(stack.shift() as StackedStep);
    }
    this.cellCounts.set(direction, cells);
  }

  private drop(step: StackedStep): void {
    this.unsaved.delete(step);
    this.dropped.push(step.id);
  }
}
