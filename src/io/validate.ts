import * as v from 'valibot';
import { InputError } from '../core/input-error';

/** Throws the rest of a sentence, as `ByteReader` does. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  throw new InputError(`is damaged: its ${v.getDotPath(result.issues[0]) ?? 'header'} is not valid`);
}

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeBetween(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(between(min, max), v.integer());
}
