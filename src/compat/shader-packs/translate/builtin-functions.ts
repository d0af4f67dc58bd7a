import { BUILTIN_TABLE } from './builtin-table';
import { type Scalar, shaped, type Type, typeNamed } from './glsl-types';
import { eachComponent } from './values';

export interface Parameter {
  type: Type;
  mode: 'in' | 'out' | 'offset';
}

export interface Signature {
  result: Type;
  parameters: Parameter[];
}

export interface Builtin extends Signature {
  name: string;
  /** What stands in for a function that ES 3.00 lacks. See the table. */
  expression?: string;
  body?: string;
}

const PLACEHOLDER = /\b(?:[FIUBNnMQ]\b|g(?=vec4|sampler))/g;
const MATRICES = [2, 3, 4].flatMap((columns) => [2, 3, 4].map((rows) => `mat${columns}x${rows}`));
const SIZED = [1, 2, 3, 4].flatMap((size) => {
  const name = (kind: Scalar): string => shaped(kind, size).name;
  const sized = { F: name('float'), I: name('int'), U: name('uint'), B: name('bool') };
  return (['float', 'int', 'uint'] as const).map((n) => ({ ...sized, N: name(n), n }));
});
const MEANINGS: Record<string, Record<string, string>[]> = {
  g: ['', 'i', 'u'].map((g) => ({ g })),
  M: MATRICES.map((M) => ({ M })),
  Q: ['mat2', 'mat3', 'mat4'].map((Q) => ({ Q })),
};

const families = new Map<string, string[]>();
for (const line of BUILTIN_TABLE.split('\n'))
  for (const name of line.split('(')[0].split(' ').slice(1)) families.set(name, [...(families.get(name) ?? []), line]);
const expanded = new Map<string, Builtin[]>();

function expand(name: string, family: string): Builtin[] {
  const meanings: Record<string, string>[] = MEANINGS[family.match(PLACEHOLDER)?.[0] ?? ''] ?? SIZED;
  const lines = new Set(meanings.map((meaning) => family.replace(PLACEHOLDER, (letter) => meaning[letter])));
  return [...lines].map((line) => {
    const [, result, list, expression, body] = /^(\w+) .*?\((.*?)\)(?: = (.*)| (.*))?$/.exec(line) ?? [];
    const parameters = list.split(', ').map((text): Parameter => {
      const [type, mode] = text.split(' ').reverse();
      return { type: typeNamed(type), mode: mode === 'out' ? 'out' : mode ? 'offset' : 'in' };
    });
    return { name, result: typeNamed(result), parameters, expression, body };
  });
}

/** Old names, such as `texture2DGradARB` and `shadow2DLod`, give today's functions. */
export function builtinsNamed(written: string): Builtin[] {
  const name = written.replace(
    /^(texture|shadow|texelFetch|textureSize)(?:2DRect|2DArray|[123]D|Cube)(\w*?)(?:ARB|EXT)?$/,
    (_, stem: string, rest: string) => (stem === 'shadow' ? 'texture' : stem) + rest,
  );
  const lines = families.get(name);
  if (!lines) return [];
  const builtins = expanded.get(name) ?? lines.flatMap((line) => expand(name, line));
  expanded.set(name, builtins);
  return builtins;
}

/** The feature behind a desktop function that nothing can stand in for. */
export function featureOfFunction(name: string): string | undefined {
  if (/^image(Load|Store|Size|Atomic)/.test(name)) return 'images';
  if (/^atomic[A-Z]/.test(name)) return 'atomics';
  if (/^subgroup[A-Z]/.test(name)) return 'subgroups';
  return /^(barrier|(groupM|m)emoryBarrier\w*)$/.test(name) ? 'compute shaders' : undefined;
}

const { abs, sign, floor, ceil, trunc, round, sqrt, pow, exp, log, log2, sin, cos, tan, asin, acos, min, max } = Math;
const BY_COMPONENT: Record<string, ((...numbers: number[]) => number) | undefined> = {
  ...{ abs, sign, floor, ceil, trunc, round, sqrt, pow, exp, log, log2, sin, cos, tan, asin, acos, min, max },
  atan: (y, x = 1) => Math.atan2(y, x),
  exp2: (x) => 2 ** x,
  inversesqrt: (x) => 1 / sqrt(x),
  radians: (x) => (x * Math.PI) / 180,
  degrees: (x) => (x * 180) / Math.PI,
  fract: (x) => x - floor(x),
  mod: (x, y) => x - y * floor(x / y),
  step: (edge, x) => Number(x >= edge),
  clamp: (x, low, high) => min(max(x, low), high),
  mix: (x, y, share) => x + (y - x) * share,
  fma: (x, y, z) => x * y + z,
};

/** Covers what array sizes and a pack's settings are worked out with. The driver folds the rest. */
export function foldBuiltin(name: string, operands: number[][]): number[] | undefined {
  const [a, b] = operands;
  if (name === 'length') return [Math.hypot(...a)];
  if (name === 'normalize') return a.map((x) => x / Math.hypot(...a));
  if (name === 'dot') return [a.reduce((sum, x, at) => sum + x * b[at], 0)];
  const operation = BY_COMPONENT[name];
  return operation && eachComponent(operands, operation);
}
