// A change to many blocks, grouped by column so that it can be applied a column at a time.
import { type Bounds, columnKey, type ColumnPosition, inColumn, placeInColumn } from '../../core/coordinates';
import type { FallingBlock } from '../../engine/world/activity';
import type { BlockEntity } from '../../engine/world/block-entity';
import type { Column } from '../../engine/world/column';
import type { ColumnExtras } from '../../engine/world/column-extras';
import type { World } from '../../engine/world/world';

/** Null for none. Left undefined, a cell keeps its own for as long as it is the same block. */
export type EntityChange = BlockEntity | null | undefined;

/** A run is `length` cells that follow each other by `placeInColumn`. One that brings a block entity has one cell. */
export type RunVisitor = (place: number, length: number, state: number, entity?: EntityChange) => void;

export interface ColumnPatch extends ColumnPosition {
  /** Calls `visit` for each run of cells, with the state to put there. */
  forEachRun(visit: RunVisitor): void;
  /** Takes the place of all that is falling in the column. */
  falling?: FallingBlock[];
  /** Gives what takes the place of the column's `pasted`. */
  pasted?(column: Column): ColumnExtras;
  /** The change fills this whole box, in which no block drops for want of another there to hold it up. */
  box?: Bounds;
  /** Called with the number of cells that writing it changed. */
  onWritten?(cellCount: number): void;
  /** Called once the rules have run on the column, with the record of all that was written. */
  onSettled?(record: {
    cellCountIn(column: ColumnPosition): number;
    countChanged(world: World, column: ColumnPosition, box: Bounds): number;
  }): void;
}

export interface Change {
  patches: ColumnPatch[];
  cellCount: number;
  /** No cell lies below the first y or above the second. */
  span: [number, number];
}

/** Columns are taken in strips this wide, so that those beside a strip's last row are still loaded for its next. */
export const STRIP_COLUMNS = 64;

export function inStrips<Patch>({ low, high }: Bounds, patchAt: (x: number, z: number) => Patch): Patch[] {
  const patches: Patch[] = [];
  for (let strip = low[0] >> 4; strip <= high[0] >> 4; strip += STRIP_COLUMNS) {
    for (let z = low[2] >> 4; z <= high[2] >> 4; z++) {
      for (let x = strip; x < strip + STRIP_COLUMNS && x <= high[0] >> 4; x++) patches.push(patchAt(x, z));
    }
  }
  return patches;
}

export function forEachCell(patch: ColumnPatch, visit: (x: number, y: number, z: number) => void): void {
  patch.forEachRun((first, length) => {
    for (let place = first; place < first + length; place++) visit(...inColumn(patch, place));
  });
}

/** Visits the rows along x of the part of a box that lies in one column, in the order that they are stored. */
export function forEachRowIn(
  { low, high }: Bounds,
  { x, z }: ColumnPosition,
  visit: (place: number, length: number) => void,
): void {
  const west = Math.max(low[0], x * 16);
  const length = Math.min(high[0], x * 16 + 15) - west + 1;
  const [north, south] = [Math.max(low[2], z * 16), Math.min(high[2], z * 16 + 15)];
  for (let y = low[1]; y <= high[1]; y++)
    for (let cellZ = north; cellZ <= south; cellZ++) visit(placeInColumn(west, y, cellZ), length);
}

/** Passes on the runs that `walk` gives, having joined each to the one before it where they make one. */
export function joiningRuns(visit: RunVisitor, walk: (add: RunVisitor) => void): void {
  let [first, end, state] = [0, 0, 0];
  let entity: EntityChange;
  walk((place, length, nextState, nextEntity) => {
    if (place !== end || nextState !== state || nextEntity !== entity || entity) {
      if (end > first) visit(first, end - first, state, entity);
      first = place;
      state = nextState;
      entity = nextEntity;
    }
    end = place + length;
  });
  if (end > first) visit(first, end - first, state, entity);
}

/**
 * The order in which to write columns and to run the rules on them. The rules come as soon as all that touches a column
 * is written, and no sooner: new lava would be quenched by the old water next door.
 */
export function inSteps(patches: ColumnPatch[]): { patch: ColumnPatch; kind: 'write' | 'rules' }[] {
  const places = new Map(patches.map(({ x, z }, place) => [columnKey(x, z), place]));
  const steps = patches.map((patch): ReturnType<typeof inSteps> => [{ patch, kind: 'write' }]);
  for (const patch of patches) {
    let last = 0;
    for (let z = patch.z - 1; z <= patch.z + 1; z++)
      for (let x = patch.x - 1; x <= patch.x + 1; x++) last = Math.max(last, places.get(columnKey(x, z)) ?? 0);
    steps[last].push({ patch, kind: 'rules' });
  }
  return steps.flat();
}
