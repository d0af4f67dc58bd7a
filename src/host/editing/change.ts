// A change to many blocks, grouped by column so that it can be applied a column at a time.
import { type Bounds, columnKey } from '../../core/coordinates';
import type { FallingBlock } from '../../world/activity';
import type { BlockEntity } from '../../world/block-entity';
import type { Column } from '../../world/column';
import type { ColumnExtras } from '../../world/column-extras';
import type { BlockSource } from '../../world/world';
import type { ColumnPosition } from '../load-order';

/** Null for none. Left undefined, a cell keeps its own for as long as it is the same block. */
export type EntityChange = BlockEntity | null | undefined;

/** Calls `visit` for each cell, with the state to put there. */
export interface ColumnPatch extends ColumnPosition {
  forEach(visit: (x: number, y: number, z: number, state: number, entity?: EntityChange) => void): void;
  /** Takes the place of all that is falling in the column. */
  falling?: FallingBlock[];
  /** Gives what takes the place of the column's `pasted`. */
  pasted?(column: Column): ColumnExtras;
  /** The change fills this whole box, in which no block drops for want of another there to hold it up. */
  box?: Bounds;
  /** Called once the rules have run on the column, with the record of all that was written. */
  onSettled?(record: { countChanged(world: BlockSource, column: ColumnPosition, box: Bounds): number }): void;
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

/** Visits the cells of a box that lie in one column, in the order that they are stored. */
export function forEachCellIn(
  { low, high }: Bounds,
  { x, z }: ColumnPosition,
  visit: (x: number, y: number, z: number) => void,
): void {
  for (let cellY = low[1]; cellY <= high[1]; cellY++) {
    for (let cellZ = Math.max(low[2], z * 16); cellZ <= Math.min(high[2], z * 16 + 15); cellZ++) {
      for (let cellX = Math.max(low[0], x * 16); cellX <= Math.min(high[0], x * 16 + 15); cellX++)
        visit(cellX, cellY, cellZ);
    }
  }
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
