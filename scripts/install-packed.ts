import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const TARBALL = resolve('.cache/sunhewn.tgz');

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Returns the path of the tarball that npm would publish. It is made once for each build. */
export function pack(): string {
  if (changedAt(TARBALL) > statSync('dist/library/index.js').mtimeMs) return TARBALL;
  // Two test files may pack at once.
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/pack-');
  const printed = execSync(`npm pack --ignore-scripts --silent --pack-destination ${folder}`, { encoding: 'utf8' });
  renameSync(join(folder, printed.trim().split('\n').at(-1)), TARBALL);
  rmSync(folder, { recursive: true });
  return TARBALL;
}

/** Unpacks the tarball into a project, without its dependencies: only the command line and the server use them. */
export function installPacked(project: string): void {
  const folder = join(project, 'node_modules/sunhewn');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execSync('tar -xz --strip-components 1', { cwd: folder, input: readFileSync(pack()) });
}
