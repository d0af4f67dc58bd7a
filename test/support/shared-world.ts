import { join } from 'node:path';
import { drive, QUICK_WORLD } from './pages';
import { runHost, scratchFolder } from './real-server';

const { seed, terrain, ...QUICK_SETTINGS } = QUICK_WORLD;

/** Runs `sunhewn host` until the test ends. `start` runs it again after `stop`, on the same file and port. */
export async function hostWorld(options = ['--seed', seed, '--terrain', terrain]) {
  const path = join(scratchFolder(), 'world.db');
  let [host, port] = [undefined, '0'];
  async function start() {
    host = runHost(path, [...options, '--port', port]);
    const links = await host.links;
    if (!links) throw new Error((await host.ended).stderr);
    port = new URL(links.owner).port;
    return links;
  }
  const stop = () => host.stop('SIGKILL');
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
