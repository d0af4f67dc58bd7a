// The ways that files reach the page: picked or dropped. `fetch-files.ts` has those from an address.
import { InputError } from '../../core/input-error';
import type { WorldFile } from '../../engine/storage/world-file';
import { MAX_FILES } from '../../io/files';
import { type ChosenFiles, entryOf, fromBlob } from '../../io/chosen-files';

export { fromBlob };

/** The Minecraft files that a `.sunhewn` file carries, if any. */
export function embeddedFiles({ record: { source }, sourceFiles }: WorldFile): ChosenFiles | null {
  if (!source || sourceFiles.length === 0) return null;
  const entries = sourceFiles.map(({ path, bytes }) => ({ path, size: bytes.length, from: new Blob([bytes.slice()]) }));
  return { name: source.name, isFolder: source.isFolder, entries };
}

function asFolder(name: string, files: [path: string, file: Blob][]): ChosenFiles {
  return { name, isFolder: true, entries: files.map(([path, file]) => entryOf(path, file)) };
}

/** Region files that come together are one world. Any other file stands alone. */
function fromLooseFiles(files: File[]): ChosenFiles[] {
  const regions = files.filter(({ name }) => /\.mc[ac]$/i.test(name));
  return files.flatMap((file) => {
    if (regions.length < 2 || !regions.includes(file)) return fromBlob(file.name, file);
    if (file !== regions[0]) return [];
    return asFolder(
      `${file.name} and others`,
      regions.map((region) => [`region/${region.name}`, region]),
    );
  });
}

export function fromPicker(files: File[]): ChosenFiles[] {
  const folder = files[0]?.webkitRelativePath.split('/')[0];
  if (!folder) return fromLooseFiles(files);
  return [
    asFolder(
      folder,
      files.map((file) => [file.webkitRelativePath.slice(folder.length + 1), file]),
    ),
  ];
}

async function fromDirectory(root: FileSystemDirectoryEntry): Promise<ChosenFiles> {
  const found: FileSystemFileEntry[] = [];
  const folders = [root];
  for (const folder of folders) {
    const reader = folder.createReader();
    // A reader gives a folder's entries a hundred or so at a time.
    const readSome = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      for (const entry of some)
        (entry.isFile ? found : (folders as FileSystemEntry[])).push(entry as FileSystemFileEntry);
      if (found.length + folders.length > MAX_FILES)
        throw new InputError(`${root.name} has more than ${MAX_FILES.toLocaleString('en')} files`);
    }
  }
  // Minecraft keeps session.lock to itself while it runs, and no file that cannot be read is needed yet.
  const files = await Promise.all(
    found.map((entry) => new Promise<File | null>((done) => entry.file(done, () => done(null)))),
  );
  return asFolder(
    root.name,
    files.flatMap((file, place) => (file ? [[found[place].fullPath.slice(root.fullPath.length + 1), file]] : [])),
  );
}

/** Call during the drop event, after which its items are gone. Each folder is listed, or fails, by itself. */
export function fromDrop({ items }: DataTransfer): (ChosenFiles | Promise<ChosenFiles>)[] {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const folders = dropped.flatMap(({ entry }) =>
    entry?.isDirectory ? fromDirectory(entry as FileSystemDirectoryEntry) : [],
  );
  const files = dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? file : []));
  return [...folders, ...fromLooseFiles(files)];
}
