import { encodeWorldFile, WORLD_FILE_EXTENSION, type WorldContents } from '../formats/world-file';

/** The browser reads the blob after the click has returned. */
const KEEP_BLOB_MS = 60_000;

export function download(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}

export function downloadWorld(contents: WorldContents): void {
  const stem = contents.record.name
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
  download(
    new Blob([encodeWorldFile(contents)], { type: 'application/octet-stream' }),
    (stem || 'world') + WORLD_FILE_EXTENSION,
  );
}
