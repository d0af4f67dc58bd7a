// Reads and writes boxes of blocks for scripts.
import { type Bounds, boundsFrom, type ColumnPosition, inColumn, sizeOfBounds } from '../core/coordinates';
import { memoize } from '../core/memoize';
import { stateToText } from '../engine/blocks/foreign-states';
import { AIR } from '../engine/blocks/states';
import { rangeOver } from '../engine/world/column';
import { blockAt } from '../engine/world/paletted-blocks';
import type { Requests } from '../protocol/host-messages';
import type { ColumnStore } from './column-store';
import { type Change, type ColumnPatch, forEachRowIn, inStrips, joiningRuns } from './editing/change';
import type { Task, Watcher } from './task';

/** Columns are asked for this far ahead, to keep the pool busy. */
const LOOK_AHEAD_COLUMNS = 32;

/** Visits a column's rows of a box, each with where it starts among the box's cells. */
function forEachRowOfVolume(
  box: Bounds,
  column: ColumnPosition,
  visit: (place: number, length: number, firstCell: number) => void,
): void {
  const [width, , depth] = sizeOfBounds(box);
  forEachRowIn(box, column, (place, length) => {
    const [x, y, z] = inColumn(column, place);
    visit(place, length, ((y - box.low[1]) * depth + z - box.low[2]) * width + x - box.low[0]);
  });
}

/** The box must lie within the world's heights. */
export function* readVolume(store: ColumnStore, box: Bounds, watcher: Watcher): Task<Requests['getBlocks']['answer']> {
  const size = sizeOfBounds(box);
  const palette: string[] = [];
  const placeOf = memoize((state: number) => palette.push(stateToText(state)) - 1);
  const cells = new Uint16Array(size[0] * size[1] * size[2]);
  const heights = rangeOver([box.low[1] >> 4, box.high[1] >> 4]);
  const load = ({ x, z }: ColumnPosition): boolean => store.loadDraft(x, z, heights);
  const columns = inStrips(box, (x, z) => ({ x, z }));
  let asked = 0;
  for (const [index, column] of columns.entries()) {
    while (asked < Math.min(index + LOOK_AHEAD_COLUMNS, columns.length) && store.hasRoom) load(columns[asked++]);
    while (!load(column)) yield 'waiting';
    let [lastState, lastPlace] = [-1, 0];
    forEachRowOfVolume(box, column, (place, length, firstCell) => {
      const section = store.blocks.section(column.x, place >> 12, column.z);
      for (let step = 0; step < length; step++) {
        const state = section ? blockAt(section, (place & 4095) + step) : AIR;
        if (state !== lastState) lastPlace = placeOf((lastState = state));
        cells[firstCell + step] = lastPlace;
      }
    });
    yield* watcher.pause();
  }
  return { size, palette, cells };
}

/** Sets a box of blocks, each as it is given. */
export class VolumeChange implements Change {
  readonly patches: ColumnPatch[];
  readonly cellCount: number;
  readonly span: [number, number];
  /** Once it has been applied: how many cells it changed. */
  changedCount = 0;

  constructor({ corner, size, palette, cells }: Requests['setBlocks']['ask']) {
    const box = boundsFrom(corner, size);
    this.cellCount = cells.length;
    this.span = [box.low[1], box.high[1]];
    this.patches = inStrips<ColumnPatch>(box, (x, z) => ({
      x,
      z,
      box: palette.includes(null) ? undefined : box,
      onWritten: (cellCount) => (this.changedCount += cellCount),
      forEachRun: (visit) =>
        joiningRuns(visit, (add) =>
          forEachRowOfVolume(box, { x, z }, (place, length, firstCell) => {
            for (let step = 0; step < length; step++) {
              const state = palette[cells[firstCell + step]];
              if (state !== null) add(place + step, 1, state);
            }
          }),
        ),
    }));
  }
}
