import { tokenize } from './lexer';
import { type Place, ShaderError, type Token } from './types';

/** Per stage. The largest packs take about a tenth of this. */
const MAX_EXPANDED_TOKENS = 1_000_000;
const MAX_NESTED_CALLS = 100;
const MAX_PASTED_LENGTH = 4096;

interface Macro {
  parameters?: string[];
  body: Token[];
  /** Whether its expansion is being read, during which it does not expand again. */
  open: boolean;
}

/** A frozen name was met inside its own macro, and stays a name for good. */
type MacroToken = Token & { frozen?: boolean };
/** Input, last first. A macro in it marks the end of that macro's expansion. */
type Pending = (MacroToken | Macro)[];

export class Macros {
  private readonly table = new Map<string, Macro>();
  private budget = MAX_EXPANDED_TOKENS;

  constructor(predefined: Record<string, string>, place: Place) {
    for (const [name, value] of Object.entries(predefined)) this.set(name, value, place);
  }

  has(name: string): boolean {
    return this.table.has(name);
  }

  set(name: string, value: string, place: Place): void {
    this.table.set(name, { body: tokenize(value, place), open: false });
  }

  undefine(name: string): void {
    this.table.delete(name);
  }

  /** Takes what follows `#define`, as text and as tokens. The last definition wins. */
  define(text: string, tokens: Token[], place: Place): void {
    if (tokens[0]?.kind !== 'name') throw new ShaderError('#define needs a name', place);
    const macro: Macro = { body: tokens.slice(1), open: false };
    if (/^\s*\w+\(/.test(text)) {
      const close = tokens.findIndex((token) => token.text === ')');
      if (close < 0) throw new ShaderError(`the parameters of macro ${tokens[0].text} have no )`, place);
      macro.parameters = tokens.slice(2, close).flatMap((token) => (token.kind === 'name' ? [token.text] : []));
      macro.body = tokens.slice(close + 1);
    }
    this.table.set(tokens[0].text, macro);
  }

  /** Appends to `output`. In a condition, the name after `defined` is left alone. */
  expand(tokens: Token[], output: Token[], isCondition = false, depth = 0): Token[] {
    const pending: Pending = tokens.toReversed();
    for (let token = take(pending); token; token = take(pending)) {
      const macro = token.kind === 'name' && !token.frozen ? this.table.get(token.text) : undefined;
      if (!macro) output.push(token.text === '__LINE__' ? tokenize(`${token.place.line}`, token.place)[0] : token);
      else if (macro.open || (isCondition && followsDefined(output)))
        output.push({ ...token, frozen: true } as MacroToken);
      else if (macro.parameters && peek(pending)?.text !== '(') output.push(token);
      else {
        if (depth > MAX_NESTED_CALLS) throw new ShaderError(`macro ${token.text} is nested too deeply`, token.place);
        const values = macro.parameters ? takeArguments(token, macro.parameters.length, pending) : [];
        const body = this.substitute(token, macro, values, (value) => this.expand(value, [], isCondition, depth + 1));
        macro.open = true;
        pending.push(macro);
        for (let i = body.length - 1; i >= 0; i--) pending.push(body[i]);
      }
    }
    return output;
  }

  private substitute(use: Token, macro: Macro, values: Token[][], expand: (value: Token[]) => Token[]): Token[] {
    const { body, parameters } = macro;
    const result: Token[] = [];
    const expanded: Token[][] = [];
    let operandStart = 0;
    for (const value of values) this.spend(value.length, use);
    body.forEach((token, at) => {
      if (token.text === '##') return;
      const index = parameters?.indexOf(token.text) ?? -1;
      const pastesLeft = body[at - 1]?.text === '##';
      let tokens: Token[];
      if (index < 0) tokens = [{ kind: token.kind, text: token.text, place: use.place }];
      else if (pastesLeft || body[at + 1]?.text === '##') tokens = values[index];
      else tokens = expanded[index] ??= expand(values[index]);
      if (!pastesLeft) operandStart = result.length;
      else if (tokens.length > 0 && result.length > operandStart) {
        const text = result.splice(-1)[0].text + tokens[0].text;
        this.spend(text.length > MAX_PASTED_LENGTH ? Infinity : 0, use);
        tokens = [...tokenize(text, use.place), ...tokens.slice(1)];
      }
      this.spend(tokens.length + 1, use);
      for (const each of tokens) {
        // A long name costs what as much text in short ones would.
        this.spend(each.text.length >> 4, use);
        result.push(each);
      }
    });
    return result;
  }

  private spend(tokens: number, use: Token): void {
    this.budget -= tokens;
    if (this.budget < 0) throw new ShaderError(`macro ${use.text} expands to too much code`, use.place);
  }
}

function followsDefined(output: Token[]): boolean {
  return output.at(output.at(-1)?.text === '(' ? -2 : -1)?.text === 'defined';
}

function peek(pending: Pending): MacroToken | undefined {
  for (let next = pending.at(-1); next; next = pending.at(-1)) {
    if ('text' in next) return next;
    next.open = false;
    pending.pop();
  }
  return undefined;
}

function take(pending: Pending): MacroToken | undefined {
  const token = peek(pending);
  pending.pop();
  return token;
}

function takeArguments(use: Token, count: number, pending: Pending): Token[][] {
  const values: Token[][] = [[]];
  take(pending);
  for (let depth = 0; ;) {
    const token = take(pending);
    if (!token) throw new ShaderError(`the call of macro ${use.text} has no )`, use.place);
    if (token.text === '(') depth++;
    if (token.text === ')' && depth-- === 0) break;
    if (token.text === ',' && depth === 0) values.push([]);
    else values[values.length - 1].push(token);
  }
  if (values.length !== Math.max(count, 1))
    throw new ShaderError(`macro ${use.text} takes ${count} arguments, not ${values.length}`, use.place);
  return values;
}
