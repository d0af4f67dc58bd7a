import { isFloatLiteral, literalValue } from './lexer';
import type { Macros } from './macros';
import { applyBinary, applyUnary, PRECEDENCE } from './operators';
import { type Place, ShaderError, type Token } from './types';

const MAX_NESTING = 200;
export const CONDITIONALS = new Set(['if', 'ifdef', 'ifndef', 'elif', 'else', 'endif']);

/** As drivers do, this allows floats, counts unknown names as 0, and ignores what follows a whole expression. */
function evaluate(source: Token[], macros: Macros, place: Place): boolean {
  const tokens = macros.expand(source, [], true);
  const hasFloats = tokens.some((token) => token.kind === 'number' && isFloatLiteral(token.text));
  let at = 0;
  const fail = (): never => {
    throw new ShaderError(`cannot read the condition "${source.map((token) => token.text).join(' ')}"`, place);
  };
  const accept = (text: string): boolean => tokens[at]?.text === text && ++at > 0;

  const operand = (depth: number): number => {
    const { kind, text } = tokens[at++] ?? fail();
    if (depth > MAX_NESTING) fail();
    if (text === 'defined') {
      const bracketed = accept('(');
      const known = macros.has((tokens[at++] ?? fail()).text);
      return bracketed && !accept(')') ? fail() : Number(known);
    }
    if (kind !== 'symbol') return kind === 'number' ? literalValue(text) : 0;
    if (text !== '(') return '+-!~'.includes(text) ? applyUnary(text, operand(depth + 1)) : fail();
    const value = choice(depth + 1);
    return accept(')') ? value : fail();
  };
  const binary = (above: number, depth: number): number => {
    let value = operand(depth);
    while ((PRECEDENCE.get(tokens[at]?.text) ?? 0) > above) {
      const op = tokens[at++].text;
      value = applyBinary(op, value, binary(PRECEDENCE.get(op) ?? 0, depth));
      if (!hasFloats) value = Math.trunc(value);
    }
    return value;
  };
  const choice = (depth: number): number => {
    const test = binary(0, depth);
    if (!accept('?')) return test;
    const yes = choice(depth + 1);
    const no = accept(':') ? choice(depth + 1) : fail();
    return test ? yes : no;
  };
  return Boolean(choice(0));
}

/** Follows `#if` and its kin. */
export class Conditions {
  live = true;
  private readonly open: { place: Place; outerLive: boolean; taken: boolean }[] = [];

  constructor(private readonly macros: Macros) {}

  /** `operands` is called only if the condition matters. */
  follow(directive: string, operands: () => Token[], place: Place): void {
    if (directive.startsWith('if')) this.open.push({ place, outerLive: this.live, taken: false });
    const group = this.open.at(-1);
    // Packs in use have one too many, and nothing is lost by it.
    if (!group && directive === 'endif') return;
    if (!group) throw new ShaderError(`#${directive} has no #if`, place);
    if (directive === 'endif') {
      this.live = group.outerLive;
      this.open.pop();
      return;
    }
    this.live = group.outerLive && !group.taken && (directive === 'else' || this.holds(directive, operands(), place));
    group.taken ||= this.live;
  }

  finish(): void {
    const group = this.open.at(-1);
    if (group) throw new ShaderError('#if has no #endif', group.place);
  }

  private holds(directive: string, tokens: Token[], place: Place): boolean {
    if (!directive.endsWith('def')) return evaluate(tokens, this.macros, place);
    if (tokens.length === 0) throw new ShaderError(`#${directive} needs a name`, place);
    return this.macros.has(tokens[0].text) === (directive === 'ifdef');
  }
}
