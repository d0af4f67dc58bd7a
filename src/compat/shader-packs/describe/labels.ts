import { textOf, unlessFaulty } from './pack-text';
import type { ShaderPackFiles } from './plan';

/** Minecraft's colour and style codes. */
const STYLE_CODE = /§.?/g;

function unescaped(text: string): string {
  return text.replace(/\\(u[0-9a-fA-F]{4}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : code === 'n' ? '\n' : code,
  );
}

/** The entries of lang/en_us.lang, and over them those for a language such as pt-BR, pt_br or pt. */
export function readLabels(pack: ShaderPackFiles, language: string): Map<string, string> {
  const files = [...pack.files.keys()].filter((path) => /^lang\/[^/]+\.lang$/i.test(path)).sort();
  const find = (start: string): string | undefined =>
    files.find((path) => path.toLowerCase().startsWith(`lang/${start}`));
  const code = language.toLowerCase().replace('-', '_');
  const [tongue] = code.split('_');
  const own = find(`${code}.`) ?? find(tongue === 'en' ? 'en_us.' : `${tongue}_`);
  const labels = new Map<string, string>();
  for (const path of new Set([find('en_us.'), own])) {
    const text = path && unlessFaulty(() => textOf(pack, path));
    for (const line of text?.replace(/\\\n[ \t]*/g, '').split('\n') ?? []) {
      const match = /^([^\s#=]+)\s*=[ \t]*(.*)/.exec(line.trimStart());
      if (match) labels.set(match[1], unescaped(match[2]).replace(STYLE_CODE, ''));
    }
  }
  return labels;
}
