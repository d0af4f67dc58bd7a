import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError, messageOf } from '../../core/input-error';

/** Fails before the slow work, not after it. */
export async function checkOutputPath(path: string, extension: string): Promise<void> {
  if (extname(path).toLowerCase() !== extension)
    throw new InputError(`-o must name a ${extension} file, not "${path}"`);
  if ((await stat(path).catch(() => null))?.isDirectory()) throw new InputError(`cannot write ${path}: it is a folder`);
  if ((await stat(dirname(path)).catch(() => null))?.isFile())
    throw new InputError(`cannot write ${path}: ${dirname(path)} is a file`);
  await access(dirname(path), constants.W_OK).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `cannot write ${path}: its folder ${error.code === 'ENOENT' ? 'does not exist' : 'is not writable'}`,
    );
  });
}

/** A file is replaced only by a whole one. A pipe or a device is written to, and a read-only file is refused. */
async function replace(path: string, bytes: Uint8Array): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (existing && !existing.isFile()) return writeFile(path, bytes);
  if (existing) await access(path, constants.W_OK);
  await writeFileAtomic(path, Buffer.from(bytes));
}

/** `remark` follows the path in what it prints. */
export async function writeOutput(path: string, bytes: Uint8Array, remark = ''): Promise<void> {
  await replace(path, bytes).catch((error: unknown) => {
    throw new InputError(`cannot write ${path}: ${messageOf(error)}`);
  });
  console.error(`Wrote ${path}${remark}`);
}

/** Text from a file may hold control codes, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, '\ufffd');
}

/** `caveBias` is `--cave-bias`. */
export function optionName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
