import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The paths that match in a folder of the checkout, at any depth, in an order that is the same on every machine. */
export function findSources(pattern, folder = 'src') {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  return paths
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => join(ROOT, folder, path));
}

export function readSources(pattern, folder = 'src') {
  return findSources(pattern, folder).map((path) => readFileSync(path, 'utf8'));
}

/** Eight characters that change with whatever a build is made from. */
export function hashOfSources() {
  const file = /(?<!\.test)\.\w+$/;
  const texts = [
    ...readSources(file),
    ...readSources(file, 'scripts'),
    ...['vite.config.ts', 'package-lock.json'].map((path) => readFileSync(join(ROOT, path), 'utf8')),
  ];
  return createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 8);
}
