import { elementOf, type Scalar, type Type } from './glsl-types';
import { outputName } from './names';
import { type Port, type Stage, usesElement } from './stage';
import { ShaderError } from './types';

/** What a stage needs at one of its edges: top-level declarations, and statements for its main. */
export interface Glue {
  declarations: string[];
  statements: string[];
}

/** One scalar on its way from the vertex stage to the fragment stage. */
interface Passage {
  written: string;
  read: (packed: string) => string;
}

/** Each scalar in a type, by the code that reaches it. A lone scalar counts as the first of a vector. */
function scalarsOf(type: Type, path: string, found: Map<string, { path: string; kind: Scalar }>): typeof found {
  const element = elementOf(type);
  if (type.rows === 1) found.set(path.replace(/^$/, '[0]'), { path, kind: type.kind as Scalar });
  for (const field of type.fields ?? []) scalarsOf(field.type, `${path}.${outputName(field.name)}`, found);
  const count = element ? (type.length ?? type.size / element.size) : 0;
  for (let at = 0; element && at < count; at++)
    scalarsOf(element, `${path}[${at}]${element.element ? '.items' : ''}`, found);
  return found;
}

function sourceOf(input: Port, outputs: Map<string, Port>): Port | undefined {
  const location = input.qualifiers.get('location');
  return outputs.get(input.name) ?? (location === undefined ? undefined : outputs.get(`${location}`));
}

function addPassages(output: Port, input: Port, smooth: Passage[], flat: Passage[]): void {
  const sources = scalarsOf(output.type, '', new Map());
  const isFlat = input.qualifiers.has('flat') || output.qualifiers.has('flat');
  for (const [key, target] of scalarsOf(input.type, '', new Map())) {
    const source = sources.get(key);
    if (!source || (input.type.element && !usesElement(input, parseInt(key.slice(1))))) continue;
    let written = output.code + source.path;
    let unpack = (packed: string): string => packed;
    if (source.kind !== 'float') written = `int(${written})`;
    else if (isFlat) [written, unpack] = [`floatBitsToInt(${written})`, (packed) => `intBitsToFloat(${packed})`];
    // Weighting by w cancels the division that makes interpolation follow perspective.
    else if (input.qualifiers.has('noperspective'))
      [written, unpack] = [`${written} * gl_Position.w`, (packed) => `${packed} * gl_FragCoord.w`];
    const read = (packed: string): string => `${input.code}${target.path} = ${target.kind}(${unpack(packed)});`;
    (isFlat || source.kind !== 'float' ? flat : smooth).push({ written, read });
  }
}

/**
 * Passes what the fragment stage reads and the vertex stage writes, scalar by scalar, packed four to a vector.
 * So types need not match or be ones that ES 3.00 can pass, no slot is wasted, and whatever is left out reads as zero.
 */
export function linkVaryings(vertex: Stage, fragment: Stage, maxVectors: number): { vertex: Glue; fragment: Glue } {
  const outputs = new Map<string, Port>();
  for (const port of vertex.outputs) outputs.set(port.name, port).set(`${port.qualifiers.get('location') ?? ''}`, port);
  const [smooth, flat]: Passage[][] = [[], []];
  for (const input of fragment.inputs) {
    const output = sourceOf(input, outputs);
    if (output) addPassages(output, input, smooth, flat);
    if (Math.ceil(smooth.length / 4) + Math.ceil(flat.length / 4) > maxVectors) {
      const needs = `over ${maxVectors} varying vectors`;
      throw new ShaderError(
        `with ${input.name}, the program needs ${needs}, which this device lacks`,
        input.place,
        needs,
      );
    }
  }

  const [writer, reader]: Glue[] = [0, 1].map(() => ({ declarations: [], statements: [] }));
  for (const [passages, qualifier, type] of [
    [smooth, 'smooth', 'vec4'],
    [flat, 'flat', 'ivec4'],
  ] as const) {
    for (let first = 0; first < passages.length; first += 4) {
      const name = `sh_${qualifier}${first / 4}`;
      const four = passages.slice(first, first + 4);
      writer.declarations.push(`${qualifier} out ${type} ${name};`);
      writer.statements.push(`${name} = ${type}(${[0, 1, 2, 3].map((at) => four[at]?.written ?? '0').join(', ')});`);
      reader.declarations.push(`${qualifier} in ${type} ${name};`);
      reader.statements.push(four.map(({ read }, at) => read(`${name}.${'xyzw'[at]}`)).join(' '));
    }
  }
  return { vertex: writer, fragment: reader };
}
