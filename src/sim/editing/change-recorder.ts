import { stateFromText, stateToText } from '../../engine/blocks/foreign-states';
import { memoize } from '../../core/memoize';
import { ID_LIMIT } from '../../engine/blocks/state-registry';
import { type Bounds, columnKey, type ColumnPosition, placeInColumn } from '../../core/coordinates';
import type { RecordedColumn, SavedRecord } from '../../protocol/history-messages';
import type { FallingBlock } from '../../engine/world/activity';
import { UNCHANGED } from '../../engine/world/column-edits';
import { blockAt } from '../../engine/world/paletted-blocks';
import type { Section } from '../../engine/world/section';
import type { BlockEdit, World } from '../../engine/world/world';
import { type Change, type ColumnPatch, type EntityChange, forEachRowIn } from './change';

/** A run's second word holds its state in these low bits, and above them how many cells follow its first. */
const STATE_BITS = 32 - Math.clz32(ID_LIMIT);
const STATE_MASK = (1 << STATE_BITS) - 1;
/** In cells after the first. It is more than a section has, and no run that is added spans two. */
const LONGEST_RUN = 2 ** (31 - STATE_BITS) - 1;

/** It runs backward, so where a cell was added twice, its first state is the one that stays. */
function patchOf({ x, z, runs, length, blockEntities, falling, pasted }: RecordedColumn): ColumnPatch {
  return {
    x,
    z,
    falling,
    pasted: pasted && (() => pasted),
    forEachRun(visit) {
      for (let at = length - 2; at >= 0; at -= 2)
        visit(runs[at], (runs[at + 1] >> STATE_BITS) + 1, runs[at + 1] & STATE_MASK, blockEntities?.get(at));
    },
  };
}

/** Scratch, by state. All zero between calls. */
const isListed = new Uint8Array(ID_LIMIT);

/** A column of terrain has thousands of runs and a dozen states, so a table finds them far sooner than a set would. */
function statesIn({ runs, length }: RecordedColumn): number[] {
  const states: number[] = [];
  for (let at = 1; at < length; at += 2) {
    const state = runs[at] & STATE_MASK;
    if (!isListed[state]) states.push(state);
    isListed[state] = 1;
  }
  for (const state of states) isListed[state] = 0;
  return states;
}

/** Collects cells and their states, at eight bytes for each run of one state. */
export class ChangeRecorder {
  cellCount = 0;
  private readonly columns = new Map<number, RecordedColumn>();
  private readonly unsaved = new Set<RecordedColumn>();
  private latest: RecordedColumn | undefined;

  /** With `fallingIn`, it also keeps what was in the air over each column when that was first touched. */
  constructor(private readonly fallingIn?: (columnX: number, columnZ: number) => FallingBlock[]) {}

  get isEmpty(): boolean {
    return this.cellCount === 0 && [...this.columns.values()].every(({ pasted }) => !pasted);
  }

  touch(x: number, z: number): RecordedColumn {
    if (this.latest?.x === x && this.latest.z === z) return this.latest;
    let column = this.columns.get(columnKey(x, z));
    column ??= { x, z, runs: new Int32Array(0), length: 0, falling: this.fallingIn?.(x, z) };
    this.columns.set(columnKey(x, z), column);
    this.unsaved.add(column);
    return (this.latest = column);
  }

  /** Takes a run, as a `RunVisitor` does. */
  add({ x, z }: ColumnPosition, place: number, count: number, state: number, entity?: EntityChange): void {
    const column = this.touch(x, z);
    const { runs, length } = column;
    this.cellCount += count;
    if (length > 0 && entity === undefined && !column.blockEntities?.has(length - 2)) {
      const more = runs[length - 1] >> STATE_BITS;
      const follows = place === runs[length - 2] + more + 1 && state === (runs[length - 1] & STATE_MASK);
      if (follows && more + count <= LONGEST_RUN) {
        runs[length - 1] += count << STATE_BITS;
        return;
      }
    }
    if (length === runs.length) (column.runs = new Int32Array(length * 2 + 8)).set(runs);
    if (entity !== undefined) (column.blockEntities ??= new Map()).set(length, entity);
    column.runs[column.length++] = place;
    column.runs[column.length++] = state | ((count - 1) << STATE_BITS);
  }

  /** A cell that was added twice counts twice. */
  cellCountIn({ x, z }: ColumnPosition): number {
    const { runs = [], length = 0 } = this.columns.get(columnKey(x, z)) ?? {};
    let count = 0;
    for (let at = 1; at < length; at += 2) count += (runs[at] >> STATE_BITS) + 1;
    return count;
  }

  /** How many cells of a column, inside a box, are no longer what they first were. */
  countChanged(world: World, { x, z }: ColumnPosition, box: Bounds): number {
    const column = this.columns.get(columnKey(x, z));
    if (!column) return 0;
    const start = box.low[1] << 8;
    const firstStates = new Int32Array(((box.high[1] + 1) << 8) - start).fill(UNCHANGED);
    patchOf(column).forEachRun((place, length, state) => {
      if (place + length > start) firstStates.fill(state, Math.max(place - start, 0), place + length - start);
    });
    let count = 0;
    forEachRowIn(box, column, (place, length) => {
      const section = world.section(x, place >> 12, z) as Section;
      for (let step = 0; step < length; step++) {
        const state = firstStates[place - start + step];
        if (state !== UNCHANGED && state !== blockAt(section, (place & 4095) + step)) count++;
      }
    });
    return count;
  }

  /** Frees the room that was kept for more cells. */
  compact(): void {
    for (const column of this.columns.values()) column.runs = column.runs.slice(0, column.length);
  }

  toChange(): Change {
    const patches = [...this.columns.values()].map(patchOf);
    const span: Change['span'] = [Infinity, -Infinity];
    for (const patch of patches) {
      patch.forEachRun((place, length) => {
        span[0] = Math.min(span[0], place >> 8);
        span[1] = Math.max(span[1], (place + length - 1) >> 8);
      });
    }
    return { patches, cellCount: this.cellCount, span: span[0] <= span[1] ? span : [0, 0] };
  }

  /** The columns that have changed since the last call. */
  takeUnsaved(): SavedRecord[] {
    const saved = [...this.unsaved].map((column) => {
      const states = new Set([...statesIn(column), ...(column.falling ?? []).map(({ state }) => state)]);
      return { ...column, names: new Map([...states].map((state) => [state, stateToText(state)])) };
    });
    this.unsaved.clear();
    this.latest = undefined;
    return saved;
  }

  /** Takes a column that another host recorded. Call `loadBlockSets` first. */
  restore({ names, ...column }: SavedRecord): void {
    const renumber = memoize((state: number) => stateFromText(names.get(state) as string));
    const runs = column.runs.slice(0, column.length);
    for (let at = 1; at < runs.length; at += 2) runs[at] = (runs[at] & ~STATE_MASK) | renumber(runs[at] & STATE_MASK);
    const falling = column.falling?.map((block) => ({ ...block, state: renumber(block.state) }));
    this.columns.set(columnKey(column.x, column.z), { ...column, runs, falling });
    this.cellCount += this.cellCountIn(column);
  }
}

export function changeOf(edits: BlockEdit[]): Change {
  const recorder = new ChangeRecorder();
  for (const { position, state } of edits.toReversed())
    recorder.add({ x: position[0] >> 4, z: position[2] >> 4 }, placeInColumn(...position), 1, state);
  return recorder.toChange();
}
