import type { OpenedFile } from '../../client/game/platform';
import { InputError } from '../../core/input-error';
import { START_HOUR } from '../../engine/storage/world-defaults';
import { checkGround, type Launch, worldOptionsOf } from '../../client/launch';
import { embeddedFiles, fromBlob } from './choose';
import { fromUrl } from './fetch-files';

/** `file` stands in place of the launch's address. */
export async function openForShow(launch: Launch, signal?: AbortSignal, file?: Blob): Promise<OpenedFile> {
  const opened = await open(launch, signal, file);
  const { source } = opened.opening;
  checkGround(launch.ground, source?.dimension === null);
  if (source) source.ground = launch.ground ?? source.ground;
  return opened;
}

async function open(launch: Launch, signal?: AbortSignal, file?: Blob): Promise<OpenedFile> {
  const world = worldOptionsOf(launch.world);
  const unplayed = { columns: [], entities: [], record: { player: null, hours: START_HOUR } };
  const { fileUrl } = launch;
  const files = file
    ? fromBlob(file instanceof File ? file.name : 'The file', file)
    : fileUrl !== undefined && (await fromUrl(fileUrl, signal));
  if (!files) return { opening: { world, source: null }, ...unplayed };

  const found = await (await import('./identify')).identify(files, null, launch.dimension);
  if ('source' in found) {
    const source = { files, dimension: found.source.dimension, near: launch.position };
    return { opening: { world, source }, ...unplayed };
  }
  if (found.kind !== 'sunhewnWorld') throw new InputError(`${files.name} is a pack, not a world or a schematic`);
  const { record, columns, entities } = found.file;
  const embedded = embeddedFiles(found.file);
  if (record.source && !embedded)
    throw new InputError(
      `${files.name} holds only edits to "${record.source.name}"; open both in the game to see them`,
    );
  // It is shown in clear weather unless another is asked for.
  const { player, hours, ground, data } = record;
  const near = launch.position ?? player?.position;
  const source = record.source && embedded && { files: embedded, dimension: record.source.dimension, near, ground };
  return { opening: { world: record.options, source }, columns, entities, record: { player, hours, data } };
}
