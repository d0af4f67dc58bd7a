import { CONDITIONALS, Conditions } from './conditions';
import { type SourceLine, splitLines, tokensOf } from './lexer';
import { Macros } from './macros';
import { resolvePath } from './resolve-path';
import { type Place, type Preprocessed, type ReadSource, ShaderError, type Token } from './types';

const MAX_INCLUDE_DEPTH = 64;
/** Per stage, counting a file each time it is included. The largest packs take about a tenth of this. */
const MAX_LINES = 500_000;
const MAX_CHARACTERS = 20_000_000;
const MAX_TOKENS = 2_000_000;

interface SourceFile {
  lines: SourceLine[];
  characters: number;
}

/** Programs share most of their files. So a `read` function must keep its answers: make a new one when they change. */
const caches = new WeakMap<ReadSource, Map<string, SourceFile | undefined>>();

function fileAt(path: string, read: ReadSource): SourceFile | undefined {
  const cache = caches.get(read) ?? new Map<string, SourceFile | undefined>();
  caches.set(read, cache);
  if (!cache.has(path)) {
    const text = read(path);
    cache.set(path, text === undefined ? undefined : { lines: splitLines(path, text), characters: text.length });
  }
  return cache.get(path);
}

function includedPath({ text, place }: SourceLine): string {
  const target = /^\s*["<]([^">]+)[">]/.exec(text)?.[1].replaceAll('\\', '/');
  if (!target) throw new ShaderError('#include needs a path in quotes', place);
  const path = resolvePath(place.file, target);
  if (path === null) throw new ShaderError(`#include "${target}" leaves the pack's shaders folder`, place);
  return path;
}

export function preprocess(path: string, read: ReadSource, predefined: Record<string, string>): Preprocessed {
  const start = { file: path, line: 1 };
  const result: Preprocessed = { path, tokens: [], version: 110, comments: [] };
  const macros = new Macros({ __VERSION__: '110', __FILE__: '0', ...predefined }, start);
  const conditions = new Conditions(macros);
  const chain: string[] = [];
  let [lineCount, characters] = [0, 0];
  // A macro's arguments may span lines and conditionals, so code waits here until the macros change.
  const waiting: Token[] = [];
  const flush = (): void => {
    if (waiting.length > 0) macros.expand(waiting.splice(0), result.tokens);
  };

  const obey = (line: SourceLine): void => {
    const { directive, text, place } = line;
    if (directive === 'include') return include(includedPath(line), place);
    if (directive === 'error') throw new ShaderError(`#error ${text.trim()}`, place);
    flush();
    const tokens = tokensOf(line);
    if (directive === 'define') macros.define(text, tokens, place);
    else if (directive === 'undef') macros.undefine(tokens[0]?.text);
    else if (directive === 'version') {
      result.version = parseInt(text) || result.version;
      macros.set('__VERSION__', `${result.version}`, place);
    }
  };

  const include = (file: string, from: Place): void => {
    const source = fileAt(file, read);
    if (!source) throw new ShaderError(`the pack has no file ${file}`, from);
    if (chain.length >= MAX_INCLUDE_DEPTH) {
      if (!chain.includes(file)) throw new ShaderError(`includes are nested over ${MAX_INCLUDE_DEPTH} deep`, from);
      throw new ShaderError(`include cycle: ${[...chain.slice(chain.lastIndexOf(file)), file].join(' > ')}`, from);
    }
    lineCount += source.lines.length;
    characters += source.characters;
    if (lineCount > MAX_LINES || characters > MAX_CHARACTERS)
      throw new ShaderError(`with ${file}, the includes come to too much code`, from);
    chain.push(file);
    for (const line of source.lines) {
      if (conditions.live) for (const comment of line.comments) result.comments.push(comment);
      if (line.directive === undefined) {
        if (conditions.live) for (const token of tokensOf(line)) waiting.push(token);
        if (result.tokens.length + waiting.length > MAX_TOKENS)
          throw new ShaderError('there is too much code', line.place);
      } else if (CONDITIONALS.has(line.directive)) conditions.follow(line.directive, () => tokensOf(line), line.place);
      else if (conditions.live) obey(line);
    }
    chain.pop();
  };

  include(path, start);
  conditions.finish();
  flush();
  return result;
}
