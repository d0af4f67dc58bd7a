import type { Signature } from './builtin-functions';
import { Cursor } from './cursor';
import { arrayOf, featureOfType, isUnsized, type Type, TYPES, wrapperName } from './glsl-types';
import { outputName } from './names';
import { missingFeature, type Place, type Token } from './types';
import { type Value, variable } from './values';

/** Of brackets, blocks, calls and initialisers together. It keeps the translator within the call stack. */
const MAX_NESTING = 400;
/** In scalars. */
const MAX_TYPE_SIZE = 65_536;

/** A line of output. Generated lines have no place. */
export interface Line {
  text: string;
  place: Place | null;
}

export interface PackFunction extends Signature {
  /** The token at which it is first declared. */
  visibleFrom: number;
  /** Translates it, if that is still to do, and gives its name in the output. */
  use(place: Place): string;
}

/** What code can reach outside its own function. Asking for something makes it live. */
export interface Globals {
  readonly tokens: Token[];
  depth: number;
  /** By the position of `struct`, since a definition is read once for each name that it declares. */
  readonly structs: Map<number, Type>;
  variable(name: string, place: Place): Value | undefined;
  functions(name: string): PackFunction[];
  struct(name: string): Type | undefined;
  /** Adds a top-level declaration to the output, unless it is there already. */
  declare(text: string, place?: Place): void;
  /** Live code sets this to the constant zero. */
  noteZeroed(target: Value): void;
}

/** A cursor that knows which names are in scope. */
export class Reader extends Cursor {
  private readonly scopes: Map<string, Value | Type>[] = [];

  constructor(
    readonly globals: Globals,
    at: number,
  ) {
    super(globals.tokens, at);
  }

  nested<T>(read: () => T): T {
    try {
      if (++this.globals.depth > MAX_NESTING) this.fail(`code is nested over ${MAX_NESTING} deep`);
      return read();
    } finally {
      this.globals.depth--;
    }
  }

  scoped<T>(read: () => T): T {
    this.scopes.push(new Map());
    const result = this.nested(read);
    this.scopes.pop();
    return result;
  }

  get isTopLevel(): boolean {
    return this.scopes.length === 0;
  }

  /** One that hides another local gets a name of its own, since ES 3.00 allows less hiding than GLSL 1.20. */
  declareLocal(name: string, type: Type, constant?: Value): string {
    if (this.scopes.at(-1)?.has(name)) this.fail(`${name} is already declared`);
    const code = outputName(name, this.local(name) ? `p${this.scopes.length}` : 'p');
    this.scopes.at(-1)?.set(name, constant ? { ...constant, code } : variable(code, type));
    return code;
  }

  declareStruct(name: string, type: Type): void {
    this.scopes.at(-1)?.set(name, type);
  }

  variable(name: string, place: Place): Value | undefined {
    const local = this.local(name);
    return local && 'type' in local ? local : this.globals.variable(name, place);
  }

  type(name: string): Type | undefined {
    const local = this.local(name);
    if (local) return 'type' in local ? undefined : local;
    return TYPES.get(name) ?? this.globals.struct(name);
  }

  readTypeName(): Type {
    const { place } = this;
    const name = this.name();
    const type = this.type(name) ?? this.globals.struct(name);
    if (type) return type;
    const feature = featureOfType(name);
    if (feature) throw missingFeature(feature, name, place);
    return this.fail(`${name} is not a type`, place);
  }

  arrayOf(element: Type, length: number): Type {
    if (element.element && !isUnsized(element))
      this.globals.declare(`struct ${wrapperName(element)} { ${element.code} items; };`);
    return this.checkSize(arrayOf(element, length));
  }

  checkSize(type: Type): Type {
    if (Math.max(type.size, type.length ?? 0) > MAX_TYPE_SIZE)
      this.fail(`${type.name} holds over ${MAX_TYPE_SIZE} numbers`);
    return type;
  }

  private local(name: string): Value | Type | undefined {
    for (let at = this.scopes.length - 1; at >= 0; at--) {
      const found = this.scopes[at].get(name);
      if (found) return found;
    }
    return undefined;
  }
}
