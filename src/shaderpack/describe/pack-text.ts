import { strFromU8 } from 'fflate';
import { inMegabytes } from '../../packs/limits';
import { normaliseText } from '../translate/lexer';
import { ShaderError } from '../translate/types';
import type { ShaderPackFiles } from './plan';
import { SHADER_PACK_LIMITS } from './read-shader-pack';

/** With plain line ends and no byte order mark. Bytes that are not UTF-8 become U+FFFD, which comments may hold. */
export function textOf({ files }: ShaderPackFiles, path: string): string | undefined {
  const bytes = files.get(path);
  if (!bytes) return undefined;
  const place = { file: path, line: 0 };
  if (bytes.length > SHADER_PACK_LIMITS.textBytes)
    throw new ShaderError(`the file is over ${inMegabytes(SHADER_PACK_LIMITS.textBytes)}`, place);
  if (bytes[0] >= 0xfe && bytes[1] >= 0xfe) throw new ShaderError('the file is UTF-16. Save it as UTF-8', place);
  return normaliseText(strFromU8(bytes));
}

/** For the menu, which shows what it can. Planning meets the same fault and reports it. */
export function unlessFaulty<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ShaderError) return undefined;
    throw error;
  }
}

export function wordsIn(text = ''): string[] {
  return text.match(/\S+/g) ?? [];
}
