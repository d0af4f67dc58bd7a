import { type Place, ShaderError, type Token } from './types';

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

/** A position in a stage's tokens. */
export class Cursor {
  constructor(
    readonly tokens: Token[],
    public at: number,
  ) {}

  get place(): Place {
    return this.tokens[Math.min(this.at, this.tokens.length - 1)].place;
  }

  /** Empty past the end. */
  peek(ahead = 0): string {
    return this.at + ahead < this.tokens.length ? this.tokens[this.at + ahead].text : '';
  }

  seesName(ahead = 0): boolean {
    return this.tokens[this.at + ahead]?.kind === 'name';
  }

  next(): Token {
    return this.tokens[this.at++] ?? this.fail('the file ends too soon');
  }

  accept(text: string): boolean {
    if (this.peek() !== text) return false;
    this.at++;
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.failExpecting(text, this.tokens[this.at - 1]?.place);
  }

  name(): string {
    return this.seesName() ? this.next().text : this.failExpecting('a name');
  }

  /** Steps over one token, or over a whole bracketed group. */
  skip(): void {
    const { text: opener, place } = this.next();
    const closer = CLOSERS.get(opener);
    for (let depth = closer ? 1 : 0; depth > 0; this.at++) {
      const text = this.peek();
      if (text === opener) depth++;
      else if (text === closer) depth--;
      else if (text === '') this.fail(`this ${opener} has no ${closer}`, place);
    }
  }

  skipDimensions(): void {
    while (this.peek() === '[') this.skip();
  }

  failExpecting(what: string, place = this.place): never {
    return this.fail(`expected ${what} before ${this.peek() || 'the end of the file'}`, place);
  }

  fail(message: string, place = this.place): never {
    throw new ShaderError(message, place);
  }
}
