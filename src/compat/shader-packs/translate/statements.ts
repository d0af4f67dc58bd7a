import { readDeclarator, readType } from './declarations';
import { readAssignment, readConstantInteger, readExpression } from './expressions';
import { isInteger, isScalar, type Type, VOID } from './glsl-types';
import { readQualifiers, seesQualifier } from './outline';
import type { Line, Reader } from './reader';
import type { Place } from './types';
import { convert, toCondition } from './values';

/** Translates a function's statements, one to a line, so that a driver's line numbers lead back to the pack. */
export class Body {
  readonly lines: Line[] = [];
  private indent = '';
  /** Of the innermost switch. */
  private selector?: Type;

  constructor(
    private readonly reader: Reader,
    private readonly result: Type,
  ) {}

  readFunction(heading: string, place: Place): void {
    this.readBlock(heading, place, () => {
      // Desktop drivers let a function end without returning.
      if (this.result !== VOID && !this.lines.at(-1)?.text.startsWith('  return'))
        this.write(`${this.result.code} sh_nothing; return sh_nothing;`, place);
    });
  }

  private write(text: string, place: Place): void {
    this.lines.push({ text: this.indent + text, place });
  }

  /** Reads a block or a single statement, and writes a block. */
  private readBlock(heading: string, place: Place, finish?: () => void): void {
    const { reader, indent } = this;
    this.write(`${heading} {`.trimStart(), place);
    this.indent += '  ';
    reader.scoped(() => {
      if (!reader.accept('{')) this.readStatement();
      else while (!reader.accept('}')) this.readStatement();
    });
    finish?.();
    this.indent = indent;
    this.write('}', reader.tokens[reader.at - 1].place);
  }

  private readStatement(): void {
    const { reader } = this;
    const { place } = reader;
    if (reader.peek() === '{') return this.readBlock('', place);
    const word = reader.next().text;
    switch (word) {
      case 'if':
        return this.readIf(place);
      case 'for':
        return reader.scoped(() => this.readFor(place));
      case 'while':
        return this.readBlock(`while (${this.readCondition()})`, place);
      case 'do':
        this.readBlock('do', place);
        reader.expect('while');
        this.write(`while (${this.readCondition()});`, place);
        return reader.expect(';');
      case 'switch':
        return this.readSwitch(place);
      case 'case':
      case 'default':
        return this.readLabel(word, place);
      case 'return':
        return this.readReturn(place);
      case 'break':
      case 'continue':
      case 'discard':
        this.write(`${word};`, place);
        return reader.expect(';');
      default:
        reader.at--;
        for (const text of this.readSimple()) this.write(`${text};`, place);
    }
  }

  private readCondition(): string {
    const { reader } = this;
    reader.expect('(');
    const { code } = toCondition(readExpression(reader), reader.place);
    reader.expect(')');
    return code;
  }

  /** A loop, because packs chain hundreds of `else if`. */
  private readIf(place: Place): void {
    const { reader } = this;
    this.readBlock(`if (${this.readCondition()})`, place);
    while (reader.accept('else')) {
      const { place } = reader;
      if (!reader.accept('if')) return this.readBlock('else', place);
      this.readBlock(`else if (${this.readCondition()})`, place);
    }
  }

  private readFor(place: Place): void {
    const { reader } = this;
    reader.expect('(');
    const start = this.readSimple();
    const test = reader.peek() === ';' ? '' : toCondition(readExpression(reader), place).code;
    reader.expect(';');
    const step = reader.peek() === ')' ? '' : readExpression(reader).code;
    reader.expect(')');
    if (start.length < 2) return this.readBlock(`for (${start.join('')}; ${test}; ${step})`, place);
    this.readBlock(`{ ${start.join('; ')}; for (; ${test}; ${step})`, place);
    this.write('}', place);
  }

  private readSwitch(place: Place): void {
    const { reader, selector: outer } = this;
    reader.expect('(');
    const { code, type } = readExpression(reader);
    reader.expect(')');
    if (!isScalar(type) || !isInteger(type)) reader.fail(`switch cannot take ${type.name}`, place);
    this.selector = type;
    const firstLine = this.lines.length + 1;
    // ES 3.00 wants a label, and a statement after the last one.
    this.readBlock(`switch (${code})`, place, () =>
      this.write(this.lines.length > firstLine ? 'break;' : 'default: break;', place),
    );
    this.selector = outer;
  }

  private readLabel(word: string, place: Place): void {
    const { reader } = this;
    const { kind } = this.selector ?? reader.fail(`${word} is outside a switch`, place);
    const number = word === 'case' ? readConstantInteger(reader, 'a case') : undefined;
    reader.expect(':');
    this.write(number === undefined ? 'default:' : `case ${kind === 'int' ? number | 0 : `${number >>> 0}u`}:`, place);
  }

  private readReturn(place: Place): void {
    const { reader, result } = this;
    const value = reader.peek() === ';' ? undefined : convert(readExpression(reader), result, place);
    reader.expect(';');
    if (!value && result !== VOID) reader.fail(`return needs a value of type ${result.name}`, place);
    this.write(!value ? 'return;' : result === VOID ? `${value.code}; return;` : `return ${value.code};`, place);
  }

  /** A declaration or an expression, split at its commas, since WebGL allows no void or array beside one. */
  private readSimple(): string[] {
    const { reader } = this;
    const parts: string[] = [];
    if (reader.accept(';')) return parts;
    if (reader.peek() === 'precision' && reader.seesName(1)) while (reader.peek() !== ';') reader.skip();
    else if (this.seesDeclaration()) this.readDeclaration(parts);
    else {
      do parts.push(readAssignment(reader).code);
      while (reader.accept(','));
    }
    reader.expect(';');
    return parts;
  }

  private seesDeclaration(): boolean {
    const { reader } = this;
    if (seesQualifier(reader) || reader.peek() === 'struct') return true;
    if (!reader.seesName()) return false;
    const start = reader.at++;
    reader.skipDimensions();
    const isDeclaration = reader.seesName();
    reader.at = start;
    return isDeclaration;
  }

  private readDeclaration(parts: string[]): void {
    const { reader } = this;
    const isConst = readQualifiers(reader).has('const');
    const base = readType(reader);
    if (reader.peek() === ';') return;
    // A prototype, which GLSL 1.10 allows here.
    if (reader.peek(1) === '(') {
      reader.name();
      return reader.skip();
    }
    do {
      const { name, type, initial } = readDeclarator(reader, base);
      const constant = isConst && initial?.isConstant ? initial : undefined;
      const code = reader.declareLocal(name, type, constant);
      parts.push(`${constant ? 'const ' : ''}${type.code} ${code}${initial ? ` = ${initial.code}` : ''}`);
    } while (reader.accept(','));
  }
}
