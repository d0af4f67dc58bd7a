import { chmodSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { access, constants, open, stat } from 'node:fs/promises';
import { dirname, extname, join, resolve, sep } from 'node:path';
import type { FilmFormat } from '../../api/film';
import { FRAME_NAME } from '../../client/film/reel';
import { InputError, messageOf } from '../../core/input-error';
import { checkOutputPath } from './output';

const DRAFT_PREFIX = '.unfinished-film-';

/** What `-o` asks for. Fails before the slow work, not after it. */
export async function checkFilmOutput(path: string): Promise<FilmFormat> {
  const existing = await stat(path).catch(() => null);
  const extension = path.endsWith('/') || path.endsWith(sep) ? '' : extname(path).toLowerCase();
  const isVideo = extension === '.mp4' || extension === '.webm';
  if (path === '' || (!isVideo && /^\.[a-z]\w*$/.test(extension) && !existing?.isDirectory()))
    throw new InputError(`-o must name an .mp4 file, a .webm file or a folder, not "${path}"`);
  if (isVideo || !existing) await checkOutputPath(path, extname(path).toLowerCase());
  if (existing && !(isVideo ? existing.isFile() : existing.isDirectory()))
    throw new InputError(`cannot write ${path}: it is not a ${isVideo ? 'plain file' : 'folder'}`);
  if (existing)
    await access(path, constants.W_OK).catch(() => {
      throw new InputError(`cannot write ${path}: it is not writable`);
    });
  return isVideo ? (extension.slice(1) as FilmFormat) : 'png';
}

/** Writes bytes at a place in one of a film's files. A video has one, which is then given the output's name. */
export type WriteFile = (name: string, position: number, bytes: Uint8Array) => Promise<void>;

/** It is synchronous, so that no signal is handled in the middle of it. */
function putInPlace(draft: string, target: string, format: FilmFormat, mode?: number): void {
  const names = readdirSync(draft);
  if (format === 'png') {
    mkdirSync(target, { recursive: true });
    for (const name of readdirSync(target)) if (FRAME_NAME.test(name)) rmSync(join(target, name));
    for (const name of names) renameSync(join(draft, name), join(target, name));
  } else {
    if (mode !== undefined) chmodSync(join(draft, names[0]), mode);
    renameSync(join(draft, names[0]), target);
  }
}

/** A film is drafted in a hidden folder, and replaces an earlier one only once it is whole. */
export async function writeFilm<Result>(
  path: string,
  format: FilmFormat,
  record: (write: WriteFile) => Promise<Result>,
): Promise<Result> {
  const existing = await stat(path).catch(() => null);
  const target = existing ? realpathSync(path) : resolve(path);
  const refuse = (error: unknown): never => {
    throw new InputError(`cannot write ${path}: ${messageOf(error)}`);
  };
  // A folder that is there may be another disk's, or the only place that can be written.
  const draft = mkdtempSync(join(existing?.isDirectory() ? target : dirname(target), DRAFT_PREFIX));
  const discard = (): void => rmSync(draft, { recursive: true, force: true });
  // At Ctrl+C the browser's driver exits, and no `finally` runs.
  process.once('exit', discard);
  let keepsDraft = false;
  try {
    const result = await record(async (name, position, bytes) => {
      const file = await open(join(draft, name), constants.O_WRONLY | constants.O_CREAT).catch(refuse);
      try {
        // A full disk takes part of a write without a word, and refuses the next.
        for (let done = 0; done < bytes.length;)
          done += (await file.write(bytes, done, undefined, position + done).catch(refuse)).bytesWritten;
      } finally {
        await file.close();
      }
    });
    try {
      putInPlace(draft, target, format, existing?.mode);
    } catch (error) {
      // As when a player on Windows has the earlier one open. The film may have taken hours.
      keepsDraft = true;
      refuse(`${messageOf(error)}; the film is kept in ${draft}`);
    }
    return result;
  } finally {
    process.off('exit', discard);
    if (!keepsDraft) discard();
  }
}
