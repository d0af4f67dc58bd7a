// Loaded only when a save is pointed at another source.
import { InputError } from '../../core/input-error';
import { isWholeColumn } from '../../engine/storage/column-record';
import { type Source, sourceKey } from '../../engine/storage/world-record';
import type { ChosenFiles } from '../../io/chosen-files';
import type { StartHost } from '../../protocol/host-messages';
import { ColumnMemory, loadUnseen, type ShellRequest, type WorldSave } from '../../client/shell';
import type { Library } from './library';

interface Change {
  id: string;
  source: Source;
  files: ChosenFiles;
  /** Those of a Minecraft world. */
  dimensions: string[];
}

/** Whether a source with these dimensions can take the place of another. A schematic has none. */
export function canReplace({ dimension }: Source, dimensions: string[]): boolean {
  return dimension === null ? dimensions.length === 0 : dimensions.includes(dimension);
}

/** Says why a source cannot take the place of the one that a world stands on, if it cannot. */
export function checkCanReplace(worldName: string, old: Source, { name, kind }: Source, dimensions: string[]): void {
  if (canReplace(old, dimensions)) return;
  const kinds = { world: 'a Minecraft world', schematic: 'a schematic' };
  throw new InputError(
    kind === old.kind
      ? `${name} cannot be the source of “${worldName}”: it lacks that save’s dimension, ${old.dimension}.`
      : `${name} is ${kinds[kind]}, but the source of “${worldName}” must be ${kinds[old.kind]}.`,
  );
}

/**
 * Puts another source under a world's edits, and under those in its other dimensions. The old source is given up last,
 * so a failure at any step loses nothing.
 */
export async function changeSource(
  library: Library,
  startHost: StartHost,
  { id, source, files, dimensions }: Change,
  signal: AbortSignal,
): Promise<void> {
  const saves = [await library.open(id)];
  const [{ record }] = saves;
  const old = record.source as Source;
  const isMoved = (known: Source): boolean => sourceKey(known) === sourceKey(old) && canReplace(known, dimensions);
  const cancelled = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(new InputError('Cancelled'))),
  );
  cancelled.catch(() => {});
  const unlessCancelled = <Result>(work: Promise<Result>): Promise<Result> => Promise.race([work, cancelled]);

  const openingOn = (under: ChosenFiles, dimension: string | null): ShellRequest['opening'] => ({
    world: record.options,
    source: { files: under, dimension },
  });

  /** Only the source that they were made on can tell which cells of format 2's whole columns are edits. */
  async function trimWholeColumns(save: WorldSave, under: ChosenFiles): Promise<void> {
    const whole = (await save.contents()).contents.columns.filter(isWholeColumn);
    if (whole.length === 0) return;
    const opening = openingOn(under, save.record.source?.dimension ?? null);
    await unlessCancelled(loadUnseen({ startHost, opening, columns: save, signal }, whole));
  }

  try {
    checkCanReplace(record.name, old, source, dimensions);
    // A second world in one dimension is a duplicate, which keeps the old source.
    for (const other of await library.onSources(isMoved)) {
      if (saves.every((save) => save.record.source?.dimension !== other.source.dimension))
        saves.push(await library.open(other.id));
    }
    // A file that cannot be opened must replace nothing.
    await unlessCancelled(
      loadUnseen({ startHost, opening: openingOn(files, old.dimension), columns: new ColumnMemory(), signal }, []),
    );
    const kept = await library.sources.kept(old);
    if (kept) for (const save of saves) await trimWholeColumns(save, kept);

    library.sources.offer(source, files);
    await library.sources.keep(source);
    if (signal.aborted) {
      await library.forgetIfUnused(source);
      signal.throwIfAborted();
    }
    for (const save of saves)
      save.updateRecord({ source: { ...source, dimension: save.record.source?.dimension ?? null } });
    if (!(await unlessCancelled(Promise.all(saves.map((save) => save.tryToWrite())))).every(Boolean))
      throw new InputError(`“${record.name}” could not be saved with its new source.`);
  } finally {
    for (const save of saves) save.close();
  }
  await library.forgetIfUnused(old);
}
