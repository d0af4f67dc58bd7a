import type { Film, RecordOptions } from '../../api/film';
import { InputError } from '../../core/input-error';

const FOLDER = 'films';
/** The browser copies a download from its file, perhaps only once the player has said where to. */
const KEEP_MS = 30 * 60_000;

/** Null where the browser offers no files to write, as over plain http or in some private windows. */
async function openFolder(): Promise<FileSystemDirectoryHandle | null> {
  if (!globalThis.FileSystemFileHandle?.prototype.createWritable) return null;
  return navigator.storage.getDirectory().then(
    (root) => root.getDirectoryHandle(FOLDER, { create: true }),
    () => null,
  );
}

/** Removes the films that have had time to be downloaded. One that another tab is writing is locked, and stays. */
export async function removeOldFilms(): Promise<void> {
  const folder = await openFolder();
  if (!folder) return;
  for await (const handle of (folder as unknown as { values(): AsyncIterable<FileSystemFileHandle> }).values())
    await handle
      .getFile()
      .then(({ lastModified }) => (Date.now() - lastModified >= KEEP_MS ? folder.removeEntry(handle.name) : undefined))
      .catch(() => {});
}

/** Records into the browser's private files, so that memory does not grow with the film. */
export async function recordToDisk(film: Film, options: RecordOptions): Promise<Blob> {
  const folder = await openFolder();
  if (!folder) return film.record(options);
  const handle = await folder.getFileHandle(crypto.randomUUID(), { create: true });
  const output = await handle.createWritable();
  try {
    const { type } = await film.record({ ...options, output });
    await output.close();
    setTimeout(removeOldFilms, KEEP_MS + 1000);
    const file = await handle.getFile();
    return file.slice(0, file.size, type);
  } catch (error) {
    await output.abort().catch(() => {});
    await folder.removeEntry(handle.name).catch(() => {});
    if ((error as Error).name !== 'QuotaExceededError') throw error;
    throw new InputError('The browser has no room for this film. Make it shorter or smaller.', 'storage');
  }
}
