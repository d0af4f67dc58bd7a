// npm run -s bench -- NAME [--json]
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

const NAMES = ['mesh'];

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const [name, ...flags] = process.argv.slice(2);
if (!NAMES.includes(name) || flags.some((flag) => flag !== '--json')) {
  console.error(
    `error: "${process.argv.slice(2).join(' ')}" is not a benchmark; give one of ${NAMES.join(', ')}, and --json if wanted`,
  );
  process.exit(1);
}

function run(command, folder) {
  if (spawnSync(command, { shell: true, cwd: here(folder), stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

run('node scripts/setup.js packages', '..');
if (!existsSync(here('node_modules/noa-engine'))) run('npm ci --ignore-scripts --no-audit --no-fund', '.');

// Bundled as the game is, since a module loader's live bindings would slow both sides.
const { build } = await import('vite');
const outDir = here('node_modules/.bundles');
await build({
  configFile: false,
  logLevel: 'error',
  resolve: { alias: [{ find: /^@babylonjs\/.*/, replacement: here('peers/babylon-stub.js') }] },
  ssr: { noExternal: true },
  build: {
    ssr: here(`${name}.js`),
    outDir,
    emptyOutDir: true,
    rolldownOptions: { output: { entryFileNames: 'bench.mjs', topLevelVar: false } },
  },
});
const result = await (await import(pathToFileURL(`${outDir}/bench.mjs`).href)).measure();

if (flags.includes('--json')) console.log(JSON.stringify(result));
else console.table(result);
