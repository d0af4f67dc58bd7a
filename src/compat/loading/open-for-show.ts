import { InputError } from '../../core/input-error';
import type { StoredColumn } from '../../engine/storage/column-record';
import { SHOWROOM_HOUR, START_HOUR, type WorldRecord } from '../../engine/storage/world-record';
import type { Opening } from '../../protocol/host-messages';
import { type Launch, worldOptionsOf } from '../../protocol/launch';
import { embeddedFiles } from '../../game/saves/sources';
import { fromUrl } from './choose';

/** A world that is only looked at: nothing of it is stored. */
export interface Shown {
  opening: Pick<Opening, 'world' | 'source'>;
  columns: StoredColumn[];
  record: Pick<WorldRecord, 'player' | 'hours'>;
}

export async function openForShow(launch: Launch, signal?: AbortSignal): Promise<Shown> {
  const world = worldOptionsOf(launch.world);
  const unplayed = (hours: number): Omit<Shown, 'opening'> => ({ columns: [], record: { player: null, hours } });
  if (launch.fileUrl === undefined) return { opening: { world, source: null }, ...unplayed(START_HOUR) };

  const files = await fromUrl(launch.fileUrl, signal);
  const found = await (await import('./identify')).identify(files, null, launch.dimension);
  if ('source' in found) {
    const source = { files, dimension: found.source.dimension, near: launch.position };
    return { opening: { world, source }, ...unplayed(found.kind === 'schematic' ? SHOWROOM_HOUR : START_HOUR) };
  }
  if (found.kind !== 'sunhewnWorld') throw new InputError(`${files.name} is a pack, not a world or a schematic`);
  const { record, columns } = found.file;
  const embedded = embeddedFiles(found.file);
  if (record.source && !embedded)
    throw new InputError(
      `${files.name} holds only edits to "${record.source.name}"; open both in the game to see them`,
    );
  const near = launch.position ?? record.player?.position;
  const source = record.source && embedded && { files: embedded, dimension: record.source.dimension, near };
  return { opening: { world: record.options, source }, columns, record };
}
