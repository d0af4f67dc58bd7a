import { assign, balance, binary, unary } from './arithmetic';
import { call, refuseMissingFunction } from './calls';
import { BOOL, elementOf, FLOAT, INT, isInteger, isScalar, isUnsized, shaped, type Type, UINT } from './glsl-types';
import { isFloatLiteral, literalValue } from './lexer';
import { outputName } from './names';
import { PRECEDENCE } from './operators';
import type { Reader } from './reader';
import type { Place, Token } from './types';
import { castNumber, construct, derive, toCondition, type Value, variable } from './values';

const ASSIGNMENTS = new Set(['=', '+=', '-=', '*=', '/=', '%=', '<<=', '>>=', '&=', '|=', '^=']);
const PREFIXES = new Set(['+', '-', '!', '~', '++', '--']);
const SWIZZLE_LETTERS = 'xyzwrgbastpq';
const MAX_DIMENSIONS = 8;

/* Each function reads an expression, works out its type and gives its ES 3.00 code, with no tree in between. */

export function readExpression(reader: Reader): Value {
  let value = readAssignment(reader);
  while (reader.accept(',')) {
    const next = readAssignment(reader);
    value = variable(`${value.code}, ${next.code}`, next.type);
  }
  return value;
}

export function readAssignment(reader: Reader): Value {
  return reader.nested(() => {
    const left = readBinary(reader, 0);
    if (reader.peek() === '?') return readChoice(reader, left);
    if (!ASSIGNMENTS.has(reader.peek())) return left;
    const { text, place } = reader.next();
    const right = readAssignment(reader);
    if (text === '=' && right.numbers?.[0] === 0) reader.globals.noteZeroed(left);
    return assign(text, left, right, place);
  });
}

export function readConstantInteger(reader: Reader, what: string): number {
  const { place } = reader;
  const { type, numbers } = readAssignment(reader);
  if (!numbers || !isScalar(type) || !isInteger(type)) reader.fail(`${what} must be a constant integer`, place);
  return numbers[0];
}

/** Any number of `[n]` or `[]`. */
export function readDimensions(reader: Reader, element: Type): Type {
  const lengths: number[] = [];
  while (reader.accept('[')) {
    const isOpen = reader.peek() === ']';
    const length = isOpen ? 0 : readConstantInteger(reader, 'the size of an array');
    if (!isOpen && length < 1) reader.fail('the size of an array must be at least 1');
    if (lengths.push(length) > MAX_DIMENSIONS) reader.fail(`an array has over ${MAX_DIMENSIONS} dimensions`);
    reader.expect(']');
  }
  return lengths.reduceRight((inner, length) => reader.arrayOf(inner, length), element);
}

/** As `construct`, but an array takes the sizes that it leaves open from the values. */
export function constructSized(reader: Reader, type: Type, given: Value[], place: Place): Value {
  if (given.length === 0) reader.fail(`${type.name} needs values`, place);
  const element = type.element && isUnsized(type.element) ? given[0].type : type.element;
  return construct(element ? reader.arrayOf(element, type.length || given.length) : type, given, place);
}

function readChoice(reader: Reader, condition: Value): Value {
  const { place } = reader.next();
  const test = toCondition(condition, place);
  const first = readExpression(reader);
  reader.expect(':');
  const [yes, no] = balance(first, readAssignment(reader));
  const { type } = yes;
  if (type.name !== no.type.name) reader.fail(`?: cannot choose between ${type.name} and ${no.type.name}`, place);
  if (type.kind !== 'struct' && type.kind !== 'array')
    return derive(`${test.code} ? ${yes.code} : ${no.code}`, type, [test, yes, no], ([holds], a, b) => (holds ? a : b));
  // WebGL has no ?: for these.
  reader.globals.declare(
    `${type.code} sh_choose(bool c, ${type.code} a, ${type.code} b) { if (c) return a; return b; }`,
  );
  return variable(`sh_choose(${test.code}, (${yes.code}), (${no.code}))`, type);
}

function readBinary(reader: Reader, above: number): Value {
  let value = readUnary(reader);
  for (;;) {
    const precedence = PRECEDENCE.get(reader.peek()) ?? 0;
    if (precedence <= above) return value;
    const { text, place } = reader.next();
    value = binary(text, value, readBinary(reader, precedence), place);
  }
}

function readUnary(reader: Reader): Value {
  if (PREFIXES.has(reader.peek())) {
    const { text, place } = reader.next();
    const operand = reader.nested(() => readUnary(reader));
    return unary(text, operand, place);
  }
  const primary = readPrimary(reader);
  for (let value = primary; ;) {
    const text = reader.peek();
    if (text === '.') value = readMember(reader, value);
    else if (text === '[') value = readIndex(reader, value);
    else if (text === '++' || text === '--') value = variable(value.code + reader.next().text, value.type);
    else return value !== primary && value.isConstant && value.type.element ? unfolded(reader, value) : value;
  }
}

