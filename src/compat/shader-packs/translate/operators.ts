/** The binary operators, loosest first. */
const LEVELS = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];

export const PRECEDENCE = new Map(LEVELS.flatMap((level, at) => level.split(' ').map((op) => [op, at + 1] as const)));

const OPERATIONS: Record<string, (a: number, b: number) => number | boolean> = {
  '||': (a, b) => a !== 0 || b !== 0,
  '^^': (a, b) => (a !== 0) !== (b !== 0),
  '&&': (a, b) => a !== 0 && b !== 0,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => (a < 0 ? a >> b : a >>> b),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

/** Booleans are 0 and 1. */
export function applyBinary(op: string, a: number, b: number): number {
  return Number(OPERATIONS[op](a, b));
}

export function applyUnary(op: string, a: number): number {
  return op === '-' ? -a : op === '!' ? Number(a === 0) : op === '~' ? ~a : a;
}
