import { readParameters, readType } from './declarations';
import { outputName } from './names';
import type { FunctionDeclaration } from './outline';
import { type Globals, type Line, type PackFunction, Reader } from './reader';
import { Body } from './statements';
import { type Place, ShaderError } from './types';
import { typeNames } from './values';

const MAX_OVERLOADS = 256;

/** One overload of a pack's function. Its body is translated when it is first called. */
class Overload implements PackFunction {
  readonly result;
  readonly parameters;
  visibleFrom: number;
  private state: 'unused' | 'open' | 'done' = 'unused';

  constructor(
    private readonly globals: Globals,
    readonly declaration: FunctionDeclaration,
    private readonly prefix: string,
    private readonly output: Line[],
  ) {
    this.visibleFrom = declaration.nameAt;
    this.result = readType(new Reader(globals, declaration.typeAt));
    this.parameters = readParameters(new Reader(globals, declaration.nameAt + 1));
  }

  use(from: Place): string {
    const { nameAt, bodyAt } = this.declaration;
    const { text: name, place } = this.globals.tokens[nameAt];
    const code = outputName(name, this.prefix);
    if (this.state === 'done') return code;
    if (this.state === 'open') throw new ShaderError(`${name} calls itself, which GLSL does not allow`, from);
    if (bodyAt === undefined) throw new ShaderError(`${name} is declared but has no body`, from);
    this.state = 'open';
    const reader = new Reader(this.globals, bodyAt);
    const body = new Body(reader, this.result);
    reader.scoped(() => {
      // Packs count on an `out` that is not written keeping its value, as it does where drivers inline calls.
      const list = this.parameters.map(({ name, type, mode }, at) => {
        return `${mode === 'out' ? 'inout ' : ''}${type.code} ${reader.declareLocal(name ?? `${at}`, type)}`;
      });
      body.readFunction(`${this.result.code} ${code}(${list.join(', ')})`, place);
    });
    // All that it uses has been written by now, so the output needs no prototypes.
    for (const line of body.lines) this.output.push(line);
    this.state = 'done';
    return code;
  }
}

/** Each gets a name of its own, since types that differ on the desktop, such as float and double, may not here. */
export function readOverloads(globals: Globals, declarations: FunctionDeclaration[], output: Line[]): PackFunction[] {
  const overloads = new Map<string, Overload>();
  let refusal: ShaderError | undefined;
  for (const [index, declaration] of declarations.entries()) {
    const { text, place } = globals.tokens[declaration.nameAt];
    if (index >= MAX_OVERLOADS) throw new ShaderError(`${text} has over ${MAX_OVERLOADS} overloads`, place);
    try {
      const overload = new Overload(globals, declaration, `f${index || ''}`, output);
      const key = typeNames(overload.parameters);
      const earlier = overloads.get(key);
      overload.visibleFrom = earlier?.visibleFrom ?? overload.visibleFrom;
      if (earlier?.declaration.bodyAt === undefined) overloads.set(key, overload);
    } catch (error) {
      // An overload that takes an image must not spoil the others.
      if (!(error instanceof ShaderError && error.needs)) throw error;
      refusal = error;
    }
  }
  if (refusal && overloads.size === 0) throw refusal;
  return [...overloads.values()];
}
