import { afterAll, beforeAll } from 'vitest';
import { launchBrowser } from '../../src/apps/cli/launch-browser';
import { serveSite } from '../../src/apps/cli/site-server';

/**
 * Gives the tests of a file a `server` for the built site, and a `browser`. That passes from file to file in a worker,
 * with the shaders that it has compiled, and the runner closes it as the worker ends. With `flags`, the file has its own.
 */
export function useBrowser(flags = []) {
  const used = {};
  beforeAll(async () => {
    if (globalThis.sharedBrowser?.isConnected() === false) delete globalThis.sharedBrowser;
    used.browser = flags.length > 0 ? await launchBrowser(flags) : (globalThis.sharedBrowser ??= await launchBrowser());
    used.server = await serveSite('dist', 0);
  });
  afterAll(async () => {
    await Promise.all(used.browser.contexts().map((context) => context.close()));
    if (flags.length > 0) await used.browser.close();
    used.server.close();
  });
  return used;
}
