// A change to many blocks, grouped by column so that it can be applied a column at a time.
import { type Bounds, boundsBetween, columnKey, placeInColumn, type Vec3 } from '../../core/coordinates';
import type { FallingBlock } from '../../world/activity';
import type { BlockEntity } from '../../world/block-entity';
import type { BlockEdit } from '../../world/world';
import type { ColumnPosition } from '../load-order';

/** Null for none. Left undefined, a cell keeps its own for as long as it is the same block. */
export type EntityChange = BlockEntity | null | undefined;

/** Calls `visit` for each cell, with the state to put there. */
export interface ColumnPatch extends ColumnPosition {
  forEach(visit: (x: number, y: number, z: number, state: number, entity?: EntityChange) => void): void;
  /** Takes the place of all that is falling in the column. */
  falling?: FallingBlock[];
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

export function fillChange(from: Vec3, to: Vec3, state: number): Change {
  const { low, high } = boundsBetween(from, to);
  const patchAt = (x: number, z: number): ColumnPatch => ({
    x,
    z,
    forEach(visit) {
      for (let cellY = low[1]; cellY <= high[1]; cellY++) {
        for (let cellZ = Math.max(low[2], z * 16); cellZ <= Math.min(high[2], z * 16 + 15); cellZ++) {
          for (let cellX = Math.max(low[0], x * 16); cellX <= Math.min(high[0], x * 16 + 15); cellX++)
            visit(cellX, cellY, cellZ, state);
        }
      }
    },
  });
  const patches = inStrips({ low, high }, patchAt);
  return { patches, cellCount: low.reduce((volume, value, axis) => volume * (high[axis] - value + 1), 1) };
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
