import { spawn } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { dependencies } from '../package.json';
import { eventually, usePages } from './support/pages';
import { buildWithVite, useProject } from './support/projects';

const site = usePages({ draws: false });
const root = useProject('spleef');

/** Runs the example's server on the packed package, at any free port, and gives its link to play by. */
async function startServer() {
  for (const name of Object.keys(dependencies))
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  const contents = readFileSync(join(root, 'server.ts'), 'utf8').replace(/file: '.*?'/, "port: 0, file: ':memory:'");
  const stdin = { contents, loader: 'ts', resolveDir: root };
  buildSync({ stdin, bundle: true, format: 'esm', packages: 'external', outfile: join(root, 'server.js') });
  const server = spawn(process.execPath, ['server.js'], { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void server.kill());
  for await (const line of createInterface(server.stdout)) return line.split(' ').at(-1);
  throw new Error('the server did not start');
}

test('spleef greets a player, keeps its rink whole between rounds, and gives a round to whoever stays', async () => {
  await buildWithVite(root);
  const link = await startServer();
  const profile = await site.newProfile({ viewport: { width: 240, height: 180 } });
  const [ann, bob] = await Promise.all(
    ['Ann', 'Bob'].map(async (name) => {
      const page = await profile.newPage();
      await page.goto(link.replace('#', `?name=${name}#`));
      await eventually(() => page.textContent('#message')).toContain('Press Enter');
      return page;
    }),
  );
  const dig = () => game.setBlock(0, 16, 0, 'air').catch(async ({ code }) => [code, await game.getBlock(0, 16, 0)]);
  expect(await ann.evaluate(dig)).toEqual(['forbidden', 'spleef:snow']);
  for (const page of [ann, bob]) await page.waitForFunction(() => game.players().length === 1);
  await ann.evaluate(() => game.server().send('start'));
  await bob.waitForFunction(() => game.player().standingOn?.state.startsWith('spleef:'));
  await bob.evaluate(() => game.teleport({ position: [0, 9, 0] }));
  await eventually(() => ann.textContent('#wins')).toBe('Ann 1');
});
