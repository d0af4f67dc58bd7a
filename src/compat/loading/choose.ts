// The ways that files reach the page: picked, dropped or fetched.
import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import type { WorldFile } from '../../engine/storage/world-file';
import { MAX_FILES, type OnProgress } from '../../io/files';
import { type ChosenFiles, entryOf, FOLDER_TYPE, fromBlob } from '../../io/chosen-files';

/** A larger file is read a part at a time, if its server can do that. */
const MAX_WHOLE_BYTES = 32_000_000;
const MAX_DOWNLOAD_BYTES = 1_000_000_000;

const LISTING = v.object({
  name: v.string(),
  files: v.array(v.object({ path: v.string(), size: v.number(), modifiedAt: v.optional(v.number()) })),
});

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

async function request(url: URL, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    init.signal?.throwIfAborted();
    throw new InputError(
      url.origin === location.origin
        ? `${url} could not be fetched`
        : `${url} could not be fetched. It is on another origin, so its server must allow that by CORS, with the header "Access-Control-Allow-Origin: *".`,
      'network',
    );
  });
  if (!response.ok) throw new InputError(`${url} could not be fetched (${response.status})`, 'network');
  return response;
}

async function download(name: string, response: Response, size: number, onProgress?: OnProgress): Promise<Blob> {
  let received = 0;
  const tooLarge = new InputError(`${name} is larger than 1 GB, and its server cannot send it a part at a time`);
  if (size > MAX_DOWNLOAD_BYTES) throw tooLarge;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, controller) {
      if ((received += part.length) > MAX_DOWNLOAD_BYTES) throw tooLarge;
      onProgress?.(size > 0 ? Math.min(received / size, 1) : 0);
      controller.enqueue(part);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob().catch(() => {
    throw received > MAX_DOWNLOAD_BYTES ? tooLarge : new InputError(`${name} was cut off as it was fetched`, 'network');
  });
}

function nameIn({ pathname }: URL): string {
  const name = pathname.slice(pathname.lastIndexOf('/') + 1) || 'The file';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export async function fromUrl(address: string, signal?: AbortSignal, onProgress?: OnProgress): Promise<ChosenFiles> {
  if (!URL.canParse(address, document.baseURI)) throw new InputError(`"${address}" is not an address`);
  const url = new URL(address, document.baseURI);
  const response = await request(url, { signal });
  if (response.headers.get('content-type') === FOLDER_TYPE) {
    const { name, files } = v.parse(LISTING, await response.json());
    const under = (path: string): string => `${url}/${path.split('/').map(encodeURIComponent).join('/')}`;
    return { name, isFolder: true, entries: files.map((file) => ({ ...file, from: under(file.path) })) };
  }
  const name = nameIn(url);
  const size = Number(response.headers.get('content-length'));
  if (size > MAX_WHOLE_BYTES) {
    const probe = await request(url, { signal, headers: { range: 'bytes=0-0' }, cache: 'no-store' }).catch(() => null);
    await probe?.body?.cancel();
    if (probe?.status === 206) {
      await response.body?.cancel();
      return { name, isFolder: false, entries: [{ path: name, size, from: url.href }] };
    }
  }
  return fromBlob(name, await download(name, response, size, onProgress));
}

export async function blobOf({ from }: ChosenFiles['entries'][number]): Promise<Blob> {
  return typeof from === 'string' ? (await request(new URL(from), {})).blob() : (from as Blob);
}
