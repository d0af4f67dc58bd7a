// Expressions as closures. Each gives one component of its value, so nothing is allocated and a scalar mixes with any
// vector. True is 1 and false is 0.
import { InputError } from '../../../core/input-error';
import { NAMED_NUMBERS } from './enums';
import type { Expression } from './expression';

export type Value = number | boolean | ArrayLike<number>;
export type Evaluator = (component: number) => number;

export interface Scope {
  /** Called once for each use of a name. What it returns is called at each evaluation. */
  bind(name: string): () => Value | undefined;
  /** `frame` counts evaluations of the whole list, and `seconds` have passed since the last. */
  clock: { frame: number; seconds: number };
  random(): number;
}

/** Iris reads the times of `smooth` as half-lives in tenths of a second. */
const HALF_LIFE_SECONDS = 0.1;
const CONSTANTS = new Map([...NAMED_NUMBERS, ['pi', Math.PI], ['true', 1], ['false', 0]]);

const {
  abs,
  acos,
  asin,
  atan,
  atan2,
  ceil,
  cos,
  exp,
  floor,
  log,
  log10,
  log2,
  max,
  min,
  pow,
  round,
  sign,
  sin,
  sqrt,
  tan,
} = Math;
const radians = (x: number): number => (x * Math.PI) / 180;
const degrees = (x: number): number => (x * 180) / Math.PI;

type Arithmetic = Record<string, (a: number, b: number, c: number) => number>;

/** By how many arguments they take. */
const ARITHMETIC: Arithmetic[] = [
  {},
  {
    ...{
      abs,
      acos,
      asin,
      atan,
      ceil,
      cos,
      exp,
      floor,
      log,
      log10,
      log2,
      round,
      sign,
      sin,
      sqrt,
      tan,
      radians,
      degrees,
    },
    torad: radians,
    todeg: degrees,
    signum: sign,
    exp2: (x) => 2 ** x,
    exp10: (x) => 10 ** x,
    frac: (x) => x - floor(x),
    '-': (x) => -x,
    '!': (x) => Number(!x),
  },
  {
    ...{ atan2, pow, min, max },
    atan: atan2,
    log: (base, x) => log(x) / log(base),
    edge: (edge, x) => Number(x >= edge),
    fmod: (x, y) => x - y * floor(x / y),
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) => a % b,
    '<': (a, b) => Number(a < b),
    '>': (a, b) => Number(a > b),
    '<=': (a, b) => Number(a <= b),
    '>=': (a, b) => Number(a >= b),
    '&&': (a, b) => Number(Boolean(a && b)),
    '||': (a, b) => Number(Boolean(a || b)),
  },
  {
    clamp: (x, low, high) => max(low, min(x, high)),
    mix: (x, y, share) => x + (y - x) * share,
    lerp: (share, x, y) => x + (y - x) * share,
    between: (x, low, high) => Number(x >= low && x <= high),
    equals: (a, b, margin) => Number(abs(a - b) <= margin),
  },
];

/** `step` is given its last result, or NaN at first. */
function oncePerFrame({ clock }: Scope, step: (component: number, last: number) => number): Evaluator {
  const frames = [-1, -1, -1, -1];
  const results = new Float64Array(4).fill(NaN);
  return (component) => {
    if (frames[component] !== clock.frame) results[component] = step(component, results[component]);
    frames[component] = clock.frame;
    return results[component];
  };
}

function scalar(scope: Scope, compute: () => number): Evaluator {
  const once = oncePerFrame(scope, compute);
  return () => once(0);
}

function smooth(scope: Scope, [target, rise = () => 1, fall = rise]: Evaluator[]): Evaluator {
  return oncePerFrame(scope, (component, last) => {
    const value = target(component);
    const halfLife = (value > last ? rise : fall)(component) * HALF_LIFE_SECONDS;
    return Number.isFinite(last) && halfLife > 0
      ? value + (last - value) * 0.5 ** (scope.clock.seconds / halfLife)
      : value;
  });
}

function choose(args: Evaluator[]): Evaluator {
  return (component) => {
    let at = 0;
    while (at + 1 < args.length && !args[at](0)) at += 2;
    return args[min(at + 1, args.length - 1)](component);
  };
}

function areEqual(a: Evaluator, b: Evaluator): boolean {
  return a(0) === b(0) && a(1) === b(1) && a(2) === b(2) && a(3) === b(3);
}

function isAmong(args: Evaluator[]): number {
  for (let at = 1; at < args.length; at++) if (areEqual(args[0], args[at])) return 1;
  return 0;
}

function call(name: string, args: Evaluator[], scope: Scope): Evaluator {
  const count = args.length;
  const [a, b, c] = args;
  if (Object.hasOwn(ARITHMETIC[count] ?? {}, name)) {
    const apply = ARITHMETIC[count][name] as (...values: number[]) => number;
    if (count === 1) return (at) => apply(a(at));
    return count === 2 ? (at) => apply(a(at), b(at)) : (at) => apply(a(at), b(at), c(at));
  }
  if ((name === 'min' || name === 'max') && count > 0) return args.reduce((x, y) => call(name, [x, y], scope));
  if ((name === 'if' || name === 'ifb') && count % 2 === 1) return choose(args);
  if ((name === 'in' || name === '==') && count > 1) return scalar(scope, () => isAmong(args));
  if (name === '!=') return scalar(scope, () => 1 - isAmong(args));
  if (name === 'smooth' && count >= 1 && count <= 3) return smooth(scope, args);
  if (name === `vec${count}` && count >= 2 && count <= 4) return (at) => (at < count ? args[at](0) : 0);
  if (name === 'print' && count === 3) return c;
  if ((name === 'random' || name === 'randomInt') && (count === 0 || count === 2)) {
    const isWhole = name === 'randomInt';
    const [low, high] = count ? args : isWhole ? [() => -(2 ** 31), () => 2 ** 31] : [() => 0, () => 1];
    const roll = (): number => low(0) + scope.random() * (high(0) - low(0));
    return scalar(scope, isWhole ? () => floor(roll()) : roll);
  }
  throw new InputError(`there is no function ${name} that takes ${count} ${count === 1 ? 'argument' : 'arguments'}`);
}

function reference(name: string, elements: number[], scope: Scope): Evaluator {
  // A biome of another version or of a mod is one that the player is never in.
  const constant = CONSTANTS.get(name) ?? (name.startsWith('BIOME_') ? -1 : undefined);
  if (constant !== undefined) return () => constant;
  const read = scope.bind(name);
  // The documents say row and then column, but packs rely on GLSL's order.
  const index = elements.length > 1 ? elements[0] * 4 + elements[1] : elements.at(0);
  return (component) => {
    const value = read() ?? 0;
    return typeof value === 'object' ? (value[index ?? component] ?? 0) : Number(value);
  };
}

export function evaluatorOf(expression: Expression, scope: Scope): Evaluator {
  if (expression.kind === 'number') return () => expression.value;
  if (expression.kind === 'name') return reference(expression.name, expression.elements, scope);
  const { name, args } = expression;
  // Each `smooth` has a state of its own, so the id that it may start with is not needed.
  const hasId = name === 'smooth' && (args.length === 4 || (args.length > 1 && args[0].kind === 'number'));
  return call(
    name,
    args.slice(hasId ? 1 : 0).map((arg) => evaluatorOf(arg, scope)),
    scope,
  );
}
