// Checks what a developer has defined, such as a block or a model. Each error names the field.
import type { ErrorCode } from '../api/errors';
import { InputError } from './input-error';

export function definitionError(field: string, problem: string, code: ErrorCode = 'invalid-definition'): InputError {
  return new InputError(`${field} ${problem}`, code, { field });
}

export function refuseField(field: string, expected: string, given: unknown, code?: ErrorCode): never {
  const shown = Array.isArray(given) ? `[${String(given)}]` : typeof given === 'string' ? `"${given}"` : String(given);
  throw definitionError(field, `must be ${expected}, not ${shown.slice(0, 80)}`, code);
}

/** With `keys`, any other is refused, since a misspelt one would be ignored in silence. */
export function readObject(
  field: string,
  given: unknown,
  keys?: readonly string[],
  code?: ErrorCode,
): Record<string, unknown> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) refuseField(field, 'an object', given, code);
  const stray = keys && Object.keys(given).find((key) => !keys.includes(key));
  if (stray === undefined) return given as Record<string, unknown>;
  // A call's options go by their own names.
  const path = field === 'options' ? stray : `${field}.${stray}`;
  throw definitionError(path, `is not known; ${field} may have ${keys?.join(', ')}`, code);
}

export function readList<Item>(
  field: string,
  given: unknown,
  most: number,
  readItem: (field: string, item: unknown) => Item,
  least = 1,
): Item[] {
  if (!Array.isArray(given)) refuseField(field, 'an array', given);
  if (given.length < least || given.length > most)
    throw definitionError(field, `must have ${least} to ${most} items, not ${given.length}`);
  return Array.from(given, (item, index) => readItem(`${field}[${index}]`, item));
}

export function readNumber(field: string, given: unknown, min: number, max: number): number {
  const fits = typeof given === 'number' && given >= min && given <= max;
  return fits ? given : refuseField(field, `a number from ${min} to ${max}`, given);
}

export function readNumbers(field: string, given: unknown, length: number, min: number, max: number): number[] {
  const numbers: unknown[] = Array.isArray(given) ? [...given] : [];
  const fit = numbers.length === length && numbers.every((it) => typeof it === 'number' && it >= min && it <= max);
  return fit ? (numbers as number[]) : refuseField(field, `${length} numbers from ${min} to ${max}`, given);
}

export function readChoice<Choice extends string | boolean>(
  field: string,
  given: unknown,
  choices: readonly Choice[],
): Choice {
  return choices.includes(given as Choice)
    ? (given as Choice)
    : refuseField(field, `one of ${choices.join(', ')}`, given);
}
