// A client works out a paste for itself, and uploads it as column records.
import { type Bounds, boundsFrom, columnKey, contains, type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { stateFromText, wouldRememberOver } from '../../engine/blocks/foreign-states';
import { isWholeColumn, type StoredColumn } from '../../engine/storage/column-record';
import { contentLengthOf, decodeColumn } from '../../engine/storage/read-column';
import { byPlace, type Column, isWithin } from '../../engine/world/column';
import { type ColumnEdits, UNCHANGED } from '../../engine/world/column-edits';
import { biomeAt, type ColumnExtras, NO_EXTRAS, withBiomes, withEntities } from '../../engine/world/column-extras';
import { countCells } from '../../engine/world/paletted-blocks';
import type { World } from '../../engine/world/world';
import { naming } from '../../io/faults';
import { MAX_STATE_CHARACTERS } from '../../protocol/network/limits';
import type { Change, ColumnPatch } from '../../sim/editing/change';
import type { Task, Watcher } from '../../sim/task';
import { forEachEditedRun } from '../edit-runs';
import type { WorldStore } from './world-store';

/** That of the largest paste. */
const MAX_CELLS = 256 ** 3;
/** A column's content, inflated, with what it has already: every section with a wide palette, and megabytes of block entities. */
const MAX_CONTENT_BYTES = 16_000_000;
/** Of all a paste's columns, inflated. Zeros deflate a thousandfold. */
const MAX_PASTE_BYTES = 256_000_000;
/** A thread remembers every state's name that it has met, and has ids for twice this many. */
const MAX_STATE_NAMES = 100_000;

function toState(text: string): number {
  if (text.length > MAX_STATE_CHARACTERS) throw new InputError('has a block whose name is too long');
  if (wouldRememberOver(MAX_STATE_NAMES, text))
    throw new InputError('has more unknown blocks than this world has room for');
  return stateFromText(text);
}

const nameOf = ({ x, z }: StoredColumn): string => `The paste's chunk at ${x}, ${z}`;

function checkWhole(columns: StoredColumn[]): void {
  const keys = new Set<number>();
  let byteCount = 0;
  for (const stored of columns) {
    const key = columnKey(stored.x, stored.z);
    if (keys.has(key)) throw new InputError(`${nameOf(stored)} is given twice`);
    keys.add(key);
    byteCount += naming(nameOf(stored), () => Math.max(contentLengthOf(stored), 0));
  }
  if (byteCount > MAX_PASTE_BYTES) throw new InputError(`A paste may hold ${MAX_PASTE_BYTES / 1e6} MB.`);
}

/** It throws the rest of a sentence about the column. */
function checked(world: World, upload: StoredColumn, present: StoredColumn): ColumnEdits {
  const { x, z } = upload;
  if (Math.max(Math.abs(x), Math.abs(z)) > WORLD_LIMIT / 16) throw new InputError('is past the edge of the world');
  if (contentLengthOf(upload) + contentLengthOf(present) > MAX_CONTENT_BYTES)
    throw new InputError('would hold too much');
  if (isWholeColumn(upload)) throw new InputError('is of an old format');
  const { edits } = decodeColumn(upload, toState);
  const { sections, pasted } = edits;
  if (![...sections.keys(), ...pasted.biomes.keys()].every((y) => isWithin(world.range, y)))
    throw new InputError(`is not all between y ${world.minY} and ${world.maxY}`);
  const inside = boundsFrom([x * 16, -WORLD_LIMIT, z * 16], [16, 2 * WORLD_LIMIT, 16]);
  if (!pasted.entities.every(({ position }) => contains(inside, position)))
    throw new InputError('has an entity that is somewhere else');
  return edits;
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
  store: WorldStore,
  columns: StoredColumn[],
  box: Bounds | null,
  watcher: Watcher,
): Task<Change & { changedCount: number; extras: Bounds[] }> {
  const change = {
    patches: [] as ColumnPatch[],
    cellCount: 0,
    span: [world.maxY, world.minY] as Change['span'],
    changedCount: 0,
    /** Where it brings biomes, or the entities of a Minecraft file. */
    extras: [] as Bounds[],
  };
  checkWhole(columns);
  for (const stored of columns) {
    const { x, z } = stored;
    const present = store.column(columnKey(x, z));
    const { sections, pasted } = naming(nameOf(stored), () => checked(world, stored, present));
    for (const y of [...sections.keys(), ...pasted.biomes.keys()])
      change.span = [Math.min(change.span[0], y * 16), Math.max(change.span[1], y * 16 + 15)];
    for (const y of pasted.biomes.keys()) change.extras.push(boundsFrom([x * 16, y * 16, z * 16], [16, 16, 16]));
    for (const { position } of pasted.entities)
      change.extras.push(boundsFrom(position.map(Math.floor) as Vec3, [1, 1, 1]));
    for (const [state, count] of [...sections.values()].flatMap(countCells))
      if (state !== UNCHANGED) change.cellCount += count;
    if (change.cellCount > MAX_CELLS)
      throw new InputError(`A paste may have ${MAX_CELLS.toLocaleString('en')} blocks.`);
    // All of them, decoded, would take far more memory than their records.
    let last: ColumnEdits | undefined;
    const edits = (): ColumnEdits => (last ??= decodeColumn(stored).edits);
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
