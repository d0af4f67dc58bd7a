import { type Builtin, builtinsNamed, featureOfFunction, foldBuiltin, type Signature } from './builtin-functions';
import { binary } from './arithmetic';
import { canConvert, typeNamed, VOID } from './glsl-types';
import type { PackFunction, Reader } from './reader';
import { missingFeature, type Place } from './types';
import { cast, derive, typeNames, type Value, variable } from './values';

const ARGUMENT_NAMES = 'abcde';
/** The texel offsets that every WebGL2 device takes. */
const [MIN_OFFSET, MAX_OFFSET] = [-8, 7];

/** Fewer conversions are better, and then those to float. Infinity if the arguments do not fit. */
function costOf({ parameters }: Signature, given: Value[]): number {
  if (parameters.length !== given.length) return Infinity;
  let cost = 0;
  for (let at = 0; at < given.length; at++) {
    const { type, mode } = parameters[at];
    const value = given[at];
    if (!(mode === 'out' ? canConvert(type, value.type) : canConvert(value.type, type))) return Infinity;
    if (mode === 'offset' && !value.numbers?.every((each) => each >= MIN_OFFSET && each <= MAX_OFFSET)) return Infinity;
    if (type.kind !== value.type.kind) cost += type.kind === 'float' ? 100 : 101;
  }
  return cost;
}

/** The first wins a tie. */
function bestOf<T extends Signature>(candidates: T[], given: Value[]): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const candidate of candidates) {
    const cost = costOf(candidate, given);
    if (cost < lowest) [best, lowest] = [candidate, cost];
    if (cost === 0) break;
  }
  return best;
}

function parameterList({ parameters }: Signature, nameOf: (at: number) => string): string {
  return parameters
    .map(({ type, mode }, at) => `${mode === 'out' ? 'inout ' : ''}${type.code} ${nameOf(at)}`)
    .join(', ');
}

/** An `out int` may be received in a float. That takes a function in between. */
function adaptOutputs(reader: Reader, name: string, callee: Signature, given: Value[]): string {
  const changed = given.flatMap(({ type }, at) => (type.name === callee.parameters[at].type.name ? [] : [at]));
  if (changed.length === 0) return name;
  const adapter = `sh_adapt${reader.at}`;
  const { result } = callee;
  const parameters = callee.parameters.map(({ mode }, at) => ({ mode, type: given[at].type }));
  const inner = `${name}(${given.map((_, at) => (changed.includes(at) ? `b${at}` : `a${at}`)).join(', ')})`;
  const body = [
    ...changed.map((at) => `${callee.parameters[at].type.code} b${at};`),
    result === VOID ? `${inner};` : `${result.code} result = ${inner};`,
    ...changed.map((at) => `a${at} = ${given[at].type.code}(b${at});`),
    result === VOID ? '' : 'return result;',
  ];
  const list = parameterList({ result, parameters }, (at) => `a${at}`);
  reader.globals.declare(`${result.code} ${adapter}(${list}) { ${body.join(' ')} }`);
  return adapter;
}

function callCode(reader: Reader, name: string, callee: Signature, given: Value[]): string {
  return `${adaptOutputs(reader, name, callee, given)}(${given.map(({ code }) => code).join(', ')})`;
}

function callBuiltin(reader: Reader, builtin: Builtin, given: Value[]): Value {
  const { name, result, parameters, expression, body } = builtin;
  if (body) {
    const helper = `sh_${name}_${parameters.map(({ type }) => type.name).join('_')}`;
    reader.globals.declare(`${result.code} ${helper}(${parameterList(builtin, (at) => ARGUMENT_NAMES[at])}) ${body}`);
    return variable(callCode(reader, helper, builtin, given), result);
  }
  const code =
    expression?.replace(/\b[a-e]\b/g, (letter) => given[ARGUMENT_NAMES.indexOf(letter)].code) ??
    callCode(reader, name, builtin, given);
  if (/^(dFd|fwidth)/.test(name)) return variable(code, result);
  return derive(code, result, given, (...operands) => foldBuiltin(name, operands));
}

function transformVertex(reader: Reader, place: Place): Value {
  const [matrix, vertex] = ['gl_ModelViewProjectionMatrix', 'gl_Vertex'].map(
    (name) => reader.variable(name, place) ?? reader.fail('ftransform works only in a vertex shader', place),
  );
  const { code, type } = binary('*', matrix, vertex, place);
  return variable(`(${code})`, type);
}

/** Chooses among the pack's functions and the built-in ones of that name, and converts the arguments. */
export function call(reader: Reader, name: string, written: Value[], place: Place): Value {
  const own = reader.globals.functions(name);
  const builtins = builtinsNamed(name);
  const visible = own.filter(({ visibleFrom }) => visibleFrom < reader.at);
  const callee = bestOf<PackFunction | Builtin>([...visible, ...builtins], written) ?? bestOf(own, written);
  if (!callee) {
    if (name === 'ftransform') return transformVertex(reader, place);
    const isKnown = own.length + builtins.length > 0;
    return reader.fail(
      isKnown ? `no form of ${name} takes (${typeNames(written)})` : `there is no function ${name}`,
      place,
    );
  }
  const given = written.map((value, at) => {
    const { type, mode } = callee.parameters[at];
    return mode === 'out' ? value : cast(value, type.kind);
  });
  if ('use' in callee) return variable(callCode(reader, callee.use(place), callee, given), callee.result);
  const result = callBuiltin(reader, callee, given);
  return name.startsWith('shadow') ? variable(`vec4(${result.code})`, typeNamed('vec4')) : result;
}

export function refuseMissingFunction(reader: Reader, name: string, place: Place): void {
  const feature = featureOfFunction(name);
  if (feature && reader.globals.functions(name).length === 0) throw missingFeature(feature, name, place);
}
