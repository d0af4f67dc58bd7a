import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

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
  expect(entries.map((name) => name.split('-')[0]).sort()).toEqual(['index', 'planner', 'still', 'worker']);
  // Every script is either an entry or is imported, and none is both.
  expect([...entries, ...new Set(imported)].sort()).toEqual(scripts.sort());
});
