import { attributeValue, BUILTIN_VARIABLES, type StageName, STATE_UNIFORMS } from './builtin-variables';
import { readDeclarator, readType } from './declarations';
import { readOverloads } from './functions';
import { featureOfType, INT, type Type, typeNamed } from './glsl-types';
import { outputName } from './names';
import { type GlobalDeclaration, type Outline, type Qualifiers, readOutline } from './outline';
import { type Globals, type Line, type PackFunction, Reader } from './reader';
import { missingFeature, type Place, type Preprocessed, ShaderError, type Token, type Uniform } from './types';
import { type ArrayUsage, type Value, variable } from './values';

/** In scalars. Devices pass about 120 in all. */
const MAX_PORT_SIZE = 512;

/** A varying or a fragment output. To the pack's code it is a plain global, which the generated main copies. */
export interface Port {
  name: string;
  code: string;
  type: Type;
  qualifiers: Qualifiers;
  usage: ArrayUsage;
  place: Place;
}

/** One stage's translation. It starts from `main` and reads each global and function when live code first uses it. */
export class Stage implements Globals {
  readonly tokens: Token[];
  readonly outline: Outline;
  readonly structs = new Map<number, Type>();
  readonly lines: Line[] = [];
  readonly uniforms = new Map<string, Uniform & { place: Place }>();
  readonly inputs: Port[] = [];
  readonly outputs: Port[] = [];
  depth = 0;
  private readonly hoisted: (Line & { order: number })[] = [];
  private readonly declared = new Set<string>();
  /** Null while its initialiser is being read. */
  private readonly variables = new Map<string, Value | null>();
  private readonly overloads = new Map<string, PackFunction[]>();

  constructor(
    readonly name: StageName,
    readonly source: Preprocessed,
    private readonly builtinValues: Record<string, string | undefined> = {},
  ) {
    this.tokens = source.tokens;
    this.outline = readOutline(source.tokens);
  }

  /** Gives the statements that set the globals and run the pack's main. */
  translateMain(): Line[] {
    const start = { file: this.source.path, line: 1 };
    const main = this.functions('main').find(({ parameters }) => parameters.length === 0);
    if (!main) throw new ShaderError('there is no main function', start);
    const text = `${main.use(start)}();`;
    return [...this.hoisted.toSorted((a, b) => a.order - b.order), { text, place: null }];
  }

  declare(text: string, place?: Place): void {
    if (!this.declared.has(text)) this.lines.push({ text, place: place ?? null });
    this.declared.add(text);
  }

  /**
   * GLSL leaves an output undefined on a path that does not set it, and packs get away with that on desktop drivers.
   * Here it would be zero. But an id that the pack sets to zero on some other path has a meaning for zero, such as
   * "glows", so it starts at −1, which is "no id" to packs.
   */
  noteZeroed({ code, type }: Value): void {
    const port = this.name === 'vertex' && type === INT && this.outputs.find((output) => output.code === code);
    const text = `${code} = -1;`;
    if (port && !this.hoisted.some((line) => line.text === text))
      this.hoisted.push({ text, place: port.place, order: -1 });
  }

  struct(name: string): Type | undefined {
    const at = this.outline.structs.get(name);
    return at === undefined ? undefined : (this.structs.get(at) ?? readType(new Reader(this, at)));
  }

  functions(name: string): PackFunction[] {
    const declarations = this.outline.functions.get(name);
    if (!declarations) return [];
    const overloads = this.overloads.get(name) ?? readOverloads(this, declarations, this.lines);
    this.overloads.set(name, overloads);
    return overloads;
  }

  variable(name: string, place: Place): Value | undefined {
    let value = this.variables.get(name);
    if (value === null) throw new ShaderError(`${name} depends on itself`, place);
    if (!value) {
      const declaration = this.outline.globals.get(name);
      if (declaration) this.variables.set(name, null);
      value = declaration ? this.readGlobal(declaration, place) : this.declareBuiltin(name, place);
      if (value) this.variables.set(name, value);
    }
    if (value?.usage) value.usage.wholeUses++;
    return value;
  }

