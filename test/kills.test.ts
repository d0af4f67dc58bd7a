// These kill every process of a real browser with SIGKILL, and start it again on the same profile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../src/apps/cli/find-browser';
import { serveSite } from '../src/apps/cli/site-server';
import { drive, QUICK_WORLD, withoutDrawing } from './support/pages';

const FLAGS =
  '--headless --no-sandbox --remote-debugging-port=0 --window-size=480,400 --use-angle=swiftshader --enable-unsafe-swiftshader --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-quic --password-store=basic';

async function useKillableBrowser() {
  const profile = mkdtempSync(join(tmpdir(), 'sunhewn-profile-'));
  const server = await serveSite('dist', 0);
  let running = null;
  async function kill() {
    if (!running) return;
    const exited = once(running, 'exit');
    process.kill(-running.pid, 'SIGKILL');
    running = null;
    await exited;
  }
  onTestFinished(async () => {
    await kill();
    server.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });

  async function start() {
    running = spawn(findBrowser(), [...FLAGS.split(' '), `--user-data-dir=${profile}`, 'about:blank'], {
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const endpoint = await new Promise((resolve) =>
      running.stderr.on('data', (text) => /ws:\/\/\S+/.test(text) && resolve(/ws:\/\/\S+/.exec(text)[0])),
    );
    const driver = drive((await chromium.connectOverCDP(endpoint)).contexts()[0].pages()[0]);
    await driver.page.addInitScript(withoutDrawing);
    await driver.page.goto(`${server.url}?${new URLSearchParams(QUICK_WORLD)}`);
    await driver.settle();
    return driver;
  }
  return { start, kill };
}

const readAll = ({ page }, cells) =>
  page.evaluate((sent) => Promise.all(sent.map((cell) => window.sunhewn.getBlock(...cell))), cells);

test.skipIf(process.platform === 'win32')(
  'a kill keeps every edit older than two seconds, and a fill whole or not at all',
  async () => {
    const browser = await useKillableBrowser();
    let driver = await browser.start();

    // Killed amid a stream of edits.
    const made = [];
    const editing = (async () => {
      for (let step = 0; ; step++) {
        const cell = [(step % 40) - 20, 141 + Math.floor(step / 40), 9];
        await driver.game.setBlock(...cell, 'bricks');
        made.push({ cell, atMs: performance.now() });
      }
    })().catch(() => {});
    while (made.length < 5 || performance.now() - made[4].atMs < 2100) await sleep(20);
    const old = made.filter(({ atMs }) => performance.now() - atMs > 2000);
    await browser.kill();
    await editing;
    driver = await browser.start();
    expect(
      new Set(
        await readAll(
          driver,
          old.map(({ cell }) => cell),
        ),
      ),
    ).toEqual(new Set(['minecraft:bricks']));

    // Killed in the middle of a fill, then as it is being saved, and then as soon as it shows as done.
    const samples = [100, 150, 199].flatMap((x) =>
      [0, 50, 99].flatMap((z) => [
        [x, 150, z],
        [x, 249, z],
      ]),
    );
    let held = 'air';
    for (const [block, moment] of [
      ['glass', 'Filling'],
      ['cobblestone', /Saving|Filled/],
      ['bricks', 'Filled 1,000,000 blocks'],
    ]) {
      await driver.play();
      await driver.command(`/fill 100 150 0 199 249 99 ${block}`);
      await driver.page.waitForFunction(
        (text) => document.querySelector('.notice-line').textContent.match(text),
        moment,
        { polling: 5 },
      );
      await browser.kill();
      driver = await browser.start();
      const found = [...new Set(await readAll(driver, samples))].map((state) => state.replace('minecraft:', ''));
      expect(block === 'bricks' ? [[block]] : [[held], [block]]).toContainEqual(found);
      held = found[0];
      expect(await driver.page.getByRole('alert').count()).toBe(0);
    }
  },
);
