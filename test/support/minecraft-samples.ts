// Real files that may lie beside the repository. None is committed.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bytesInput, type Input } from '../../src/io/files';
import { folderInput } from './minecraft-worlds';

const FOLDER = fileURLToPath(new URL('../../../shared/samples', import.meta.url));

export const HAS_SAMPLES = existsSync(join(FOLDER, 'expected.json'));

export function expectedOfSamples() {
  if (!HAS_SAMPLES) return [];
  const expected = JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8'));
  return expected.samples ?? expected;
}

export function sampleInput(file: string): Input {
  const path = join(FOLDER, file);
  if (statSync(path).isFile()) return bytesInput(basename(file), readFileSync(path));
  const names = (readdirSync(path, { recursive: true }) as string[]).filter((name) =>
    statSync(join(path, name)).isFile(),
  );
  const files = names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(path, name))]);
  return folderInput(Object.fromEntries(files), basename(file));
}
