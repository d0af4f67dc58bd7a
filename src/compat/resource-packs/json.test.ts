import * as v from 'valibot';
import { expect, it } from 'vitest';
import { toBytes } from '../../../test/support/packs';
import { jsonText, readJson } from './json';

const read = (text: string) => readJson(v.unknown(), jsonText(toBytes(text)));

it.each([
  '\uFEFF{\r\n"a": ["#b//", 1]\r\n}\r\n',
  '// Mine\n{"a": /* both */ ["#b//", 1] # done\n}',
  "{a = ['#b//'; 1.]}",
  '{"a": ["#b\\u002f/", 1,],}',
  '{"a": ["#b//", 1]}} and more',
])('reads %j as Minecraft would', (text) => {
  expect(read(text)).toEqual({ a: ['#b//', 1] });
});

it.each([
  ['{"a": [1', /not valid JSON/],
  ['{"a": 1 "b": 2}', /not valid JSON/],
  ['', /not valid JSON/],
  ['[]', /not a JSON object/],
  ['{\0}\0', /not UTF-8/],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
