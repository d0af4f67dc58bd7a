// The packed package, as each kind of project would use it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { QUICK_GAME } from './support/library';
import { serveOwnSite } from './support/own-site';
import { usePages } from './support/pages';
import { buildWithVite, serveFolder, useProject } from './support/projects';

/** Crying obsidian is in a chunk that the page and the workers load only once it is asked for. */
const MAIN = `import { createGame } from 'sunhewn';
  createGame({
    canvas: document.querySelector('canvas'),
    terrainWorker: () => new Worker(new URL('./terrain.js', import.meta.url), { type: 'module' }),
    settings: ${JSON.stringify(QUICK_GAME.settings)},
  }).then(async (game) => {
    await game.setBlock(0, 10, 2, 'crying_obsidian');
    await game.settled();
    window.blocks = [await game.getBlock(0, 9, 2), await game.getBlock(0, 10, 2)];
  });`;
const TERRAIN = `import { serveTerrain } from 'sunhewn/worker';
  serveTerrain((column) => column.fill(0, 0, 0, 15, 9, 15, 'bricks'));`;

const site = usePages({ draws: false });
const root = useProject({
  'package.json': '{ "type": "module" }',
  'index.html': '<!doctype html><canvas width="80" height="60"></canvas><script type="module" src="main.js"></script>',
  'main.js': MAIN,
  'terrain.js': TERRAIN,
});

async function serveBundle(folder) {
  cpSync(join(root, 'index.html'), join(root, folder, 'index.html'));
  return serveFolder(join(root, folder));
}

const WAYS = {
  async "Vite's development server"() {
    const server = await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    await server.listen();
    onTestFinished(() => server.close());
    return server.resolvedUrls.local[0];
  },
  'a Vite build': async () => serveFolder(await buildWithVite(root)),
  async webpack() {
    const config = { context: root, entry: './main.js', output: { path: join(root, 'webpack') } };
    const stats = await new Promise((resolve, reject) =>
      // Minifying again would take most of this file's time.
      webpack(
        { ...config, mode: 'production', optimization: { minimize: false }, performance: false },
        (error, done) => (error ? reject(error) : resolve(done)),
      ),
    );
    expect([...stats.compilation.errors, ...stats.compilation.warnings]).toEqual([]);
    return serveBundle('webpack');
  },
  async esbuild() {
    // It does not look for workers, so the game's own is a second entry.
    const options = { entryPoints: ['main.js', 'terrain.js'], bundle: true, format: 'esm', outdir: 'esbuild' };
    expect((await esbuild.build({ ...options, absWorkingDir: root })).warnings).toEqual([]);
    return serveBundle('esbuild');
  },
  async 'a plain script from another origin'() {
    const library = `http://127.0.0.1:${await serveOwnSite({ allowsOtherOrigins: true })}/library`;
    mkdirSync(join(root, 'plain'));
    writeFileSync(join(root, 'plain/main.js'), MAIN.replace('sunhewn', `${library}/index.js`));
    writeFileSync(join(root, 'plain/terrain.js'), TERRAIN.replace('sunhewn/worker', `${library}/worker.js`));
    return serveBundle('plain');
  },
};

test.each(Object.keys(WAYS))('a game runs, with a worker of its own and with lazy code, under %s', async (way) => {
  const page = await (await site.newProfile()).newPage();
  await page.goto(await WAYS[way]());
  const blocks = await page.waitForFunction(() => window.blocks);
  expect(await blocks.jsonValue()).toEqual(['minecraft:bricks', 'minecraft:crying_obsidian']);
});

test('a server that renders pages can import it, with none of its dependencies installed', () => {
  const script = `await import('sunhewn/embed'); await import('sunhewn/worker'); console.log(typeof (await import('sunhewn')).createGame)`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(printed).toBe('function\n');
});
