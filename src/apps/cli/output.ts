import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { InputError, messageOf } from '../../core/input-error';

/** Fails before the slow work, not after it. */
export async function checkPngPath(path: string): Promise<void> {
  if (extname(path).toLowerCase() !== '.png') throw new InputError(`-o must name a .png file, not "${path}"`);
  if ((await stat(path).catch(() => null))?.isDirectory()) throw new InputError(`cannot write ${path}: it is a folder`);
  if ((await stat(dirname(path)).catch(() => null))?.isFile())
    throw new InputError(`cannot write ${path}: ${dirname(path)} is a file`);
  await access(dirname(path), constants.W_OK).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `cannot write ${path}: its folder ${error.code === 'ENOENT' ? 'does not exist' : 'is not writable'}`,
    );
  });
}

export async function writePng(path: string, png: Uint8Array): Promise<void> {
  await writeFile(path, png).catch((error: unknown) => {
    throw new InputError(`cannot write ${path}: ${messageOf(error)}`);
  });
  console.error(`Wrote ${path}`);
}

/** Text from a file may hold control codes, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, '\ufffd');
}
