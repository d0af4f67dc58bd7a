// What a first visit to the built site downloads before it shows the world, and how long that takes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../src/apps/cli/launch-browser';
import { serveSite } from '../src/apps/cli/site-server';
import { rounded } from './support';

export async function measure() {
  const [server, browser] = await Promise.all([serveSite('dist', 0), launchBrowser()]);
  try {
    // The service worker fetches the rest in the background.
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
    const files = new Set();
    await context.route('**', (route) => {
      files.add(new URL(route.request().url()).pathname.replace(/\/$/, '/index.html'));
      return route.continue();
    });
    const page = await context.newPage();
    await page.goto(`${server.url}?seed=sunhewn&preset=low`);
    await page.waitForFunction(() => window.sunhewn?.stats().drawCalls > 0);
    const [firstFrameMs, renderer] = await page.evaluate(() => [performance.now(), window.sunhewn.stats().renderer]);
    const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist${file}`)).length, 0);
    return { gzippedKb: rounded(bytes / 1000), files: files.size, firstFrameMs: Math.round(firstFrameMs), renderer };
  } finally {
    await browser.close();
    server.close();
  }
}
