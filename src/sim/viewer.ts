import { type ColumnPosition, isWithinViewDistance, LOADED_MARGIN_COLUMNS } from '../core/coordinates';
import type { Viewpoint } from '../protocol/host-messages';
import type { SectionPosition } from './changed-sections';

/** Someone who watches a simulation. The columns round its viewpoint stay loaded, and it is told what changes. */
export interface Viewer {
  readonly viewpoint: Viewpoint | null;
  /** While this holds, changes are passed on at once, even in a burst of edits. */
  readonly isAwaitingChanges: boolean;
  /** Its scripts are not running. Entities stand still while that is so of every viewer. */
  readonly isPaused: boolean;
  /** Blocks or light have changed in these sections. */
  sectionsChanged(sections: SectionPosition[]): void;
  /** All of a column has been lit or coloured afresh. */
  columnRemade(column: ColumnPosition): void;
  /** The save now has these columns' latest edits. */
  columnsSaved(columns: ColumnPosition[]): void;
  /** Whether it is about to read that column, which is then not worth packing. */
  willRead(column: ColumnPosition): boolean;
  /** Its turn to load columns and read them. The world is at rest: light has settled, and no change is half made. */
  work(hasTime: () => boolean): void;
}

/** Whether a column is within `margin` columns of the drawn disc. */
export function isNear(
  { columnX, columnZ, viewDistance }: Viewpoint,
  { x, z }: ColumnPosition,
  margin: number,
): boolean {
  return isWithinViewDistance(x - columnX, z - columnZ, viewDistance + margin);
}

export function keepsLoaded({ viewpoint }: Viewer, column: ColumnPosition): boolean {
  return viewpoint !== null && isNear(viewpoint, column, LOADED_MARGIN_COLUMNS);
}
