import { bytesInput, type Input } from '../../io/files';
import { checkWorldFileSize, decodeWorldFile, type WorldFile } from '../../engine/storage/world-file';
import type { LocalWorld } from './host-in-process';

/** Reads a `.sunhewn` file. It has no `source` if its record names one that the file does not hold. */
export async function readSave({ name, files }: Input): Promise<LocalWorld & WorldFile> {
  const [{ size, read }] = files.values();
  checkWorldFileSize(name, size);
  const file = decodeWorldFile(name, await read(0, size));
  const { record, sourceFiles } = file;
  const { source, options } = record;
  if (!source || sourceFiles.length === 0) return { ...file, options, source: null };
  const kept = new Map(sourceFiles.flatMap(({ path, bytes }) => [...bytesInput(path, bytes).files]));
  const input = { name: source.name, isFolder: source.isFolder, files: kept };
  return { ...file, options, source: { input, dimension: source.dimension } };
}
