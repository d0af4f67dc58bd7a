// A change to many blocks, grouped by column so that it can be applied a column at a time.
import { type Bounds, columnKey, isInBounds, placeInColumn } from '../../core/coordinates';
import type { FallingBlock } from '../../world/activity';
import type { BlockEntity } from '../../world/block-entity';
import type { BlockEdit, BlockSource } from '../../world/world';
import type { ColumnPosition } from '../load-order';

/** Null for none. Left undefined, a cell keeps its own for as long as it is the same block. */
export type EntityChange = BlockEntity | null | undefined;

/** Calls `visit` for each cell, with the state to put there. */
export interface ColumnPatch extends ColumnPosition {
  forEach(visit: (x: number, y: number, z: number, state: number, entity?: EntityChange) => void): void;
  /** Takes the place of all that is falling in the column. */
  falling?: FallingBlock[];
  /** The change fills this whole box, in which no block drops for want of another there to hold it up. */
  box?: Bounds;
  /** Called once the rules have run on the column, with the record of all that was written. */
  onSettled?(record: ChangeRecorder): void;
}

export interface Change {
  patches: ColumnPatch[];
  cellCount: number;
}

/** Columns are taken in strips this wide, so that those beside a strip's last row are still loaded for its next. */
const STRIP_COLUMNS = 6;

export function inStrips({ low, high }: Bounds, patchAt: (x: number, z: number) => ColumnPatch): ColumnPatch[] {
  const patches: ColumnPatch[] = [];
  for (let strip = low[0] >> 4; strip <= high[0] >> 4; strip += STRIP_COLUMNS) {
    for (let z = low[2] >> 4; z <= high[2] >> 4; z++) {
      for (let x = strip; x < strip + STRIP_COLUMNS && x <= high[0] >> 4; x++) patches.push(patchAt(x, z));
    }
  }
  return patches;
}

interface RecordedColumn extends ColumnPosition, Pick<ColumnPatch, 'falling'> {
  entries: Int32Array;
  length: number;
  /** By their entries' places. */
  entities?: Map<number, EntityChange>;
}

/** Collects cells and their states, at eight bytes each. */
export class ChangeRecorder {
  cellCount = 0;
  private readonly columns = new Map<number, RecordedColumn>();

  /** With `fallingIn`, it also keeps what was in the air over each column when that was first touched. */
  constructor(private readonly fallingIn?: (columnX: number, columnZ: number) => FallingBlock[]) {}

  touch(x: number, z: number): RecordedColumn {
    let column = this.columns.get(columnKey(x, z));
    if (column) return column;
    column = { x, z, entries: new Int32Array(0), length: 0, falling: this.fallingIn?.(x, z) };
    this.columns.set(columnKey(x, z), column);
    return column;
  }

  add(cellX: number, cellY: number, cellZ: number, state: number, entity?: EntityChange): void {
    const column = this.touch(cellX >> 4, cellZ >> 4);
    if (column.length === column.entries.length) {
      const larger = new Int32Array(column.length * 2 + 8);
      larger.set(column.entries);
      column.entries = larger;
    }
    if (entity !== undefined) (column.entities ??= new Map()).set(column.length, entity);
    column.entries[column.length++] = placeInColumn(cellX, cellY, cellZ);
    column.entries[column.length++] = state;
    this.cellCount++;
  }

  /** How many cells of a column, inside a box, are no longer what they first were. */
  countChanged(world: BlockSource, { x, z }: ColumnPosition, box: Bounds): number {
    const { entries, length } = this.columns.get(columnKey(x, z)) ?? { entries: [], length: 0 };
    const isSeen = new Uint8Array((box.high[1] - box.low[1] + 1) << 8);
    let count = 0;
    for (let at = 0; at < length; at += 2) {
      const cellX = x * 16 + (entries[at] & 15);
      const cellY = entries[at] >> 8;
      const cellZ = z * 16 + ((entries[at] >> 4) & 15);
      const place = entries[at] - (box.low[1] << 8);
      if (!isInBounds(box, cellX, cellY, cellZ) || isSeen[place]) continue;
      isSeen[place] = 1;
      if (world.getBlock(cellX, cellY, cellZ) !== entries[at + 1]) count++;
    }
    return count;
  }

  /** Frees the room that was kept for more cells. */
  compact(): void {
    for (const column of this.columns.values()) column.entries = column.entries.slice(0, column.length);
  }

  /** The change runs backward, so where a cell was added twice, its first state is the one that stays. */
  toChange(): Change {
    const patches = [...this.columns.values()].map(({ x, z, entries, length, entities, falling }): ColumnPatch => ({
      x,
      z,
      falling,
      forEach(visit) {
        for (let at = length - 2; at >= 0; at -= 2)
          visit(
            x * 16 + (entries[at] & 15),
            entries[at] >> 8,
            z * 16 + ((entries[at] >> 4) & 15),
            entries[at + 1],
            entities?.get(at),
          );
      },
    }));
    return { patches, cellCount: this.cellCount };
  }
}

export function changeOf(edits: BlockEdit[]): Change {
  const recorder = new ChangeRecorder();
  for (const { position, state } of edits.toReversed()) recorder.add(...position, state);
  return recorder.toChange();
}

/**
 * The order in which to write columns and to run the rules on them. The rules come as soon as all that touches a column
 * is written, and no sooner: new lava would be quenched by the old water next door.
 */
export function inSteps(patches: ColumnPatch[]): { patch: ColumnPatch; kind: 'write' | 'rules' }[] {
  const places = new Map(patches.map(({ x, z }, place) => [columnKey(x, z), place]));
  const steps = patches.map((patch): ReturnType<typeof inSteps> => [{ patch, kind: 'write' }]);
  for (const patch of patches) {
    const around = [-1, 0, 1].flatMap((z) =>
      [-1, 0, 1].map((x) => places.get(columnKey(patch.x + x, patch.z + z)) ?? 0),
    );
    steps[Math.max(...around)].push({ patch, kind: 'rules' });
  }
  return steps.flat();
}
