import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';

/**
 * Serves the built site under any host name until the test ends. Its port is new, so a browser has no data for it.
 * `pages` adds to it, by path, and `script` runs first on every page.
 */
export async function serveOwnSite({ pages = {}, script = '', allowsOtherOrigins = false } = {}) {
  const serveFolder = sirv('dist', { dev: true });
  const home = readFileSync('dist/index.html', 'utf8');
  // The service worker keeps the page by its file's name, and answers later visits with that.
  const all = { '/': home, '/index.html': home, ...pages };
  const server = createServer((request, response) => {
    if (allowsOtherOrigins) response.setHeader('access-control-allow-origin', '*');
    const page = all[request.url.split('?')[0]];
    if (page === undefined) return serveFolder(request, response);
    response.setHeader('content-type', 'text/html').end(page.replace('<head>', `<head><script>${script}</script>`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return server.address().port;
}
