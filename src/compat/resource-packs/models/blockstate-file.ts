import * as v from 'valibot';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import { InputError } from '../../../core/input-error';
import { COUNT, FLAG, oneOrMore, QUARTER_TURNS, readJson } from '../json';
import { modelPath } from '../names';

/** A model, by its path, and how it is turned. */
export interface Choice {
  model: string;
  x: number;
  y: number;
  z: number;
  uvlock: boolean;
  weight: number;
}

/** A state is drawn as one choice from each of its parts. */
export type Part = Choice[];

/** Null for a state that it does not speak of. */
export type Blockstate = (properties: Properties) => Part[] | null;

type Test = (properties: Properties) => boolean;

const DEEPEST_CONDITION = 16;
/** Walls' sides were true or false until 1.16. */
const OLD_VALUES = new Map([
  ['true', ['low', 'tall']],
  ['false', ['none']],
]);

const PART = oneOrMore(
  v.object({
    // Until 1.13, the folder went unsaid.
    model: v.pipe(
      v.string(),
      v.transform((id) => modelPath(/[/:]/.test(id) ? id : `block/${id}`)),
    ),
    x: v.optional(QUARTER_TURNS, 0),
    y: v.optional(QUARTER_TURNS, 0),
    z: v.optional(QUARTER_TURNS, 0),
    uvlock: v.optional(FLAG, false),
    weight: v.optional(COUNT, 1),
  }),
);

const BLOCKSTATE = v.object({
  variants: v.optional(v.record(v.string(), PART)),
  multipart: v.optional(v.array(v.object({ when: v.optional(v.unknown(), {}), apply: PART }))),
});

function all(tests: Test[]): Test {
  return (properties) => tests.every((test) => test(properties));
}

/** `wanted` is a value, several as `a|b`, or any but those as `!a|b`. */
function hasValue({ name, properties: known = {} }: BlockDefinition, property: string, wanted: string): Test {
  // An empty cauldron had a level until 1.17.
  if (name === 'cauldron' && property === 'level') return () => wanted === '0';
  if (!Object.hasOwn(known, property)) throw new InputError(`names the property "${property}", which ${name} lacks`);
  const isNegated = wanted.startsWith('!');
  const values = wanted
    .slice(Number(isNegated))
    .split('|')
    .flatMap((value) => (known[property].includes(value) ? value : (OLD_VALUES.get(value) ?? [])));
  return (properties) => values.includes(properties[property]) !== isNegated;
}

function keyTest(block: BlockDefinition, key: string): Test {
  const pairs = key === 'normal' ? [] : key.split(',').filter((pair) => pair.trim());
  return all(
    pairs
      .map((pair) => pair.split('='))
      .map(([property, value = '']) => hasValue(block, property.trim(), value.trim())),
  );
}

function conditionTest(block: BlockDefinition, condition: unknown, depth = 0): Test {
  if (depth > DEEPEST_CONDITION) throw new InputError(`has conditions nested over ${DEEPEST_CONDITION} deep`);
  if (typeof condition !== 'object' || !condition) throw new InputError('has a condition that is not an object');
  return all(
    Object.entries(condition).map(([key, value]: [string, unknown]): Test => {
      if (typeof value !== 'object') return hasValue(block, key, String(value));
      if (!Array.isArray(value) || (key !== 'OR' && key !== 'AND'))
        throw new InputError(`has a bad condition on "${key}"`);
      const tests = value.map((inner) => conditionTest(block, inner, depth + 1));
      return key === 'AND' ? all(tests) : (properties) => tests.some((test) => test(properties));
    }),
  );
}

/** Throws the rest of a sentence. */
export function readBlockstate(text: string, block: BlockDefinition): Blockstate {
  const { variants, multipart } = readJson(BLOCKSTATE, text);
  if (!variants && !multipart) throw new InputError('has neither variants nor multipart');
  const wholes = Object.entries(variants ?? {}).map(([key, part]) => ({ test: keyTest(block, key), part }));
  const pieces = multipart?.map(({ when, apply }) => ({ test: conditionTest(block, when), part: apply }));
  return (properties) => {
    const whole = wholes.find(({ test }) => test(properties));
    return whole ? [whole.part] : (pieces?.filter(({ test }) => test(properties)).map(({ part }) => part) ?? null);
  };
}
