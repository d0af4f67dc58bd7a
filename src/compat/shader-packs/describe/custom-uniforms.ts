import { InputError } from '../../../core/input-error';
import { hash2, toUnit } from '../../../core/random';
import { evaluatorOf, type Scope, type Value } from './evaluate';
import { parseExpression } from './expression';
import type { CustomUniform } from './plan';
import type { Properties } from './properties';

/** A built-in uniform by name. Matrices are by columns. One that is unknown counts as zero. */
export type BuiltInLookup = (name: string) => Value | undefined;

export interface CustomUniforms {
  /** The uniforms, without the variables. `update` writes into the same arrays. A bool is 0 or 1. */
  values: Map<string, Float64Array>;
  /** The built-in uniforms that the expressions read. */
  inputs: Set<string>;
  /** Once a frame. The first call, and one with `Infinity`, settle every `smooth` at once. */
  update(secondsPassed: number): void;
}

const WIDTHS = { float: 1, int: 1, bool: 1, vec2: 2, vec3: 3, vec4: 4 };

/** `list` is in order of dependence, as a plan has it. */
export function compileCustomUniforms(list: CustomUniform[], lookup: BuiltInLookup): CustomUniforms {
  const all = new Map(list.map(({ name, type }) => [name, new Float64Array(WIDTHS[type])]));
  const inputs = new Set<string>();
  const clock = { frame: 0, seconds: 0 };
  let rolls = 0;
  const bind: Scope['bind'] = (name) => {
    const own = all.get(name);
    if (own) return own.length === 1 ? () => own[0] : () => own;
    inputs.add(name);
    return () => lookup(name);
  };
  // Seeded, so that a rendered picture can be repeated.
  const scope = { bind, clock, random: () => toUnit(hash2(1, rolls++, 0)) };
  const steps = [...all.values()].map((value, index) => {
    const { type, expression } = list[index];
    const evaluate = evaluatorOf(parseExpression(expression), scope);
    return (): void => {
      for (let at = 0; at < value.length; at++) value[at] = evaluate(at);
      if (type === 'int') value[0] = Math.trunc(value[0]);
      else if (type === 'bool') value[0] = value[0] ? 1 : 0;
    };
  });
  return {
    values: new Map([...all].filter((_, index) => list[index].isUniform)),
    inputs,
    update(secondsPassed) {
      clock.frame++;
      clock.seconds = secondsPassed;
      for (const step of steps) step();
    },
  };
}

interface Definition {
  key: string;
  uniform: CustomUniform;
  /** The names that it reads and that are not yet in order. */
  waitsFor: Set<string>;
}

function readDefinitions(properties: Properties): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const key of properties.under('').filter((key) => /^(uniform|variable)\./.test(key))) {
    const [, kind, type, name] = /^(\w+)\.(\w+)\.(\w+)$/.exec(key) ?? [];
    const waitsFor = new Set<string>();
    const bind: Scope['bind'] = (used) => (waitsFor.add(used), () => 0);
    const expression = properties.expanded(key);
    try {
      if (!Object.hasOwn(WIDTHS, type)) throw new InputError(`the types are ${Object.keys(WIDTHS).join(', ')}`);
      evaluatorOf(parseExpression(expression), { bind, clock: { frame: 0, seconds: 0 }, random: () => 0 });
      const uniform = { name, type: type as CustomUniform['type'], isUniform: kind === 'uniform', expression };
      definitions.set(name, { key, uniform, waitsFor });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      properties.warn(key, `is ignored: ${error.message}`);
    }
  }
  return definitions;
}

/** Each comes after those that it reads. Faulty ones are left out with a warning, and read as zero. */
export function readCustomUniforms(properties: Properties): CustomUniform[] {
  const definitions = readDefinitions(properties);
  const readers = new Map([...definitions.keys()].map((name) => [name, [] as Definition[]]));
  for (const definition of definitions.values())
    for (const name of definition.waitsFor) if (!readers.get(name)?.push(definition)) definition.waitsFor.delete(name);
  const ordered = [...definitions.values()].filter(({ waitsFor }) => waitsFor.size === 0);
  for (const { uniform } of ordered)
    for (const reader of readers.get(uniform.name) ?? []) {
      reader.waitsFor.delete(uniform.name);
      if (reader.waitsFor.size === 0) ordered.push(reader);
    }
  for (const { key, waitsFor } of definitions.values())
    if (waitsFor.size > 0)
      properties.warn(key, `is ignored: it is defined in a circle, through ${[...waitsFor].join(', ')}`);
  return ordered.map(({ uniform }) => uniform);
}
