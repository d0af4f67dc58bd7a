import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeOutput } from './output';

let folder, path;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'sunhewn-'));
  fs.writeFileSync((path = join(folder, 'out.schem')), 'good');
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test('a disk that fills leaves the file that was there, and nothing else', async () => {
  vi.spyOn(fs, 'write').mockImplementation((...args) => args.at(-1)(new Error('no space left on device')));
  await expect(writeOutput(path, Buffer.from('better'))).rejects.toThrow(/cannot write .*out.schem: no space/);
  expect([fs.readdirSync(folder), fs.readFileSync(path, 'utf8')]).toEqual([['out.schem'], 'good']);
});

test.skipIf(process.platform === 'win32')('a file is replaced through a link, and keeps its permissions', async () => {
  fs.chmodSync(path, 0o600);
  fs.symlinkSync(path, join(folder, 'link.schem'));
  await writeOutput(join(folder, 'link.schem'), Buffer.from('better'));
  expect([fs.readFileSync(path, 'utf8'), fs.statSync(path).mode & 0o777]).toEqual(['better', 0o600]);
});
