import { CONDITIONALS, Conditions } from './conditions';
import { normaliseText, tokenize } from './lexer';
import { Macros } from './macros';

const DIRECTIVE = /^#(if|ifdef|ifndef|elif|else|endif|define|undef)\b(.*)/;

export interface PropertyLine {
  text: string;
  /** Where it starts, from 1. */
  line: number;
}

/**
 * The live lines of a .properties file, trimmed, with continuations joined and without blanks and `#` comments.
 * The file's own macros are replaced in them. Predefined ones are not, as screens and profiles list options by name.
 */
export function preprocessLines(path: string, source: string, predefined: Record<string, string>): PropertyLine[] {
  const macros = new Macros(predefined, { file: path, line: 1 });
  const conditions = new Conditions(macros);
  const own = new Set<string>();
  const lines: PropertyLine[] = [];
  let continued: PropertyLine | undefined;
  let directive = '';

  for (const [index, raw] of normaliseText(source).split('\n').entries()) {
    const place = { file: path, line: index + 1 };
    const continues = raw.trimEnd().endsWith('\\');
    const text = directive + (continues ? raw.trim().slice(0, -1) : raw.trim());
    const match = DIRECTIVE.exec(text);
    directive = match && continues ? `${text} ` : '';
    if (match && !continues) {
      const rest = match[2].replace(/\/[/*].*/, '');
      const tokens = tokenize(rest, place);
      if (CONDITIONALS.has(match[1])) conditions.follow(match[1], () => tokens, place);
      else if (conditions.live && match[1] === 'undef') macros.undefine(tokens[0]?.text);
      else if (conditions.live && tokens[0]?.kind === 'name') {
        macros.define(rest, tokens, place);
        if (tokens.length > 1) own.add(tokens[0].text);
      }
    }
    // A value may run on across conditionals and comments.
    if (text.startsWith('#') || !conditions.live) continue;
    const expand = (word: string): string => {
      const tokens = own.has(word) ? macros.expand(tokenize(word, place), []) : undefined;
      return tokens ? joinTokens(tokens.map((token) => token.text)) : word;
    };
    const entry = continued ?? { text: '', line: place.line };
    if (!continued) lines.push(entry);
    entry.text += own.size > 0 ? text.replace(/\w+/g, expand) : text;
    continued = continues ? entry : undefined;
  }
  conditions.finish();
  return lines.map(({ text, line }) => ({ text: text.trim(), line })).filter(({ text }) => text !== '');
}

/** Spaces only between words, so that `minecraft:oak_log:axis=y` stays whole. */
function joinTokens(texts: string[]): string {
  return texts.map((text, at) => (/^\w/.test(text) && /\w$/.test(texts[at - 1] ?? '') ? ` ${text}` : text)).join('');
}
