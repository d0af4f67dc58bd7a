// The syntax of custom uniforms and of program.*.enabled.
import { InputError } from '../../../core/input-error';

/** An operator is a call, named by its symbol. Negation is `-` with one argument. */
export type Expression =
  | { kind: 'number'; value: number }
  | { kind: 'name'; name: string; elements: number[] }
  | { kind: 'call'; name: string; args: Expression[] };

const MAX_TOKENS = 4000;
const MAX_NESTING = 100;
const TOKEN = /[A-Za-z_]\w*(?:\.\w+)*|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[fF]?|&&|\|\||[<>=!]=|\S/g;
/** Loosest first. */
const OPERATORS = [['||'], ['&&'], ['==', '!='], ['<', '>', '<=', '>='], ['+', '-'], ['*', '/', '%']];

function elementOf(suffix: string): number {
  const index = suffix.length === 1 ? 'xyzwrgbastpq0123'.indexOf(suffix) : -1;
  if (index < 0) throw new InputError(`.${suffix} is not one element`);
  return index % 4;
}

export function parseExpression(text: string): Expression {
  const tokens = text.replace(/;\s*$/, '').match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) throw new InputError('the expression is too long');
  let at = 0;
  const fail = (token?: string): never => {
    throw new InputError(token ? `"${token}" is out of place` : 'the expression ends too soon');
  };
  const accept = (token: string): boolean => tokens[at] === token && ++at > 0;
  const close = <Value>(value: Value): Value => (accept(')') ? value : fail(tokens[at]));

  const operand = (depth: number): Expression => {
    if (depth > MAX_NESTING) throw new InputError('the expression is nested too deeply');
    const token = tokens[at++] ?? fail();
    if (token === '(') return close(binary(0, depth + 1));
    if (token === '+') return operand(depth + 1);
    if (token === '-' || token === '!') return { kind: 'call', name: token, args: [operand(depth + 1)] };
    if (/^\.?\d/.test(token)) return { kind: 'number', value: parseFloat(token) };
    if (!/^\w/.test(token)) fail(token);
    const [name, ...suffixes] = token.split('.');
    if (!accept('(')) return { kind: 'name', name, elements: suffixes.map(elementOf) };
    const args: Expression[] = [];
    if (tokens[at] !== ')')
      do args.push(binary(0, depth + 1));
      while (accept(','));
    return close({ kind: 'call', name: token, args });
  };
  const binary = (level: number, depth: number): Expression => {
    if (level === OPERATORS.length) return operand(depth);
    let left = binary(level + 1, depth);
    while (OPERATORS[level].includes(tokens[at]))
      left = { kind: 'call', name: tokens[at++], args: [left, binary(level + 1, depth)] };
    return left;
  };
  const whole = binary(0, 0);
  return at < tokens.length ? fail(tokens[at]) : whole;
}
