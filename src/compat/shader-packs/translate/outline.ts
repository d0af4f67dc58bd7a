import { Cursor } from './cursor';
import { literalValue } from './lexer';
import type { Place, Token } from './types';

const QUALIFIERS = new Set(
  `const in out inout attribute varying uniform buffer shared flat smooth noperspective centroid sample patch invariant
   precise highp mediump lowp coherent volatile restrict readonly writeonly`.split(/\s+/),
);

/** Each word that qualifies a declaration, with its number if `layout` gives it one. */
export type Qualifiers = Map<string, number | undefined>;

/** Numbers ending in `At` are token positions. */
export interface GlobalDeclaration {
  /** `instance.member` in a named interface block. */
  name: string;
  /** What the other stage knows it by. */
  linkName: string;
  qualifiers: Qualifiers;
  typeAt: number;
  nameAt: number;
  place: Place;
}

export interface FunctionDeclaration {
  typeAt: number;
  nameAt: number;
  bodyAt?: number;
}

/** Where each top-level name is declared. Nothing more is read until live code asks for it. */
export interface Outline {
  globals: Map<string, GlobalDeclaration>;
  functions: Map<string, FunctionDeclaration[]>;
  structs: Map<string, number>;
}

/** Old packs use newer qualifiers, such as `sample`, as names. */
export function seesQualifier(cursor: Cursor): boolean {
  const text = cursor.peek();
  return text === 'layout' ? cursor.peek(1) === '(' : QUALIFIERS.has(text) && cursor.seesName(1);
}

export function readQualifiers(cursor: Cursor, inherited?: Qualifiers): Qualifiers {
  const qualifiers: Qualifiers = new Map(inherited);
  while (seesQualifier(cursor)) {
    const { text } = cursor.next();
    qualifiers.set(text, undefined);
    if (text !== 'layout') continue;
    const start = cursor.at;
    cursor.skip();
    for (let at = start; at < cursor.at - 2; at++)
      if (cursor.tokens[at].text === 'location') qualifiers.set('location', literalValue(cursor.tokens[at + 2].text));
  }
  return qualifiers;
}

export function readOutline(tokens: Token[]): Outline {
  const outline: Outline = { globals: new Map(), functions: new Map(), structs: new Map() };
  const cursor = new Cursor(tokens, 0);
  const declare = (global: GlobalDeclaration): void => {
    const earlier = outline.globals.get(global.name);
    if (earlier && (earlier.qualifiers.size === 0 || earlier.qualifiers.has('const')))
      cursor.fail(`${global.name} is already declared at ${earlier.place.file}:${earlier.place.line}`, global.place);
    if (!earlier && !global.name.startsWith('gl_')) outline.globals.set(global.name, global);
  };

  while (cursor.peek() !== '') {
    if (cursor.accept(';')) continue;
    const qualifiers = readQualifiers(cursor);
    // `precision highp float;`, `invariant gl_Position;` and `layout(…) in;` change nothing here.
    if (cursor.peek() === 'precision' || (qualifiers.size > 0 && cursor.peek(1) === ';')) {
      while (!cursor.accept(';')) cursor.skip();
    } else if (cursor.peek(1) === '{' && cursor.peek() !== 'struct') readBlock(cursor, qualifiers).forEach(declare);
    else {
      const typeAt = cursor.at;
      if (cursor.peek() === 'struct' && cursor.seesName(1)) outline.structs.set(cursor.peek(1), typeAt);
      skipType(cursor);
      if (cursor.peek(1) === '(') readFunction(cursor, typeAt, outline);
      else readDeclarators(cursor, qualifiers, typeAt).forEach(declare);
    }
  }
  return outline;
}

export function skipType(cursor: Cursor): void {
  if (cursor.name() === 'struct') {
    if (cursor.seesName()) cursor.next();
    cursor.skip();
  }
  cursor.skipDimensions();
}

function readFunction(cursor: Cursor, typeAt: number, { functions }: Outline): void {
  const declaration: FunctionDeclaration = { typeAt, nameAt: cursor.at };
  const name = cursor.name();
  cursor.skip();
  if (cursor.peek() === '{') {
    declaration.bodyAt = cursor.at;
    cursor.skip();
  } else cursor.expect(';');
  if (!functions.has(name)) functions.set(name, []);
  functions.get(name)?.push(declaration);
}

function readDeclarators(cursor: Cursor, qualifiers: Qualifiers, typeAt: number): GlobalDeclaration[] {
  const globals: GlobalDeclaration[] = [];
  if (cursor.accept(';')) return globals;
  do {
    const { at: nameAt, place } = cursor;
    const name = cursor.name();
    globals.push({ name, linkName: name, qualifiers, typeAt, nameAt, place });
    cursor.skipDimensions();
    if (!cursor.accept('=')) continue;
    // Two names in a row mean that the semicolon is missing.
    while (cursor.peek() !== ',' && cursor.peek() !== ';' && !(cursor.seesName() && cursor.seesName(1))) cursor.skip();
  } while (cursor.accept(','));
  cursor.expect(';');
  return globals;
}

/** The members of an interface block become globals of their own. */
function readBlock(cursor: Cursor, qualifiers: Qualifiers): GlobalDeclaration[] {
  const block = cursor.name();
  const members: GlobalDeclaration[] = [];
  qualifiers.delete('location');
  cursor.expect('{');
  while (!cursor.accept('}')) {
    const own = readQualifiers(cursor, qualifiers);
    const typeAt = cursor.at;
    skipType(cursor);
    for (const member of readDeclarators(cursor, own, typeAt)) members.push(member);
  }
  const [instance] = readDeclarators(cursor, qualifiers, cursor.at);
  if (instance && qualifiers.has('buffer')) return [instance];
  const prefix = instance ? `${instance.name}.` : '';
  return members.map((member) => ({ ...member, name: prefix + member.name, linkName: `${block}.${member.name}` }));
}
