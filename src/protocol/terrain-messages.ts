// What the page and a game's own terrain worker say to each other.
import type { VerticalRange } from '../engine/world/column';
import type { PaintedColumn } from '../engine/world/column-painter';

export interface ToTerrainWorker {
  id: number;
  x: number;
  z: number;
  range: VerticalRange;
}

/** The page waits for `ready`, since a worker that awaits something as it starts would miss earlier messages. */
export type FromTerrainWorker =
  | { type: 'ready' }
  | { type: 'painted'; id: number; column: PaintedColumn }
  | { type: 'threw'; id: number; message: string; stack?: string };
