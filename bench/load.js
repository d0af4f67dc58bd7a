// What a first visit to the built site downloads before it shows the world, and how long that takes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../src/apps/cli/launch-browser';
import { serveSite } from '../src/apps/cli/site-server';
import { parseSize } from './browser';
import { rounded } from './support';

/** In a browser of its own, so that no shader is cached. */
async function firstVisit(url, viewport, read) {
  const browser = await launchBrowser();
  try {
    // The service worker fetches the rest in the background.
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    const files = new Set();
    await page.route('**', (route) => {
      files.add(new URL(route.request().url()).pathname.replace(/\/$/, '/index.html'));
      return route.continue();
    });
    await page.goto(url);
    const result = await page.waitForFunction(read, null, { timeout: 0 });
    return { ...(await result.jsonValue()), files: [...files] };
  } finally {
    await browser.close();
  }
}

function firstFrame() {
  const stats = window.sunhewn?.stats();
  return stats?.drawCalls > 0 && { firstFrameMs: Math.round(performance.now()), renderer: stats.renderer };
}

function pick() {
  const [entry] = performance.getEntriesByName('pickPreset');
  return entry && { pickMs: Math.round(entry.duration), picked: entry.detail };
}

export async function measure({ size = '1920x1080' }) {
  const viewport = parseSize(size);
  const server = await serveSite('dist', 0);
  try {
    const url = `${server.url}?seed=sunhewn`;
    const { files, ...shown } = await firstVisit(`${url}&preset=low`, { width: 640, height: 360 }, firstFrame);
    const { pickMs, picked } = await firstVisit(url, viewport, pick);
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist${file}`)).length, 0);
    return { gzippedKb: rounded(bytes / 1000), files: files.length, ...shown, pickMs, picked };
  } finally {
    server.close();
  }
}
