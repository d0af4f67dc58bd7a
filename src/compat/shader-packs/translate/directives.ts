import { TYPES } from './glsl-types';
import { literalValue } from './lexer';
import type { Stage } from './stage';
import { type Comment, type Constant, ShaderError } from './types';

const TARGETS = /^\/\*\s*(DRAWBUFFERS|RENDERTARGETS)\s*:([\w\s,]*)\*\/$/;
const COMMENTED_CONSTANT = /^[ \t]*const[ \t]+\w+[ \t]+(\w+)[ \t]*=([^;\n]*);/gm;

/** `N` in DRAWBUFFERS, for an output that goes nowhere, gives -1. */
export function readDrawBuffers(comments: Comment[]): number[] | null {
  const last = comments.findLast(({ text }) => TARGETS.test(text));
  if (!last) return null;
  const [, kind, list] = TARGETS.exec(last.text) ?? [];
  const [pattern, radix] = kind === 'DRAWBUFFERS' ? [/\w/g, 16] : [/\w+/g, 10];
  const buffers = (list.match(pattern) ?? []).map((word) => (word === 'N' ? -1 : parseInt(word, radix)));
  if (buffers.some(Number.isNaN)) throw new ShaderError(`cannot read ${kind}:${list.trimEnd()}`, last.place);
  return buffers;
}

function parseConstant(text: string): Constant {
  if (text === 'true' || text === 'false') return text === 'true';
  const [, size, list] = /^[iu]?vec([234])\s*\((.*)\)$/.exec(text) ?? [];
  const numbers = (list ?? text).split(',').map((part) => literalValue(part.trim()));
  if (numbers.some(Number.isNaN)) return text;
  return size ? Array.from({ length: Number(size) }, (_, at) => numbers[at] ?? numbers[0]) : numbers[0];
}

function evaluate(stage: Stage, name: string): Constant | undefined {
  try {
    const { type, numbers } = stage.variable(name, { file: stage.source.path, line: 1 }) ?? {};
    return type?.rows !== 1 ? numbers : type.kind === 'bool' ? numbers && numbers[0] !== 0 : numbers?.[0];
  } catch (error) {
    // No live code uses it, or its fault would have been met already.
    if (error instanceof ShaderError) return undefined;
    throw error;
  }
}

/** This makes every constant live, so it must come after the stage's output is taken. */
export function readConstants(stage: Stage, constants: Map<string, Constant>): void {
  const { tokens, outline, source } = stage;
  for (const { text } of source.comments) {
    if (!text.startsWith('/*') || !text.includes('const')) continue;
    for (const [, name, value] of text.slice(2).matchAll(COMMENTED_CONSTANT))
      constants.set(name, parseConstant(value.trim()));
  }
  // OptiFine and Iris look for these line by line, so packs also put them inside functions.
  for (let at = tokens.length - 5; at >= 0; at--)
    if (tokens[at].text === 'const' && tokens[at + 2].text.endsWith('MipmapEnabled'))
      constants.set(tokens[at + 2].text, tokens[at + 4].text === 'true');

  for (const { name, qualifiers, typeAt, nameAt } of outline.globals.values()) {
    const isPlain = TYPES.get(tokens[typeAt].text)?.columns === 1 && tokens[typeAt + 1].text !== '[';
    if (!qualifiers.has('const') || !isPlain || tokens[nameAt + 1].text !== '=') continue;
    // A format is a name, whatever number the pack gives that name to satisfy its compiler.
    const first = tokens[nameAt + 2];
    const value = name.endsWith('Format') && first.kind === 'name' ? first.text : evaluate(stage, name);
    if (value !== undefined) constants.set(name, value);
  }
}
