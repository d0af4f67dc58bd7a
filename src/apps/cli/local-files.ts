import { closeSync, openSync, readSync, type Stats } from 'node:fs';
import { opendir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError, messageOf } from '../../core/input-error';
import { type ByteSource, bytesInput, type Input, MAX_FILES, type OnNote } from '../../io/files';
import { storeVersionOf } from '../server/store-header';

/** A file or a folder that was named on the command line. It is only ever read. */
export interface LocalFiles extends Input {
  /** Where each of `files` is on disk. */
  paths: ReadonlyMap<string, string>;
}

function sourceAt(path: string, { size, mtimeMs }: Stats): ByteSource {
  return {
    size,
    modifiedAt: mtimeMs,
    async read(start, end) {
      const bytes = new Uint8Array(Math.max(Math.min(end, size) - start, 0));
      try {
        // A world is read a chunk at a time, and three trips to Node's thread pool take as long as parsing one.
        const file = openSync(path, 'r');
        try {
          return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
        } finally {
          closeSync(file);
        }
      } catch (error) {
        throw new InputError(`cannot read ${path}: ${messageOf(error)}`);
      }
    },
  };
}

/** Links are not followed, so nothing outside the folder is listed. Nor is anything hidden. */
async function listFolder(root: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for await (const entry of await opendir(join(root, folder))) {
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      if (entry.isFile()) files.push(folder + entry.name);
      if (files.length + folders.length > MAX_FILES)
        throw new InputError(`${root} has more than ${MAX_FILES.toLocaleString('en')} files`);
    }
  }
  return files.sort();
}

export async function openLocalFiles(path: string): Promise<LocalFiles> {
  try {
    const entry = await stat(path);
    const isFolder = entry.isDirectory();
    if (!isFolder && !entry.isFile()) throw new InputError(`${path} is neither a file nor a folder`);
    const name = basename(resolve(path));
    const paths = new Map(
      isFolder ? (await listFolder(path)).map((inner) => [inner, join(path, inner)]) : [[name, path]],
    );
    const files = await Promise.all(
      [...paths].map(async ([inner, at]) => [inner, sourceAt(at, await stat(at))] as const),
    );
    return { name, isFolder, paths, files: new Map(files) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new InputError(
      isMissing ? `there is no file or command "${path}"` : `cannot read ${path}: ${messageOf(error)}`,
    );
  }
}

export function isServersWorld({ isFolder, paths }: LocalFiles): boolean {
  return !isFolder && [...paths.values()].some((path) => storeVersionOf(path) !== undefined);
}

export function refuseServersWorld(path: string, input: LocalFiles, advice: string): void {
  if (isServersWorld(input)) throw new InputError(`${path} is a server's world; ${advice}`);
}

/** A server's world is read as the `.sunhewn` file that it would be exported as. */
export async function orItsExport(path: string, input: LocalFiles, onNote: OnNote): Promise<Input> {
  if (!isServersWorld(input)) return input;
  return bytesInput(input.name, (await import('../server/export-store')).exportStore(path, onNote));
}
