import { join } from 'node:path';
import { beforeAll } from 'vitest';
import { buildWithVite, serveFolder, useProject } from './projects';

/**
 * Builds a folder of examples/ against the packed package, and gives a function that opens it in a small window.
 * `site` is what `usePages` gives. `fetched` lists the path of each file that the page or its workers have asked for.
 */
export function useExample(site, name) {
  const root = useProject(name);
  const folder = join(root, 'dist');
  beforeAll(() => buildWithVite(root));
  return async ({ profile = undefined, url = undefined, before = undefined } = {}) => {
    url ??= await serveFolder(folder);
    profile ??= await site.newProfile({ viewport: { width: 240, height: 180 } });
    const page = await profile.newPage();
    const fetched = [];
    page.on('request', (request) => {
      if (request.url().startsWith(url)) fetched.push(join(folder, request.url().slice(url.length) || 'index.html'));
    });
    if (before) await page.addInitScript(before);
    await page.goto(url);
    return { page, profile, url, fetched };
  };
}
