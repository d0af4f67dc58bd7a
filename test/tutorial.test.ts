import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { serveOwnSite } from './support/own-site';
import { eventually, usePages } from './support/pages';

const site = usePages({ draws: false });
const TUTORIAL = readFileSync('docs/making-games/README.md', 'utf8');
const codeIn = (language) =>
  Array.from(TUTORIAL.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g')), ([, code]) => code).join('');

test("the tutorial's steps make a game in which a gem can be taken, and nothing else", async () => {
  const script = ts
    .transpile(codeIn('ts'), { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext })
    .replace("'sunhewn'", "'./library/index.js'")
    .replace('save:', "settings: { preset: 'minimal', viewDistance: 1 }, save:");
  const html = codeIn('html').replace(' src="main.ts">', `>${script}; Object.assign(window, { game, heightAt })`);
  const port = await serveOwnSite({ pages: { '/game': html } });
  const page = await (await site.newProfile()).newPage();
  await page.goto(`http://127.0.0.1:${port}/game`);
  await page.waitForFunction(() => window.game);
  await page.mouse.click(200, 200);
  await page.waitForFunction(() => document.pointerLockElement);
  for (const z of [6.5, 8.5]) {
    await page.evaluate((at) => game.teleport({ position: [8.5, heightAt(8, at - 0.5) + 3.4, at], pitch: 90 }), z);
    await Promise.all([page.mouse.down(), page.mouse.up()]);
  }
  await eventually(() => page.locator('p').innerText()).toBe('1 of 5 gems');
  expect(await page.evaluate(() => game.getBlock(8, heightAt(8, 6), 6))).toContain('grass_block');
  expect(await page.evaluate(() => game.entities().map(({ animation }) => animation))).toEqual(['fly']);
});
