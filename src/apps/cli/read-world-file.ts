import { readFile, stat } from 'node:fs/promises';
import { InputError, messageOf } from '../../core/input-error';
import { checkWorldFileSize, decodeWorldFile } from '../../formats/world-file';

/** The file's bytes, once they are known to be a world that this version can open. */
export async function readWorldFile(path: string): Promise<Uint8Array> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw new InputError(
      error.code === 'ENOENT' ? `there is no file or command "${path}"` : `cannot read ${path}: ${messageOf(error)}`,
    );
  };
  const entry = await stat(path).catch(refuse);
  if (!entry.isFile())
    throw new InputError(`${path} is not a Sunhewn world file${entry.isDirectory() ? ', but a folder' : ''}`);
  checkWorldFileSize(path, entry.size);
  const bytes = await readFile(path).catch(refuse);
  decodeWorldFile(path, bytes);
  return bytes;
}
