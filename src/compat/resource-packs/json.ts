import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import { InputError, messageOf } from '../../core/input-error';
import { inMegabytes, PACK_LIMITS } from './limits';

/** A comment, a string in either quotes, a mark, or a bare word. */
const TOKEN =
  /(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)|"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^'\\]*(?:\\[^][^'\\]*)*'?|=>|[{}[\],:;=]|[^\s{}[\],:;=/#]+|\S/g;
const MARKS = new Map([...[...'{}[],:'].map((mark) => [mark, mark] as const), [';', ','], ['=', ':'], ['=>', ':']]);

function strictValue(token: string): string {
  if (/^(true|false|null)$/i.test(token)) return token.toLowerCase();
  if (/^["']/.test(token)) return JSON.stringify(token.slice(1, -1).replace(/\\(u[\da-f]{4}|[^])/gi, unescaped));
  return Number.isFinite(Number(token)) ? String(Number(token)) : JSON.stringify(token);
}

function unescaped(_: string, code: string): string {
  return code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : code === 'n' ? '\n' : code;
}

/** Rewrites what Minecraft's parser forgives: comments, loose quoting, spare commas and text after the end. */
function madeStrict(text: string): string {
  const tokens: string[] = [];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^(#|\/[/*])/.test(token)) continue;
    const closes = token === '}' || token === ']';
    if (closes && tokens.at(-1) === ',') tokens.pop();
    tokens.push(MARKS.get(token) ?? strictValue(token));
    depth += Number(token === '{' || token === '[') - Number(closes);
    if (depth === 0) break;
  }
  return tokens.join(' ');
}

function parseLeniently(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return JSON.parse(madeStrict(text));
    } catch {
      // The first error gives a place in the text as it was written.
      throw new InputError(`is not valid JSON (${messageOf(error).replace(/\s+/g, ' ')})`);
    }
  }
}

/** No more is decoded than shows that a file is too long. */
export function jsonText(bytes: Uint8Array): string {
  return strFromU8(bytes.subarray(0, PACK_LIMITS.jsonBytes + 1));
}

/** Throws the rest of a sentence. */
export function readJson<Schema extends v.GenericSchema>(schema: Schema, text: string): v.InferOutput<Schema> {
  if (text.length > PACK_LIMITS.jsonBytes) throw new InputError(`is over ${inMegabytes(PACK_LIMITS.jsonBytes)}`);
  if (text.includes('\0')) throw new InputError('is not UTF-8 text');
  const value = parseLeniently(text.trim());
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new InputError('is not a JSON object');
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(`has a bad ${v.getDotPath(issue) ?? 'value'} (${issue.message.slice(0, 200)})`);
}

/** Numbers and flags may be in quotes. */
export const NUMBER = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]), v.toNumber(), v.finite());
export const FLAG = v.pipe(
  v.union([v.boolean(), v.picklist(['true', 'false'])]),
  v.transform((flag) => String(flag) === 'true'),
);
export const COUNT = v.pipe(NUMBER, v.integer(), v.minValue(1), v.maxValue(2 ** 31));

/** Degrees, read as quarter turns from 0 to 3. */
export const QUARTER_TURNS = v.pipe(
  NUMBER,
  v.multipleOf(90),
  v.transform((degrees) => (degrees / 90) & 3),
);

/** One or a list of them, read as a list. */
export function oneOrMore<Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat()),
    v.array(item),
    v.nonEmpty(),
  );
}
