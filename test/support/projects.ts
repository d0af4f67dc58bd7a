// Projects outside the checkout that have the packed package installed, as a user's would.
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { installPacked } from '../../scripts/install-packed';
import { serveSite } from '../../src/apps/cli/site-server';

/** Gives the folder of a project for this file's tests. It holds a copy of an example, or else files by their names. */
export function useProject(contents: string | Record<string, string>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sunhewn-')));
  beforeAll(() => {
    if (typeof contents === 'string')
      cpSync(`examples/${contents}`, root, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
    else for (const [name, text] of Object.entries(contents)) writeFileSync(join(root, name), text);
    installPacked(root);
  });
  afterAll(() => rmSync(root, { recursive: true }));
  return root;
}

export async function buildWithVite(root) {
  await build({ root, logLevel: 'error' });
  return join(root, 'dist');
}

/** Serves a folder until the test ends, and returns its address. */
export async function serveFolder(folder) {
  const server = await serveSite(folder, 0);
  onTestFinished(() => server.close());
  return server.url;
}
