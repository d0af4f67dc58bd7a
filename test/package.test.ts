// The packed package, as each kind of project would use it.
import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { QUICK_GAME } from './support/library';
import { serveOwnSite } from './support/own-site';
import { usePages } from './support/pages';
import { buildWithVite, serveFolder, useProject } from './support/projects';

const pageWith = (script) => `<!doctype html><head></head><canvas width="80" height="60"></canvas>${script}`;

/** Crying obsidian is in a chunk that the page and the workers load only once it is asked for. */
const MAIN = `import { createGame } from 'sunhewn';
  window.placed = createGame({ canvas: document.querySelector('canvas'), ...${JSON.stringify(QUICK_GAME)} }).then(async (game) => {
    await game.setBlock(0, 141, 2, 'crying_obsidian');
    await game.settled();
    return game.getBlock(0, 141, 2);
  });`;

const site = usePages({ draws: false });
const root = useProject({
  'package.json': '{ "type": "module" }',
  'index.html': pageWith('<script type="module" src="main.js"></script>'),
  'main.js': MAIN,
});

async function serveBundle(folder) {
  cpSync(join(root, 'index.html'), join(root, folder, 'index.html'));
  return serveFolder(join(root, folder));
}

async function bundleWithEsbuild(folder, options) {
  const { warnings } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['main.js'],
    bundle: true,
    outdir: folder,
    ...options,
  });
  expect(warnings).toEqual([]);
  return serveBundle(folder);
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
  esbuild: () => bundleWithEsbuild('esbuild', {}),
  async 'a plain script from another origin'() {
    const library = `http://127.0.0.1:${await serveOwnSite({ allowsOtherOrigins: true })}/library/index.js`;
    writeFileSync(
      join(root, 'plain.html'),
      pageWith(`<script type="module">${MAIN.replace('sunhewn', library)}</script>`),
    );
    return `${await serveFolder(root)}plain.html`;
  },
};

test.each(Object.keys(WAYS))('a game runs, and loads its lazy code, under %s', async (way) => {
  const page = await (await site.newProfile()).newPage();
  await page.goto(await WAYS[way]());
  await page.waitForFunction(() => 'placed' in window);
  expect(await page.evaluate(() => window.placed)).toBe('minecraft:crying_obsidian');
});

test('a server that renders pages can import it, with none of its dependencies installed', () => {
  const script = `await import('sunhewn/embed'); console.log(typeof (await import('sunhewn')).createGame)`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(printed).toBe('function\n');
});
