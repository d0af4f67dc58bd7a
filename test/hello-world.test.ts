import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useExample } from './support/examples';
import { eventually, usePages } from './support/pages';
import { Picture } from './support/picture';

const open = useExample(usePages(), 'hello-world');

test('the hello world shows its ruby, tells of an edit, and fetches at most 200 KB gzipped', async () => {
  const { page, fetched } = await open();
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  /** The left half, where the hand is not. */
  async function reds() {
    const { pixels } = new Picture(await page.screenshot({ clip: { x: 0, y: 0, width: 120, height: 180 } }));
    return pixels.filter(([r, g]) => r > g * 2).length;
  }
  await eventually(reds).toBeGreaterThan(100);
  // The last that it fetches before a click is what draws the crate.
  await eventually(() => fetched.join()).toContain('entity-shaders');
  await eventually(() => fetched.join()).toContain('entity-passes');
  // The workers' code is among these, as text that the page has fetched.
  const sizes = [...new Set(fetched)].map((path) => gzipSync(readFileSync(path)).length);

  await page.mouse.click(120, 10);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.mouse.move(120, 400, { steps: 10 });
  await eventually(async () => {
    await Promise.all([page.mouse.down(), page.mouse.up()]);
    return logged.join();
  }).toContain('minecraft:stone minecraft:air');

  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
});
