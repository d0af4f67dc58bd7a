import { strFromU8 } from 'fflate';
import { inMegabytes } from '../../resource-packs/limits';
import { normaliseText } from '../translate/lexer';
import { ShaderError } from '../translate/types';
import type { ShaderPackFiles } from './plan';
import { SHADER_PACK_LIMITS } from './read-shader-pack';

/** Line by line, since a file that two editors have saved may hold both. */
function fromUtf8OrLatin1(bytes: Uint8Array): string {
  const text = strFromU8(bytes);
  if (!text.includes('\ufffd')) return text;
  const latin = strFromU8(bytes, true).split('\n');
  return text
    .split('\n')
    .map((line, index) => (line.includes('\ufffd') ? latin[index] : line))
    .join('\n');
}

/** With plain line ends and no byte order mark. */
export function textOf({ files }: ShaderPackFiles, path: string): string | undefined {
  const bytes = files.get(path);
  if (!bytes) return undefined;
  const place = { file: path, line: 0 };
  if (bytes.length > SHADER_PACK_LIMITS.textBytes)
    throw new ShaderError(`the file is over ${inMegabytes(SHADER_PACK_LIMITS.textBytes)}`, place);
  if (bytes[0] >= 0xfe && bytes[1] >= 0xfe) throw new ShaderError('the file is UTF-16. Save it as UTF-8', place);
  return normaliseText(fromUtf8OrLatin1(bytes));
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
