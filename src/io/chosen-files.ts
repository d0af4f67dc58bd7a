/** What the user chose, in a form that crosses threads. Its bytes stay where they are until they are read. */
export interface ChosenFiles {
  name: string;
  isFolder: boolean;
  /** `from` is a `Blob`, or an address that serves ranges. */
  entries: { path: string; size: number; modifiedAt?: number; from: object | string }[];
  /** The header that a shared world's server wants with each request. */
  authorization?: string;
}

/** What `sunhewn` serves for a folder: JSON of `{ name, files: { path, size, modifiedAt }[] }`. Each file lies under that address. */
export const FOLDER_TYPE = 'application/vnd.sunhewn.folder+json';

export function entryOf(path: string, blob: { size: number; lastModified?: number }): ChosenFiles['entries'][number] {
  return { path, size: blob.size, modifiedAt: blob.lastModified, from: blob };
}

export function fromBlob(name: string, blob: { size: number }): ChosenFiles {
  return { name, isFolder: false, entries: [entryOf(name, blob)] };
}

export function totalSize({ entries }: ChosenFiles): number {
  return entries.reduce((sum, { size }) => sum + size, 0);
}
