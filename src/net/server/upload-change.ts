// A client works out a paste for itself, and uploads it as column records.
import { type Bounds, boundsFrom, contains } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import type { StoredColumn } from '../../engine/storage/column-record';
import { decodeColumn } from '../../engine/storage/read-column';
import { checkHeight } from '../../engine/world/check-box';
import { byPlace, type Column } from '../../engine/world/column';
import { type ColumnEdits, UNCHANGED } from '../../engine/world/column-edits';
import { biomeAt, type ColumnExtras, NO_EXTRAS, withBiomes, withEntities } from '../../engine/world/column-extras';
import { countCells } from '../../engine/world/paletted-blocks';
import type { World } from '../../engine/world/world';
import type { Change, ColumnPatch } from '../../sim/editing/change';
import type { Task, Watcher } from '../../sim/task';
import { forEachEditedRun } from '../edit-runs';

/** That of the largest paste. */
const MAX_CELLS = 256 ** 3;
/** A column's content, inflated: every section with a wide palette, and megabytes of block entities. */
const MAX_CONTENT_BYTES = 8_000_000;

function read(stored: StoredColumn): ColumnEdits {
  try {
    const { edits } = decodeColumn(stored, MAX_CONTENT_BYTES);
    if (edits.wholeColumnBiomes) throw new InputError('is of an old format');
    return edits;
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`The upload's chunk at ${stored.x}, ${stored.z} ${error.message}`)
      : error;
  }
}

function extrasOver(column: Column, incoming: ColumnExtras): ColumnExtras {
  let extras = withEntities(column.pasted ?? NO_EXTRAS, incoming.entities, column.imported?.entities ?? []);
  for (const y of incoming.biomes.keys()) {
    const box = boundsFrom([column.x * 16, y * 16, column.z * 16], [16, 16, 16]);
    extras = withBiomes(extras, box, column, (...cell) => biomeAt(incoming, ...cell) || undefined);
  }
  return extras;
}

/** It reads every record before any is written, so a bad one changes nothing. */
export function* uploadChange(
  world: World,
  columns: StoredColumn[],
  box: Bounds | null,
  watcher: Watcher,
): Task<Change & { changedCount: number }> {
  const change = {
    patches: [] as ColumnPatch[],
    cellCount: 0,
    span: [world.maxY, world.minY] as Change['span'],
    changedCount: 0,
  };
  for (const stored of columns) {
    const { x, z } = stored;
    const { sections, pasted } = read(stored);
    for (const y of [...sections.keys(), ...pasted.biomes.keys()]) {
      checkHeight(world, y * 16);
      change.span = [Math.min(change.span[0], y * 16), Math.max(change.span[1], y * 16 + 15)];
    }
    for (const [state, count] of [...sections.values()].flatMap(countCells))
      if (state !== UNCHANGED) change.cellCount += count;
    if (change.cellCount > MAX_CELLS)
      throw new InputError(`A paste may have ${MAX_CELLS.toLocaleString('en')} blocks.`);
    const inside: Bounds = { low: [x * 16, -Infinity, z * 16], high: [x * 16 + 15, Infinity, z * 16 + 15] };
    if (!pasted.entities.every(({ position }) => contains(inside, position)))
      throw new InputError(`The upload's chunk at ${x}, ${z} has an entity that is somewhere else`);
    // All of them, decoded, would take far more memory than their records.
    let last: ColumnEdits | undefined;
    const edits = (): ColumnEdits => (last ??= read(stored));
    change.patches.push({
      x,
      z,
      box: box ?? undefined,
      pasted: (column) => extrasOver(column, edits().pasted),
      forEachRun: (visit) =>
        forEachEditedRun(edits().sections, byPlace(edits().blockEntities) ?? new Map(), visit, box ? undefined : null),
      onWritten(cellCount) {
        change.changedCount += cellCount;
        last = undefined;
      },
      onSettled: () => (last = undefined),
    });
    yield* watcher.pause();
  }
  if (change.span[0] > change.span[1]) change.span = [world.minY, world.minY];
  return change;
}