/** On Vulkan, ANGLE gives zeros or crashes if it folds an array out of a constant struct into an initialiser. */
function unfolded(reader: Reader, { code, type }: Value): Value {
  reader.globals.declare(`${type.code} sh_copy(${type.code} a) { return a; }`);
  return variable(`sh_copy(${code})`, type);
}

function readPrimary(reader: Reader): Value {
  if (reader.accept('(')) {
    const inner = readExpression(reader);
    reader.expect(')');
    return { ...inner, code: `(${inner.code})` };
  }
  if (reader.tokens[reader.at]?.kind === 'number') return literal(reader, reader.next());
  if (!reader.seesName()) reader.failExpecting('a value');
  const { text: name, place } = reader.next();
  if (name === 'true' || name === 'false') return derive(name, BOOL, [], () => [Number(name === 'true')]);

  const after = reader.peek();
  const element = after === '(' || after === '[' ? reader.type(name) : undefined;
  if (element) return constructSized(reader, readDimensions(reader, element), readArguments(reader), place);
  if (after === '(') {
    refuseMissingFunction(reader, name, place);
    return call(reader, name, readArguments(reader), place);
  }
  const value = reader.variable(name, place);
  if (value) return value;
  // Members of interface blocks and of gl_Fog are globals of their own.
  const member = reader.accept('.') ? reader.variable(`${name}.${reader.name()}`, place) : undefined;
  return member ?? reader.fail(`${name} is not declared`, place);
}

function literal(reader: Reader, { text, place }: Token): Value {
  const number = literalValue(text);
  const type = isFloatLiteral(text) ? FLOAT : /u$/i.test(text) ? UINT : INT;
  if (Number.isNaN(number)) reader.fail(`${text} is not a number`, place);
  let code = `${number}`;
  if (type === FLOAT) code = text.replace(/[lhf]+$/i, '').replace(/^\d+$/, '$&.0');
  else if (number >= 2 ** 31) code = `0x${(number >>> 0).toString(16)}`;
  return { code: type === UINT ? `${code}u` : code, type, isConstant: true, numbers: [castNumber(number, type.kind)] };
}

function readArguments(reader: Reader): Value[] {
  const values: Value[] = [];
  reader.expect('(');
  if (reader.peek(1) === ')') reader.accept('void');
  if (reader.accept(')')) return values;
  do values.push(readAssignment(reader));
  while (reader.accept(','));
  reader.expect(')');
  return values;
}

function readIndex(reader: Reader, value: Value): Value {
  const { place } = reader.next();
  const index = readExpression(reader);
  reader.expect(']');
  const type = elementOf(value.type) ?? reader.fail(`${value.type.name} cannot be indexed`, place);
  if (!isScalar(index.type) || !isInteger(index.type)) reader.fail(`an index cannot be ${index.type.name}`, place);
  const known = index.numbers?.[0];
  if (known !== undefined && (known < 0 || known >= (value.type.length ?? value.type.size / type.size)))
    reader.fail(`${value.type.name} has no element ${known}`, place);
  if (known !== undefined && value.usage) {
    value.usage.wholeUses--;
    value.usage.indices.add(known);
  }
  const code = `${value.code}[${index.code}]${type.element ? '.items' : ''}`;
  return derive(code, type, [value, index], (numbers, [at]) => numbers.slice(at * type.size, (at + 1) * type.size));
}

function readMember(reader: Reader, value: Value): Value {
  const { place } = reader.next();
  const name = reader.name();
  const { type } = value;
  if (name === 'length' && elementOf(type) && reader.accept('(')) {
    reader.expect(')');
    const length = type.length ?? (type.columns > 1 ? type.columns : type.rows);
    return derive(`${length}`, INT, [], () => [length]);
  }
  let offset = 0;
  for (const field of type.fields ?? []) {
    const end = offset + field.type.size;
    if (field.name === name)
      return derive(`${value.code}.${outputName(name)}`, field.type, [value], (numbers) => numbers.slice(offset, end));
    offset = end;
  }

  const picks = Array.from(name, (letter) => SWIZZLE_LETTERS.indexOf(letter) % 4);
  if (type.columns !== 1 || picks.length > 4 || picks.some((pick) => pick < 0 || pick >= type.rows))
    reader.fail(`${type.name} has no member ${name}`, place);
  const result = shaped(type.kind, picks.length);
  if (isScalar(type)) return isScalar(result) ? value : construct(result, [value], place);
  const code = `${value.code}.${picks.map((pick) => SWIZZLE_LETTERS[pick]).join('')}`;
  return derive(code, result, [value], (numbers) => picks.map((pick) => numbers[pick]));
}
