import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { eventually, usePages } from './support/pages';

const site = usePages({ draws: false });

test('a new world fetches at most 300 KB before its first frame, and a part that fails to arrive is fetched again', async () => {
  const profile = await site.newProfile();
  const asked = [];
  const countOf = (name) => asked.filter(({ file }) => file.includes(name)).length;
  await profile.route('**', (route) => {
    const file = new URL(route.request().url()).pathname.replace(/\/$/, '/index.html');
    asked.push({ file, atMs: Date.now() });
    return file.includes('jungle-trees') && countOf('jungle-trees') === 1 ? route.abort() : route.continue();
  });
  const { page, game } = await site.visit({ seed: 'sunhewn', preset: 'low', viewDistance: 6 }, { profile });
  const firstFrame = () => performance.getEntriesByName('firstFrame')[0]?.startTime + performance.timeOrigin;
  const firstFrameMs = await (await page.waitForFunction(firstFrame, null, { timeout: 0 })).jsonValue();
  const files = new Set(asked.filter(({ atMs }) => atMs <= firstFrameMs).map(({ file }) => file));
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist${file}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
  expect(page.url()).toContain('generator=2');

  const { x, z } = await game.findBiome('jungle', 0, 0);
  const readJungle = ([x, z]) =>
    window.sunhewn.getBlocks([x - 24, 60, z - 24], [x + 24, 220, z + 24]).then(({ palette }) => palette.join());
  expect(await page.evaluate(readJungle, [x, z])).toContain('jungle_log');
  await eventually(() => countOf('jungle-trees')).toBeGreaterThan(1);
  // That is generator 1's file.
  expect(countOf('/generator-')).toBe(0);
});
