// Builds a page of `pages/` as the site is built, serves it, and opens it.
import { resolve } from 'node:path';
import { build, loadConfigFromFile, preview } from 'vite';
import { launchBrowser } from '../src/apps/cli/launch-browser';

/** An isolated page has a fine clock, and may ask what memory it and its workers hold. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const MEASURES_MEMORY_AT_ONCE = '--enable-blink-features=ForceEagerMeasureMemory';

export function parseSize(size) {
  const [width, height] = /^([1-9]\d{1,3})x([1-9]\d{1,3})$/.exec(size)?.slice(1).map(Number) ?? [];
  if (!width) throw new Error(`--size must be like 1920x1080, not "${size}"`);
  return { width, height };
}

/** `work` gets a function that opens the page with a link's parameters, and returns it once its `window.bench` is ready. */
export async function withPage(name, work) {
  const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' }, 'vite.config.ts', '.', 'error');
  const options = {
    configFile: false,
    logLevel: 'error',
    root: resolve('bench/pages'),
    worker: config.worker,
    build: {
      outDir: resolve(`bench/node_modules/.pages/${name}`),
      emptyOutDir: true,
      target: config.build.target,
      // Profiles name the functions.
      minify: false,
      rolldownOptions: { input: resolve(`bench/pages/${name}.html`) },
    },
    preview: { host: '127.0.0.1', port: 0, headers: ISOLATION },
  };
  await build(options);
  const server = await preview(options);
  const browser = await launchBrowser([MEASURES_MEMORY_AT_ONCE]);
  async function open(link, viewport) {
    const page = await browser.newPage({ viewport });
    page.on('pageerror', (error) => console.error(error));
    await page.goto(`${server.resolvedUrls.local[0]}${name}.html?${new URLSearchParams(link)}`);
    await page.evaluate(async () => void (window.bench = await window.opening));
    return page;
  }
  try {
    return await work(open, browser);
  } finally {
    await browser.close();
    await server.close();
  }
}

export const call = (page, method, ...values) =>
  page.evaluate(([name, sent]) => window.bench[name](...sent), [method, values]);
