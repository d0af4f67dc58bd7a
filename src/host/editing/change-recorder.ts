import { stateFromText, stateToText } from '../../blocks/foreign-states';
import { memoize } from '../../blocks/memoize';
import { ID_LIMIT } from '../../blocks/state-registry';
import { type Bounds, columnKey, isInBounds, placeInColumn } from '../../core/coordinates';
import type { RecordedColumn, SavedRecord } from '../../protocol/history-backup';
import type { FallingBlock } from '../../world/activity';
import type { BlockEdit, BlockSource } from '../../world/world';
import type { ColumnPosition } from '../load-order';
import type { Change, ColumnPatch, EntityChange } from './change';

/** A run's second word holds its state in these low bits, and above them how many cells follow its first. */
const STATE_BITS = 32 - Math.clz32(ID_LIMIT);
const STATE_MASK = (1 << STATE_BITS) - 1;
const LONGEST_RUN = 2 ** (31 - STATE_BITS) - 1;

/** It runs backward, so where a cell was added twice, its first state is the one that stays. */
function patchOf({ x, z, runs, length, blockEntities, falling, pasted }: RecordedColumn): ColumnPatch {
  return {
    x,
    z,
    falling,
    pasted: pasted && (() => pasted),
    forEach(visit) {
      for (let at = length - 2; at >= 0; at -= 2) {
        const state = runs[at + 1] & STATE_MASK;
        const entity = blockEntities?.get(at);
        for (let place = runs[at], last = place + (runs[at + 1] >> STATE_BITS); place <= last; place++)
          visit(x * 16 + (place & 15), place >> 8, z * 16 + ((place >> 4) & 15), state, entity);
      }
    },
  };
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

  add(cellX: number, cellY: number, cellZ: number, state: number, entity?: EntityChange): void {
    const column = this.touch(cellX >> 4, cellZ >> 4);
    const { runs, length } = column;
    const place = placeInColumn(cellX, cellY, cellZ);
    this.cellCount++;
    if (length > 0 && entity === undefined && !column.blockEntities?.has(length - 2)) {
      const more = runs[length - 1] >> STATE_BITS;
      if (place === runs[length - 2] + more + 1 && state === (runs[length - 1] & STATE_MASK) && more < LONGEST_RUN) {
        runs[length - 1] += 1 << STATE_BITS;
        return;
      }
    }
    if (length === runs.length) (column.runs = new Int32Array(length * 2 + 8)).set(runs);
    if (entity !== undefined) (column.blockEntities ??= new Map()).set(length, entity);
    column.runs[column.length++] = place;
    column.runs[column.length++] = state;
  }

  /** How many cells of a column, inside a box, are no longer what they first were. */
  countChanged(world: BlockSource, { x, z }: ColumnPosition, box: Bounds): number {
    const column = this.columns.get(columnKey(x, z));
    if (!column) return 0;
    const differs = new Uint8Array((box.high[1] - box.low[1] + 1) << 8);
    let count = 0;
    patchOf(column).forEach((cellX, y, cellZ, state) => {
      if (!isInBounds(box, cellX, y, cellZ)) return;
      const place = placeInColumn(cellX, y - box.low[1], cellZ);
      const isChanged = Number(world.getBlock(cellX, y, cellZ) !== state);
      count += isChanged - differs[place];
      differs[place] = isChanged;
    });
    return count;
  }

  /** Frees the room that was kept for more cells. */
  compact(): void {
    for (const column of this.columns.values()) column.runs = column.runs.slice(0, column.length);
  }

  toChange(): Change {
    return { patches: [...this.columns.values()].map(patchOf), cellCount: this.cellCount };
  }

  /** The columns that have changed since the last call. */
  takeUnsaved(): SavedRecord[] {
    const saved = [...this.unsaved].map((column) => {
      const states = new Set(column.falling?.map(({ state }) => state));
      for (let at = 1; at < column.length; at += 2) states.add(column.runs[at] & STATE_MASK);
      return { ...column, names: new Map([...states].map((state) => [state, stateToText(state)])) };
    });
    this.unsaved.clear();
    this.latest = undefined;
    return saved;
  }

  /** Takes a column that another host recorded. Call `loadAllBlocks` first. */
  restore({ names, ...column }: SavedRecord): void {
    const renumber = memoize((state: number) => stateFromText(names.get(state) as string));
    const runs = column.runs.slice(0, column.length);
    for (let at = 1; at < runs.length; at += 2) {
      runs[at] = (runs[at] & ~STATE_MASK) | renumber(runs[at] & STATE_MASK);
      this.cellCount += (runs[at] >> STATE_BITS) + 1;
    }
    const falling = column.falling?.map((block) => ({ ...block, state: renumber(block.state) }));
    this.columns.set(columnKey(column.x, column.z), { ...column, runs, falling });
  }
}

export function changeOf(edits: BlockEdit[]): Change {
  const recorder = new ChangeRecorder();
  for (const { position, state } of edits.toReversed()) recorder.add(...position, state);
  return recorder.toChange();
}
