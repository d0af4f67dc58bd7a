import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { compactCode } from '../scripts/compact-chunks';
import { minifyGlsl } from '../scripts/minify-glsl.js';
import { withPlainExports } from '../scripts/plain-exports';
import { globalNameShortener, shortenLocalNames } from '../scripts/shorten-glsl-names.js';
import { findMemberNames, renameMembers } from '../scripts/shorten-member-names';
import { shortenPrivateNames } from '../scripts/shorten-private-names';

const read = (path) => readFileSync(`dist/${path}`, 'utf8');
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

test("no chunk imports a page's or a worker's entry file, which WebKit would run a second time", () => {
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => read(`assets/${name}`)).join('\n');
  const imported = found(code, /\b(?:from|import)\s*\(?["'`]\.\/([\w.-]+\.js)/g);
  const entries = [
    ...found(read('index.html') + read('still.html'), /<script [^>]*src="\.\/assets\/([^"]+)"/g),
    ...found(code, /new URL\(["'`]([\w.-]+\.js)/g),
  ];
  expect(entries.map((name) => name.split('-')[0]).sort()).toEqual(['index', 'planner', 'shrinker', 'still', 'worker']);
  // Every script is either an entry or is imported, and none is both.
  expect([...entries, ...new Set(imported)].sort()).toEqual(scripts.sort());
});

test('a first visit fetches no more than 300 KB, gzipped, before it can draw', () => {
  const page = found(read('index.html'), /(?:src|href)="\.\/assets\/([^"]+)"/g);
  const files = new Set([...page, ...page.flatMap((name) => found(read(`assets/${name}`), /(worker-[\w-]+\.js)/g))]);
  for (const name of files)
    for (const next of found(read(`assets/${name}`), /\b(?:from|import)["']\.\/([\w.-]+\.js)/g)) files.add(next);
  const bytes = ['../index.html', ...files].reduce((sum, name) => sum + gzipSync(read(`assets/${name}`)).length, 0);
  expect([...files].filter((name) => name.startsWith('worker-core'))).toHaveLength(1);
  // Both the page and the workers have the table of biomes, and one file serves them.
  expect([...files].filter((name) => read(`assets/${name}`).includes('deep_lukewarm_ocean'))).toHaveLength(1);
  expect(bytes).toBeLessThanOrEqual(300_000);
});

test('the embed leaves the code for packs to a second script, which a bundler can find', () => {
  const holders = ['embed.js', 'embed-packs.js'].filter((name) => read(name).includes('gbuffers_terrain'));
  expect(holders).toEqual(['embed-packs.js']);
  expect(read('embed-module.js')).toContain("import('./embed-packs.js')");
});

test('a minified shader has the same tokens, and its directives the same spaces', () => {
  const source = `/** Two
   * lines. */
  #define HALF (1.0 / 2.0) // not a function
  #define TWICE(x) \\
    (x + x)

  float f(float a, int b) {
    return a - -1. + float(b++ + ++b) * .5; // the end
  }`;
  expect(minifyGlsl(source).split('\n')).toEqual([
    '#define HALF (1.0 / 2.0)',
    '#define TWICE(x) (x + x)',
    'float f(float a,int b){',
    'return a- -1.+float(b++ + ++b)*.5;',
    '}',
    '',
  ]);
});

test.each([
  ['a field', 'float f(Air air){float haze=air.haze*1e3;return haze;}', 'float f(Air a){float b=a.haze*1e3;return b;}'],
  ['a letter in use', 'float f(float value){return a+value;}', 'float f(float b){return a+b;}'],
  ['a uniform that an initialiser reads', 'void f(){float time=time*2.;g(time);}'],
  ['a uniform that is read after the block', 'void f(){if(x){float time=1.;}g(time);}'],
  ['a varying of the other branch', 'void f(){\n#if A\nvec2 uv=h();\n#endif\ng(uv);}'],
  ['what a macro reads', '#define TAP g(uv);\nvoid f(vec2 uv){TAP}'],
  ['what an included file reads', 'void f(vec2 uv){\n#include "tap.glsl"\n}'],
])("short names for a shader's variables spare %s", (_, source, shortened = source) => {
  expect(shortenLocalNames(source)).toBe(shortened);
});

test("a shader's functions and constants get one short name in every file, unless a script names them", () => {
  const shaders = [
    'const float REACH=2.;\nfloat ripples(){return REACH;}\nvoid readVertex(){}',
    '#include "ripples.glsl"\nvoid main(){readVertex();color=ripples();}',
  ];
  expect(shaders.map(globalNameShortener(shaders, "const epilogue = 'readVertex();'"))).toEqual([
    'const float _0=2.;\nfloat _1(){return _0;}\nvoid readVertex(){}',
    '#include "ripples.glsl"\nvoid main(){readVertex();color=_1();}',
  ]);
});

test('a class does the same with short private names, and keeps any that it may read from another object', async () => {
  const source = `class Account {
    private total = 1;
    private limit = 7;
    private rate = 2;
    constructor(private readonly bonus = 10, readonly owner = 'Ann') { this.total += this.bonus; }
    get balance() { return this.total; }
    private set balance(value) { this.total = value; }
    private double() { const { total, bonus: extra } = this; return [1].map(() => total * 2 + extra + this.total); }
    report(other) {
      const inner = { rate: 5, read() { return this.rate; } };
      return [this.double(), other.limit, inner.read(), this.rate, other.balance, other.owner];
    }
  }`;
  const shortened = shortenPrivateNames(source, 'account.ts');
  const { code } = await transformWithOxc(shortened, 'account.ts');
  const Account = new Function(`${code}; return Account`)();
  expect(new Account().report(new Account(3))).toEqual([[43], 7, 5, 2, 4, 'Ann']);
  expect(Object.keys(new Account()).sort()).toEqual(['e', 'limit', 'owner', 'rate', 't']);
  expect(shortened).not.toContain('double');
});

test.each(['Object.assign(this, other)', 'return { ...this }', 'return this[other]'])(
  'a class keeps its private names if it does this: %s',
  (statement) => {
    const source = `class Camera { private target = 0; use(other) { ${statement}; } }`;
    expect(shortenPrivateNames(source, 'camera.ts')).toBe(source);
  },
);

test('a member may not have a name that a private one could be given', () => {
  expect(() => shortenPrivateNames('class Hit extends Ray { t = 0; }', 'hit.ts')).toThrow('"t" a longer name');
});

test("only a name that nothing but code can see counts as a member's", () => {
  const source = `export function isExported() {}
    interface Saved { isTyped: boolean }
    class World {
      isHidden = true; isTyped = true; isKeyed = true; isQuoted = true; isExported = true; facing = 0;
      constructor(readonly seaLevel = 0) {}
      drawAll() { return { isKeyed: this['isQuoted'] }; }
    }`;
  expect(findMemberNames([['world.ts', source]])).toEqual(['isHidden', 'seaLevel', 'drawAll']);
});

test('a member is renamed wherever it is used, and a variable of its name is not', () => {
  const source = 'class A { isOn = 1; m(o) { const { isOn = 2 } = o; return [o?.isOn, o[isOn], isOn]; } }';
  expect(renameMembers(source, new Map([['isOn', 'q']]))).toBe(
    'class A { q = 1; m(o) { const { q: isOn = 2 } = o; return [o?.q, o[isOn], isOn]; } }',
  );
});

test('a compacted chunk does the same, with arrows wherever a function need be neither hoisted nor made', () => {
  const source = `const early = hoisted();
    function hoisted() { return 1; }
    function Made() {}
    function counted() { return arguments.length; }
    function plain(x = 3) { return x; }
    class Box { size; later; constructor() { this.size = 4; } }
    const code = new Uint8Array([0, 97, 115, 109, 1, 255]);
    globalThis.done([early, typeof new Made(), counted(0, 0), plain(), { ...new Box() }, code]);`;
  const run = (code) => new Promise((done) => new Function('globalThis', code)({ done }));
  const compacted = compactCode(source);
  expect(found(compacted, /function (\w+)/g)).toEqual(['hoisted', 'Made', 'counted']);
  expect(compacted).not.toMatch(/size;|115/);
  return run(source).then((expected) => expect(run(compacted)).resolves.toStrictEqual(expected));
});

test("a chunk's exports take their own names, in every chunk that imports them", () => {
  const chunks = new Map([
    ['core.js', 'let Sw,a;export{Sw as a,a as t};'],
    ['menu.js', 'import{a,t as e}from"./core.js";import{t}from"./map.js";import(`./core.js`).then(e=>e.t)'],
  ]);
  expect([...withPlainExports(chunks, 'core.js').values()]).toEqual([
    'let Sw,a;export{a,Sw};',
    'import{a as e,Sw as a}from"./core.js";import{t}from"./map.js";import(`./core.js`).then(e=>e.a)',
  ]);
});