  /** Declares one of `STATE_UNIFORMS` and gives its code. The pack's own declaration counts, if it has one. */
  stateUniform(name: string, place: Place): string {
    if (this.outline.globals.get(name)?.qualifiers.has('uniform')) this.variable(name, place);
    else this.declareUniform(name, typeNamed(STATE_UNIFORMS.get(name) ?? ''), place);
    return outputName(name);
  }

  private declareUniform(name: string, type: Type, place: Place, initial?: number[]): Value {
    const code = outputName(name);
    this.uniforms.set(name, {
      name,
      type: type.kind === 'sampler' ? type.code : type.name,
      place,
      ...(initial && { initial }),
    });
    this.declare(`uniform ${type.code} ${code};`, place);
    return variable(code, type);
  }

  private readGlobal(declaration: GlobalDeclaration, use: Place): Value {
    const { name, qualifiers, typeAt, nameAt, place } = declaration;
    const feature = qualifiers.has('buffer') ? 'storage buffers' : qualifiers.has('shared') && 'compute shaders';
    if (feature) throw missingFeature(feature, name, use);
    const typeName = this.tokens[typeAt].text;
    const lacking = !new Reader(this, typeAt).type(typeName) && featureOfType(typeName);
    if (lacking) throw missingFeature(lacking, name, use);

    const reader = new Reader(this, nameAt);
    const { type, initial } = readDeclarator(reader, readType(new Reader(this, typeAt)));
    if (reader.peek() !== ',') reader.expect(';');
    const ownName = name.replace('.', '_');
    if (qualifiers.has('uniform')) return this.declareUniform(ownName, type, place, initial?.numbers);

    const code = outputName(ownName, ownName !== name || STATE_UNIFORMS.has(name) ? 'p0' : 'p');
    const isConst = qualifiers.has('const') && initial?.isConstant;
    const fixed = initial?.isConstant ? ` = ${initial.code}` : '';
    this.lines.push({ text: `${isConst ? 'const ' : ''}${type.code} ${code}${fixed};`, place });
    if (isConst) return { ...initial, code };
    if (initial && !fixed) this.hoisted.push({ text: `${code} = ${initial.code};`, place, order: nameAt });

    const isVertex = this.name === 'vertex';
    const port = { name: declaration.linkName, code, type, qualifiers, place };
    if (qualifiers.has('out') || (isVertex && qualifiers.has('varying'))) return this.addPort(this.outputs, port);
    if (qualifiers.has('in') || qualifiers.has('varying') || qualifiers.has('attribute')) {
      if (!isVertex) return this.addPort(this.inputs, port);
      const value = attributeValue(name, type);
      if (value) this.hoisted.push({ text: `${code} = ${value};`, place, order: -1 });
    }
    return variable(code, type);
  }

  private declareBuiltin(name: string, place: Place): Value | undefined {
    const uniformType = STATE_UNIFORMS.get(name);
    if (uniformType) return this.declareUniform(name, typeNamed(uniformType), place);
    const builtin = BUILTIN_VARIABLES[this.name].get(name);
    if (!builtin) return undefined;
    const { type, role, linkName = name } = builtin;
    const code = role === 'native' ? name : outputName(name.replace('.', '_'));
    if (role !== 'native') this.declare(`${type.code} ${code};`);
    const initial = (this.builtinValues[name] ?? builtin.initial)?.replace(/\bp_(\w+)/g, (_, uniform: string) =>
      this.stateUniform(uniform, place),
    );
    if (initial) this.hoisted.push({ text: `${code} = ${initial};`, place, order: -1 });
    if (role === 'native' || role === 'global') return variable(code, type);
    const port = { name: linkName, code, type, qualifiers: new Map(), place };
    return this.addPort(role === 'input' ? this.inputs : this.outputs, port);
  }

  private addPort(ports: Port[], port: Omit<Port, 'usage'>): Value {
    if (port.type.size > MAX_PORT_SIZE) throw new ShaderError(`${port.name} is too large to leave a stage`, port.place);
    const usage = { wholeUses: 0, indices: new Set<number>() };
    ports.push({ ...port, usage });
    return { ...variable(port.code, port.type), usage: port.type.element && usage };
  }
}

/** Whether live code may touch this element of an array. */
export function usesElement({ usage }: Port, index: number): boolean {
  return usage.wholeUses > 0 || usage.indices.has(index);
}
