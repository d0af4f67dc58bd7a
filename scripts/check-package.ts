// Checks the tarball as its users' tools will read it: publint, attw, and the examples under strict tsc.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { installPacked, pack } from './install-packed';

/** If a type came out as `any`, the errors that are expected here would not be. */
const MISUSE = `import { createGame } from 'sunhewn';
import 'sunhewn/embed';
import { createServer } from 'sunhewn/server';
import { serveTerrain } from 'sunhewn/worker';

// @ts-expect-error
const game = await createGame({});
// @ts-expect-error
game.on('tick', ({ tock }) => tock);
// @ts-expect-error
(await createServer({ file: 'world.db' })).on('message', ({ player }) => player.nome);
// @ts-expect-error
serveTerrain((column) => column.set(0, 0, 0));
// @ts-expect-error
document.createElement('sunhewn-view').game.getBlock('here');
`;

function run(program: string, ...options: string[]): void {
  const { status, stdout, stderr } = spawnSync('npx', ['--no', '--', program, ...options], { encoding: 'utf8' });
  if (status === 0) return;
  console.error(`${stdout}${stderr}error: ${program} ${options.join(' ')} failed`);
  process.exitCode = 1;
}

run('publint', 'run', pack(), '--strict');
run('attw', pack(), '--profile', 'esm-only');

const project = mkdtempSync(join(tmpdir(), 'sunhewn-'));
installPacked(project);
cpSync('examples', join(project, 'examples'), {
  recursive: true,
  filter: (path) => !/(node_modules|dist)$/.test(path),
});
writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
writeFileSync(join(project, 'misuse.ts'), MISUSE);
const strict = { strict: true, noEmit: true, target: 'es2022', types: [], skipDefaultLibCheck: true };
for (const [name, config] of Object.entries({
  bundler: { compilerOptions: { ...strict, module: 'esnext', moduleResolution: 'bundler' } },
  // The examples leave the extensions off their own imports, as only a bundler allows.
  node16: { compilerOptions: { ...strict, module: 'node16' }, files: ['misuse.ts', 'examples/hello-world/main.ts'] },
})) {
  const path = resolve(project, `tsconfig.${name}.json`);
  writeFileSync(path, JSON.stringify(config));
  run('tsc', '-p', path);
}
rmSync(project, { recursive: true });
