import { bytesInput, type Input } from '../../io/files';
import { checkWorldFileSize, decodeWorldFile } from '../../engine/storage/world-file';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { LocalWorld } from './host-in-process';

/** Reads a `.sunhewn` file. It has no `source` if its record names one that the file does not hold. */
export async function readSave({ name, files }: Input): Promise<LocalWorld & { record: WorldRecord }> {
  const [{ size, read }] = files.values();
  checkWorldFileSize(name, size);
  const { record, columns, sourceFiles } = decodeWorldFile(name, await read(0, size));
  const { source, options } = record;
  if (!source || sourceFiles.length === 0) return { record, options, columns, source: null };
  const kept = new Map(sourceFiles.flatMap(({ path, bytes }) => [...bytesInput(path, bytes).files]));
  const input = { name: source.name, isFolder: source.isFolder, files: kept };
  return { record, options, columns, source: { input, dimension: source.dimension } };
}
