import type { BlockChange } from '../../api/blocks';
import { inColumn } from '../../core/coordinates';

/** Cells that have changed, in order. A huge fill is few runs, so this is far smaller than a list of its cells. */
export interface BlockChanges {
  /** For each run: its column's x and z, its first `placeInColumn`, its length, and its states before and after. */
  runs: Int32Array;
  /** The text of each of those states. */
  names: Map<number, string>;
}

export const RUN_WORDS = 6;

export function* eachBlockChange({ runs, names }: BlockChanges): Generator<BlockChange, void> {
  for (let at = 0; at < runs.length; at += RUN_WORDS) {
    const [x, z, first, length, before, after] = runs.subarray(at, at + RUN_WORDS);
    const [from, to] = [names.get(before) as string, names.get(after) as string];
    for (let place = first; place < first + length; place++) yield { position: inColumn({ x, z }, place), from, to };
  }
}
