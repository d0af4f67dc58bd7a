import { expect, test } from 'vitest';
import { launchBrowser } from '../src/apps/cli/launch-browser';

async function keepsItsFirstContext() {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    return await page.evaluate(async () => {
      const gl = document.createElement('canvas').getContext('webgl2');
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return !gl.isContextLost();
    });
  } finally {
    await browser.close();
  }
}

// Browsers that start together are slow to find out that there is no GPU.
test('a browser that has just started keeps its first WebGL context', async () => {
  expect(await Promise.all(Array.from({ length: 5 }, keepsItsFirstContext))).toEqual(Array(5).fill(true));
});
