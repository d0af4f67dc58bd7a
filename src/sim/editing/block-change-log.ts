import type { ColumnPosition } from '../../core/coordinates';
import { stateToText } from '../../engine/blocks/foreign-states';
import { type BlockChanges, RUN_WORDS } from '../../engine/world/block-changes';
import type { WriteLog } from './block-writer';

/** Collects every cell that is written, for whoever listens for changes. */
export class BlockChangeLog implements WriteLog {
  private runs = new Int32Array(0);
  private length = 0;
  private names = new Map<number, string>();

  add({ x, z }: ColumnPosition, place: number, length: number, from: number, to: number): void {
    if (from === to) return;
    const { runs, names } = this;
    if (this.length === runs.length) (this.runs = new Int32Array(runs.length * 2 + RUN_WORDS)).set(runs);
    this.runs.set([x, z, place, length, from, to], this.length);
    this.length += RUN_WORDS;
    if (!names.has(from)) names.set(from, stateToText(from));
    if (!names.has(to)) names.set(to, stateToText(to));
  }

  /** What has changed since the last call, if anything has. */
  take(): BlockChanges | null {
    if (this.length === 0) return null;
    const changes = { runs: this.runs.subarray(0, this.length), names: this.names };
    [this.runs, this.length, this.names] = [new Int32Array(0), 0, new Map()];
    return changes;
  }
}
