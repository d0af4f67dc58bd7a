import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { drive, QUICK_WORLD } from './pages';

const { seed, terrain, ...QUICK_SETTINGS } = QUICK_WORLD;

/** Runs `sunhewn host` until the test ends. `start` runs it again after `stop`, on the same file and port. */
export async function hostWorld(options = ['--seed', seed, '--terrain', terrain]) {
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-together-'));
  let [child, exited, port] = [undefined, undefined, '0'];
  async function start() {
    const command = ['bin/sunhewn.js', 'host', join(folder, 'world.db'), ...options, '--port', port, '--json'];
    child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
    exited = once(child, 'exit');
    for await (const line of createInterface(child.stdout)) {
      const links = JSON.parse(line);
      port = new URL(links.owner).port;
      return links;
    }
    throw new Error('the server did not start');
  }
  const stop = () => (child.kill('SIGKILL'), exited);
  onTestFinished(() => stop().then(() => rmSync(folder, { recursive: true })));
  return { links: await start(), start, stop };
}

/** The link, with settings that are quick to draw, and these parameters. */
export function quickLink(link, parameters = {}) {
  const url = new URL(link);
  url.search = String(new URLSearchParams({ ...QUICK_SETTINGS, viewDistance: 1, ...parameters }));
  return url.href;
}

/** Opens a link in a new tab. It is driven as any page is, and `server.NAME(...)` calls `sunhewn.server()` there. */
export async function openLink(profile, link, parameters = {}) {
  const page = await profile.newPage();
  await page.goto(quickLink(link, parameters));
  const call =
    (name) =>
    (...values) =>
      page.evaluate(([method, sent]) => window.sunhewn.server()[method](...sent), [name, values]);
  return { ...drive(page), server: new Proxy({}, { get: (_, name) => call(name) }) };
}

export async function joinWorld(profile, link, parameters = {}) {
  const player = await openLink(profile, link, parameters);
  await player.settle();
  return player;
}
