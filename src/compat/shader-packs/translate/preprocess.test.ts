import { expect, test } from 'vitest';
import { faultOf } from '../../../../test/support/glsl';
import { preprocess } from './preprocess';
import { preprocessLines } from './preprocess-lines';

const run = (text, files = {}) =>
  preprocess('w/a.fsh', (path) => ({ 'w/a.fsh': text, ...files })[path], { ON: '', TWO: '2' });
const words = (text, files) =>
  run(text, files)
    .tokens.map((token) => token.text)
    .join(' ');
const doubling = (count, line) => Array.from({ length: count }, (_, at) => line(at));

test.each([
  ['#define A B + 1\n#define B A\nA', 'A + 1'],
  ['#define F(x, y) x * y\nF((1, 2),\nF(3, 4)) F', '( 1 , 2 ) * 3 * 4 F'],
  ['#define F (x)\nF(1)', '( x ) ( 1 )'],
  ['#define G(x) x + 1\n#define F G\nF(2)', '2 + 1'],
  ['#define JOIN(a, b) a##b\nJOIN(tex, TWO) JOIN(, x)', 'texTWO x'],
  ['#define A 1\nA\n#undef A\nA\n#define A 2 \\\n + 3 // note\nA', '1 A 2 + 3'],
  ['#if defined ON && !defined(OFF) && TWO * 3 == 6\na\n#else\nb\n#endif', 'a'],
  ['#if 0\n#if ( junk\n#error no\n#endif\n#elif 7 / 2 == 3\na\n#elif 1\nb\n#endif', 'a'],
  ['#define Q 0.5\n#if Q > 0.25 && UNKNOWN == 0\na\n#endif\n#endif', 'a'],
  ['/*\n#define A 1\n*/ A // /*\nb', 'A b'],
  ['#version 330 compatibility\n#extension GL_X : enable\n__VERSION__ __LINE__', '330 3'],
  ['\uFEFF#define A 1.e-3f\r\n// caf\xE9\r\nA\r\n', '1.e-3f'],
])('%j gives %s', (text, expected) => expect(words(text)).toBe(expected));

test('includes are relative or from the root, may be guarded, and keep their places', () => {
  const files = {
    'lib/b': '#ifndef B\n#define B\n#include "../w/c"\n#endif',
    'w/c': '#include "/lib/b"\n\nc /* live */',
  };
  const { tokens, comments } = run('#include "/lib/b"\n#if 0\n/* dead */\n#endif\n#define M m\nM', files);
  expect(tokens.map(({ text, place }) => `${text} ${place.file}:${place.line}`)).toEqual(['c w/c:3', 'm w/a.fsh:6']);
  expect(comments.map(({ text }) => text)).toEqual(['/* live */']);
});

test.each([
  ['\n#include "../../x"', 'w/a.fsh:2 #include "../../x" leaves'],
  ['#include "/../../shaders/x"', 'leaves'],
  ['#include "/../shaders/lib/x"', 'the pack has no file lib/x'],
  ['#include "gone"', 'w/a.fsh:1 the pack has no file w/gone'],
  ['#include "a.fsh"', 'include cycle: w/a.fsh > w/a.fsh'],
  ['\n#ifdef OFF', 'w/a.fsh:2 #if has no #endif'],
  ['#else', '#else has no #if'],
  ['#if 1 +\n#endif', 'cannot read the condition "1 +"'],
  ['#define F(a) a\nF(1, 2)', 'w/a.fsh:2 macro F takes 1 arguments, not 2'],
  ['#error too old', '#error too old'],
])('%j is refused', (text, message) => expect(faultOf(() => run(text))).toContain(message));

test('runaway macros and includes are refused', () => {
  const macros = doubling(40, (at) => `#define M${at} M${at + 1} M${at + 1}\n`).join('');
  expect(faultOf(() => run(`${macros}M0`))).toContain('expands to too much code');
  expect(faultOf(() => run(`#define F(x) x\n${'F('.repeat(200)}${')'.repeat(200)}`))).toContain('nested too deeply');
  const files = Object.fromEntries(doubling(40, (at) => [`w/${at}`, `#include "${at + 1}"\n`.repeat(at < 39 ? 2 : 0)]));
  expect(faultOf(() => run('#include "0"', files))).toContain('too much code');
});

test('properties run on across conditionals and comments, and take only their own macros', () => {
  const text =
    '\uFEFF# if only\r\n#define LOGS oak_log:axis=y birch_log\r\nblock.1 = LOGS \\\r\n#if TWO > 2\r\n old \\\r\n#else\r\n# note\r\n new \\\r\n#endif\r\n last\r\n\r\nscreen=TWO';
  expect(preprocessLines('p', text, { TWO: '2' })).toEqual([
    { text: 'block.1 = oak_log:axis=y birch_log new last', line: 3 },
    { text: 'screen=TWO', line: 12 },
  ]);
});
