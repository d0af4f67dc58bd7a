// Readers for what users type in a link, on the command line or in a script. Each error names the option.
import { type Vec3, WORLD_LIMIT } from './coordinates';
import { InputError } from './input-error';

export type Parser<Value> = (name: string, input: unknown) => Value;

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function toNumber(input: unknown): number {
  return DECIMAL.test(String(input).trim()) ? Number(input) : NaN;
}

export function refuse(name: string, expected: string, input: unknown): never {
  throw new InputError(`${name} must be ${expected}, not "${String(input)}"`, 'invalid-input', { field: name });
}

export function numberBetween(min: number, max: number): Parser<number> {
  return (name, input) => {
    const value = toNumber(input);
    return value >= min && value <= max ? value : refuse(name, `a number from ${min} to ${max}`, input);
  };
}

export function integerBetween(min: number, max: number): Parser<number> {
  return (name, input) => {
    const value = toNumber(input);
    return Number.isInteger(value) && value >= min && value <= max
      ? value
      : refuse(name, `a whole number from ${min} to ${max}`, input);
  };
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Parser<Choice> {
  return (name, input) =>
    choices.find((choice) => choice === String(input).trim().toLowerCase()) ??
    refuse(name, `one of ${choices.join(', ')}`, input);
}

export const parseBoolean: Parser<boolean> = (name, input) => oneOf(['true', 'false'])(name, input) === 'true';

export const parseYaw: Parser<number> = (name, input) => {
  const degrees = toNumber(input);
  return Number.isFinite(degrees) ? degrees : refuse(name, 'a number of degrees', input);
};

export const parsePitch = numberBetween(-90, 90);

/** Takes `X,Y,Z` or an array of three numbers. */
export const parsePosition: Parser<Vec3> = (name, input) => {
  const position = String(input).split(',').map(toNumber);
  return position.length === 3 && position.every((value) => Math.abs(value) <= WORLD_LIMIT)
    ? (position as Vec3)
    : refuse(
        name,
        `${typeof input === 'string' ? 'X,Y,Z' : '[x, y, z]'}, each within ${WORLD_LIMIT.toLocaleString('en')} of 0`,
        input,
      );
};

/** Reads `HH:MM` as hours since midnight. */
export const parseTime: Parser<number> = (name, input) => {
  const match = /^(\d?\d):([0-5]\d)$/.exec(String(input).trim());
  const hours = match ? Number(match[1]) + Number(match[2]) / 60 : NaN;
  return hours <= 24 ? hours % 24 : refuse(name, 'a time of day like 17:45', input);
};

export function formatTime(hours: number): string {
  const minutes = Math.floor(hours * 60 + 1e-6);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
