// What a first visit to the built site downloads before it shows the world, and how long that takes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../src/apps/cli/launch-browser';
import { serveSite } from '../src/apps/cli/site-server';
import { parseSize } from './browser';
import { rounded } from './support';

/** In a browser of its own, so that no shader is cached. */
async function firstVisit(url, viewport, read, waitsForAll) {
  const browser = await launchBrowser();
  try {
    // The service worker fetches the rest in the background.
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    const askedAtMs = new Map();
    await page.route('**', (route) => {
      const file = new URL(route.request().url()).pathname.replace(/\/$/, '/index.html');
      if (!askedAtMs.has(file)) askedAtMs.set(file, Date.now());
      return route.continue();
    });
    await page.goto(url);
    const result = await page.waitForFunction(read, null, { timeout: 0 });
    if (waitsForAll) await page.evaluate(() => window.sunhewn.settled());
    return { ...(await result.jsonValue()), askedAtMs };
  } finally {
    await browser.close();
  }
}

function firstFrame() {
  const [mark] = performance.getEntriesByName('firstFrame');
  const { renderer } = window.sunhewn?.stats() ?? {};
  return mark && { firstFrameMs: Math.round(mark.startTime), renderer, atMs: performance.timeOrigin + mark.startTime };
}

function pick() {
  const [entry] = performance.getEntriesByName('pickPreset');
  return entry && { pickMs: Math.round(entry.duration), picked: entry.detail };
}

const gzippedKb = (files) =>
  rounded(files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist${file}`)).length, 0) / 1000);

export async function measure({ size = '1920x1080', seed = 'sunhewn' }) {
  const viewport = parseSize(size);
  const server = await serveSite('dist', 0);
  try {
    const url = `${server.url}?${new URLSearchParams({ seed })}`;
    const { askedAtMs, atMs, ...shown } = await firstVisit(
      `${url}&preset=low`,
      { width: 640, height: 360 },
      firstFrame,
      true,
    );
    const { pickMs, picked } = await firstVisit(url, viewport, pick);
    const all = [...askedAtMs.keys()];
    const files = all.filter((file) => askedAtMs.get(file) <= atMs);
    return { gzippedKb: gzippedKb(files), files: files.length, wholeViewKb: gzippedKb(all), ...shown, pickMs, picked };
  } finally {
    server.close();
  }
}
