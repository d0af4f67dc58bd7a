import { encodeWorldFile, WORLD_FILE_EXTENSION, type WorldContents } from '../../engine/storage/world-file';
import type { Sources } from '../saves/sources';

/** The browser reads the blob after the click has returned. */
const KEEP_BLOB_MS = 60_000;

export function download(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}

/** A name that any file system takes. */
export function fileStem(name: string): string {
  const stem = name
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
  return stem || 'world';
}

export const worldFileName = (name: string): string => fileStem(name) + WORLD_FILE_EXTENSION;

/** Returns what to tell the player. */
export async function downloadWorld(contents: WorldContents, sources: Sources): Promise<string> {
  const { name, source } = contents.record;
  // What was built is worth having even if its source cannot be read.
  const sourceFiles = await sources.bytesOf(source).catch(() => []);
  const file = new Blob([encodeWorldFile({ ...contents, sourceFiles })], { type: 'application/octet-stream' });
  download(file, worldFileName(name));
  return source && sourceFiles.length === 0
    ? `Exported your edits. To open them, “${source.name}” is needed too.`
    : 'Exported the world';
}

export function downloadPicture(png: Blob): string {
  const name = `sunhewn-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.png`;
  download(png, name);
  return `Saved ${name}`;
}
