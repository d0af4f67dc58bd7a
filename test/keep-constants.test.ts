import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { keepConstants, WORKER_CORE } from '../scripts/keep-constants.js';

/** Like a worker: a script that shares a table and a variable with a chunk that it loads later. */
const SOURCES = {
  'shared.js': `
    export const TABLE = new Uint8Array([7, 8]);
    export let reads = 0;
    export const read = (index) => (reads++, TABLE[index]);`,
  'later.js': `
    import { reads, TABLE } from './shared.js';
    export const report = () => ({ reads, table: [...TABLE] });`,
  'entry.js': `
    import { read } from './shared.js';
    globalThis.reported = import('./later.js').then(({ report }) => [read(1), report()]);`,
};

/** Returns the path of the script, minified as the site's workers are. */
async function bundle(plugins) {
  const root = mkdtempSync(join(tmpdir(), 'sunhewn-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, source] of Object.entries(SOURCES)) writeFileSync(join(root, name), source);
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs', topLevelVar: false };
  const rolldownOptions = { input: join(root, 'entry.js'), output };
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins,
    build: { modulePreload: false, rolldownOptions },
  });
  return join(root, 'dist/entry.mjs');
}

function exportsItsOwnTable(path) {
  const code = readFileSync(path, 'utf8');
  const [, table] = code.match(/([\w$]+)=new Uint8Array/);
  return [...code.matchAll(/export\{(.+?)\}/g)]
    .flatMap(([, list]) => list.split(','))
    .some((entry) => entry.split(' as ')[0] === table);
}

test('a script exports a copy of a constant, and not the binding that its own code reads', async () => {
  expect(exportsItsOwnTable(await bundle([]))).toBe(true);
  expect(exportsItsOwnTable(await bundle([keepConstants]))).toBe(false);
});

test('a later chunk still sees the constant, and changes to a variable', async () => {
  const url = pathToFileURL(await bundle([keepConstants]));
  const script = `await import('${url}'); console.log(JSON.stringify(await reported));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual([8, { reads: 1, table: [7, 8] }]);
});

test("a worker's core reads its own copy of a constant that it imports, and the binding itself of anything else", () => {
  const code = 'import { a as TABLE, b as reads, c as MAX_READS$1 } from "./shared-core.js";';
  expect(keepConstants.renderChunk(code, { name: WORKER_CORE }).split('\n')).toEqual([
    'import { a as TABLE$imported, b as reads, c as MAX_READS$1$imported } from "./shared-core.js";',
    'const TABLE = TABLE$imported;',
    'const MAX_READS$1 = MAX_READS$1$imported;',
  ]);
});
