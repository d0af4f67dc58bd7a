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

export function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most));
}

/** One that is too long is refused before its items are looked at. */
export function listOf<Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> {
  return v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item)) as v.GenericSchema<Item[]>;
}

export function wholeBetween(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(between(min, max), v.integer());
}
