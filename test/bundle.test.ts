import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { minifyGlsl } from '../scripts/minify-glsl.js';
import { globalNameShortener, shortenLocalNames } from '../scripts/shorten-glsl-names.js';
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
  expect(Object.keys(new Account()).sort()).toEqual(['$0', '$1', 'limit', 'owner', 'rate']);
  expect(shortened).not.toContain('double');
});

test.each(['Object.assign(this, other)', 'return { ...this }', 'return this[other]'])(
  'a class keeps its private names if it does this: %s',
  (statement) => {
    const source = `class Camera { private target = 0; use(other) { ${statement}; } }`;
    expect(shortenPrivateNames(source, 'camera.ts')).toBe(source);
  },
);
