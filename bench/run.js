// npm run -s bench -- NAME [--json] [OPTION VALUE]...
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { keepConstants } from '../scripts/keep-constants.js';

/** Each benchmark's options, and what it needs besides the packages. */
const BENCHMARKS = {
  mesh: { options: [], needs: ['peers'] },
  column: { options: ['generator'], needs: ['peers'] },
  castle: { options: ['file'], needs: [] },
  creatures: { options: [], needs: [] },
  edits: { options: [], needs: [] },
  frame: { options: ['view'], needs: ['peers', 'site'] },
  gpu: { options: ['preset', 'view', 'seed', 'weather', 'shader-cost'], needs: ['site'] },
  bounce: { options: [], needs: ['site'] },
  flight: { options: ['preset', 'size'], needs: ['site'] },
  loop: { options: ['preset'], needs: ['site'] },
  entities: { options: ['preset'], needs: ['site'] },
  far: { options: ['preset', 'size', 'view'], needs: ['site'] },
  memory: { options: ['blocks'], needs: ['site'] },
  trace: { options: ['part', 'size', 'samples', 'reference'], needs: ['site'] },
  cycles: { options: ['samples'], needs: ['site'] },
  load: { options: ['size', 'seed'], needs: ['site'] },
  server: { options: ['part', 'players', 'seconds'], needs: ['site'] },
};

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

const [name, ...args] = process.argv.slice(2);
if (!Object.hasOwn(BENCHMARKS, name ?? ''))
  fail(`"${name ?? ''}" is not a benchmark; give one of ${Object.keys(BENCHMARKS).join(', ')}`);
const { options, needs } = BENCHMARKS[name];
let given;
try {
  const known = Object.fromEntries(options.map((option) => [option, { type: 'string' }]));
  given = parseArgs({ args, options: { ...known, json: { type: 'boolean' } } }).values;
} catch (error) {
  fail(error.message);
}

function run(command, folder) {
  if (spawnSync(command, { shell: true, cwd: here(folder), stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

run(`node scripts/setup.js packages${needs.includes('site') ? ' browser build' : ''}`, '..');
if (needs.includes('peers') && !existsSync(here('node_modules/@babylonjs/core')))
  run('npm ci --ignore-scripts --no-audit --no-fund', '.');

// Bundled as the game's worker is, since a module loader's live bindings would slow both sides.
const { build } = await import('vite');
const outDir = here('node_modules/.bundles');
await build({
  configFile: false,
  logLevel: 'error',
  plugins: [keepConstants],
  resolve: { alias: [{ find: /^@babylonjs\/.*/, replacement: here('peers/babylon-stub.js') }] },
  ssr: { noExternal: true, external: ['playwright-core', 'vite', 'ws'] },
  build: {
    ssr: here(`${name}.js`),
    outDir,
    emptyOutDir: true,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: 'bench.mjs', topLevelVar: false },
    },
  },
});
const { measure, print } = await import(pathToFileURL(`${outDir}/bench.mjs`).href);
const result = await Promise.resolve(given)
  .then(measure)
  .catch((error) => fail(error.message));

if (given.json) console.log(JSON.stringify(result));
else if (print) print(result);
else console.table(result.passes ? { ...result, passes: 'ms of each follow', ...result.passes } : result);
