import type { Parameter } from './builtin-functions';
import { constructSized, readAssignment, readDimensions } from './expressions';
import { elementOf, type Field, isUnsized, type Type, VOID } from './glsl-types';
import { outputName } from './names';
import { readQualifiers } from './outline';
import type { Reader } from './reader';
import { convert, type Value } from './values';

export interface Declarator {
  name: string;
  type: Type;
  initial?: Value;
}

export function readType(reader: Reader): Type {
  return readDimensions(reader, reader.peek() === 'struct' ? readStruct(reader) : reader.readTypeName());
}

/** Every struct moves to the top level, where generated functions can name it. */
function readStruct(reader: Reader): Type {
  const { at, place } = reader;
  reader.next();
  const name = reader.seesName() ? reader.name() : '';
  let type = reader.globals.structs.get(at);
  if (type) reader.skip();
  else {
    const fields = reader.nested(() => readFields(reader));
    const isGlobal = name !== '' && reader.isTopLevel;
    const code = outputName(name || 'struct', isGlobal ? 's' : `s${at}`);
    const size = fields.reduce((sum, field) => sum + field.type.size, 0);
    type = reader.checkSize({ name: isGlobal ? name : code, code, kind: 'struct', rows: 0, columns: 0, size, fields });
    const members = fields.map((field) => `${field.type.code} ${outputName(field.name)};`);
    reader.globals.declare(`struct ${code} { ${members.join(' ')} };`, place);
    reader.globals.structs.set(at, type);
  }
  reader.declareStruct(name, type);
  return type;
}

function readFields(reader: Reader): Field[] {
  const fields: Field[] = [];
  reader.expect('{');
  do {
    readQualifiers(reader);
    const type = readType(reader);
    do fields.push(readDeclarator(reader, type));
    while (reader.accept(','));
    reader.expect(';');
  } while (!reader.accept('}'));
  return fields;
}

/** A name, with its dimensions and its initialiser. */
export function readDeclarator(reader: Reader, base: Type): Declarator {
  const { place } = reader;
  const name = reader.name();
  if (base === VOID) reader.fail(`${name} cannot be void`, place);
  const type = readDimensions(reader, base);
  const initial = reader.accept('=') ? readInitialiser(reader, type) : undefined;
  if (!initial && isUnsized(type)) reader.fail(`the array ${name} needs a size`, place);
  return { name, type: initial?.type ?? type, initial };
}

function fitsOpenSizes(open: Type, type: Type): boolean {
  if (!open.element || !type.element) return open.name === type.name;
  return (!open.length || open.length === type.length) && fitsOpenSizes(open.element, type.element);
}

function readInitialiser(reader: Reader, type: Type): Value {
  const { place } = reader;
  if (!reader.accept('{')) {
    const value = readAssignment(reader);
    return fitsOpenSizes(type, value.type) ? value : convert(value, type, place);
  }
  const parts: Value[] = [];
  do {
    if (reader.peek() === '}') break;
    const part =
      type.fields?.[parts.length]?.type ?? elementOf(type) ?? reader.fail(`too many values for ${type.name}`);
    parts.push(reader.nested(() => readInitialiser(reader, part)));
  } while (reader.accept(','));
  reader.expect('}');
  return constructSized(reader, type, parts, place);
}

export function readParameters(reader: Reader): (Parameter & { name?: string })[] {
  const parameters: (Parameter & { name?: string })[] = [];
  reader.expect('(');
  if (reader.peek(1) === ')') reader.accept('void');
  if (reader.accept(')')) return parameters;
  do {
    const qualifiers = readQualifiers(reader);
    const base = readType(reader);
    const name = reader.seesName() ? reader.name() : undefined;
    const mode = qualifiers.has('out') || qualifiers.has('inout') ? 'out' : 'in';
    parameters.push({ name, type: readDimensions(reader, base), mode });
  } while (reader.accept(','));
  reader.expect(')');
  return parameters;
}
