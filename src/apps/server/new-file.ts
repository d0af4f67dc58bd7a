import { closeSync, existsSync, fsyncSync, linkSync, lstatSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '../../core/input-error';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder is a file',
  EACCES: 'its folder is not writable',
  EROFS: 'its folder is not writable',
  EEXIST: 'it is there already',
  ENOSPC: 'the disk is full',
  SQLITE_FULL: 'the disk is full',
};

function flush(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** A link is refused if the name is taken, where a rename would replace what is there. FAT has no links. */
function publish(draft: string, path: string): void {
  flush(draft, 'r+');
  try {
    linkSync(draft, path);
  } catch (error) {
    if (existsSync(path)) throw error;
    renameSync(draft, path);
  }
  if (process.platform !== 'win32') flush(dirname(path), 'r');
}

let draftCount = 0;

/** Makes a database that only this user can read. It comes whole or not at all, and never in place of another. */
export async function makeDatabase(path: string, fill: (draft: string) => unknown): Promise<void> {
  const draft = `${path}.${process.pid}-${draftCount++}.tmp`;
  const discard = (): void => rmSync(draft, { force: true });
  try {
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw new InputError(`cannot make ${path}: ${existsSync(path) ? CAUSES.EEXIST : 'it is a link to nothing'}`);
    // SQLite would take it for the new file's own, and spoil that with it.
    if (existsSync(`${path}-wal`))
      throw new InputError(
        `cannot make ${path}: ${path}-wal holds the latest edits of a world that had this name. Put that world back beside it, or delete it`,
      );
    closeSync(openSync(draft, 'wx', 0o600));
    process.on('exit', discard);
    try {
      await fill(draft);
      publish(draft, path);
    } finally {
      process.off('exit', discard);
      discard();
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = CAUSES[String((error as { code?: unknown }).code)] ?? messageOf(error);
    throw new InputError(`cannot make ${path}: ${cause}`, 'storage', { cause: error });
  }
}
