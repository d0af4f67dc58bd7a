import type { Generate } from '../../api/terrain';
import type { VerticalRange } from '../../engine/world/column';
import { paintColumn, type PaintedColumn } from '../../engine/world/column-painter';
import { pause } from '../pause';

/** After generating for this long, the page is given a turn to draw. A single column cannot be interrupted. */
const SLICE_MS = 4;
/** A generator that awaits something, such as a download, may be waiting for this many columns. */
const COLUMNS_AT_ONCE = 4;

/** Runs a game's own generator, somewhere. */
export interface Painter {
  /** How many columns it may be given at once. */
  capacity: number;
  paint(x: number, z: number): Promise<PaintedColumn>;
  /** That column has taken too long, so whatever is working on it may be stuck. */
  giveUp?(x: number, z: number, cause: Error): void;
}

export function pagePainter(generate: Generate, range: VerticalRange, signal: AbortSignal): Painter {
  let sliceEndMs = 0;
  let nextSlice: Promise<void> | undefined;
  function startSlice(): void {
    sliceEndMs = performance.now() + SLICE_MS;
    nextSlice = undefined;
  }
  return {
    capacity: COLUMNS_AT_ONCE,
    async paint(x, z) {
      while (performance.now() > sliceEndMs) await (nextSlice ??= pause(0).then(startSlice));
      signal.throwIfAborted();
      return paintColumn(generate, x, z, range);
    },
  };
}
