import type { Comment, Place, Token } from './types';

/** A line after continuations are joined and comments are taken out. */
export interface SourceLine {
  place: Place;
  /** The word after `#`, if the line is a directive. */
  directive?: string;
  /** For a directive, what follows that word. */
  text: string;
  comments: Comment[];
  /** Made on first use, as most lines are in dead branches. */
  tokens?: Token[];
}

const TOKEN =
  /([A-Za-z_]\w*)|(0[xX]\w+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?\w*)|<<=|>>=|\+\+|--|<<|>>|&&|\|\||\^\^|##|[-+*/%<>=!&|^]=|[^\s\0]/g;
const BREAK = /\\[ \t]*\n|\/\/|\/\*|"[^"\n]*"|\n/g;
const DIRECTIVE = /^\s*#\s*(\w*)/;

export function tokenize(text: string, place: Place): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text))
    tokens.push({ kind: match[1] ? 'name' : match[2] ? 'number' : 'symbol', text: match[0], place });
  return tokens;
}

export function tokensOf(line: SourceLine): Token[] {
  return (line.tokens ??= tokenize(line.text, line.place));
}

export function isFloatLiteral(text: string): boolean {
  return !/^0x/i.test(text) && /[.efh]/i.test(text);
}

/** NaN if the text is no number. */
export function literalValue(text: string): number {
  if (isFloatLiteral(text)) return Number(text.replace(/(lf|hf|f|h)$/i, ''));
  const digits = text.replace(/u$/i, '');
  return /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits);
}

function commentEnd(text: string, start: number): number {
  const isBlock = text[start + 1] === '*';
  const end = text.indexOf(isBlock ? '*/' : '\n', start + 2);
  return end < 0 ? text.length - 1 : isBlock ? end + 2 : end;
}

/** Drops a byte order mark, read as UTF-8 or as Latin-1, and makes every line end in LF. */
export function normaliseText(source: string): string {
  return source.replace(/^(\uFEFF|\xEF\xBB\xBF)/, '').replace(/\r\n?/g, '\n');
}

/** Blank lines are left out. */
export function splitLines(file: string, source: string): SourceLine[] {
  const text = normaliseText(source) + '\n\n';
  const lines: SourceLine[] = [];
  let number = 1;
  let line: SourceLine = { place: { file, line: number }, text: '', comments: [] };
  const finishLine = (): void => {
    const directive = DIRECTIVE.exec(line.text);
    line.directive = directive?.[1];
    if (directive) line.text = line.text.slice(directive[0].length);
    if (directive || line.comments.length > 0 || line.text.trim()) lines.push(line);
    line = { place: { file, line: number }, text: '', comments: [] };
  };

  let from = (BREAK.lastIndex = 0);
  for (let match = BREAK.exec(text); match; match = BREAK.exec(text)) {
    const first = match[0][0];
    if (first === '"') continue;
    line.text += text.slice(from, match.index);
    if (first === '/') {
      BREAK.lastIndex = commentEnd(text, match.index);
      const comment = text.slice(match.index, BREAK.lastIndex);
      line.comments.push({ text: comment, place: { file, line: number } });
      line.text += ' ';
      const breaks = comment.split('\n').length - 1;
      number += breaks;
      if (breaks > 0 && !DIRECTIVE.test(line.text)) finishLine();
    } else {
      number++;
      if (first === '\n') finishLine();
    }
    from = BREAK.lastIndex;
  }
  return lines;
}
