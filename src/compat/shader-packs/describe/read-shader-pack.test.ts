import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bytesInput } from '../../../io/files';
import { readShaderPack, SHADER_PACK_LIMITS } from './read-shader-pack';

const zip = (...paths) =>
  bytesInput('Pack.zip', zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(path)]))));

test.each(['shaders/', 'Pack-main/shaders/', 'a/b/Shaders/', ''])('finds the programs under "%s"', async (root) => {
  const junk = [`__MACOSX/${root}final.fsh`, `${root}._final.fsh`, `${root}.DS_Store`];
  const pack = await readShaderPack(zip(`${root}world0/final.fsh`, `${root}lib/a.glsl`, ...junk));
  expect(pack.name).toBe('Pack');
  expect([...pack.files.keys()]).toEqual(['world0/final.fsh', 'lib/a.glsl']);
});

test("a resource pack's shaders are not a shader pack", async () => {
  const read = (...paths) => readShaderPack(zip(...paths));
  await expect(read('pack.mcmeta', 'assets/minecraft/shaders/program/final.fsh')).rejects.toThrow('not a shader pack');
  await expect(read('README.md', 'shaders/water.fsh')).rejects.toThrow('not a shader pack');
  expect([...(await read('README.md', 'shaders/gbuffers_water.fsh')).files.keys()]).toEqual(['gbuffers_water.fsh']);
});

test('says why it refuses', async () => {
  await expect(readShaderPack(zip('a/shaders/final.fsh', 'b/shaders/final.fsh'))).rejects.toThrow(
    /2 shader packs.*a, b/,
  );
  await expect(readShaderPack(zip('readme.txt', 'inner.zip'))).rejects.toThrow(/not a shader pack.*Try inner.zip/);
  await expect(readShaderPack(bytesInput('a.rar', strToU8('Rar!')))).rejects.toThrow('not a zip');
  const huge = { size: SHADER_PACK_LIMITS.bytes + 1, read: () => Promise.reject(new Error('was read')) };
  const folder = { name: 'Big', isFolder: true, files: new Map([['shaders/final.fsh', huge]]) };
  await expect(readShaderPack(folder)).rejects.toThrow('over 512 MB');
});

test('programs and properties are found in any case', async () => {
  const { files } = await readShaderPack(
    zip('SHADERS/WORLD0/FINAL.FSH', 'SHADERS/block.PROPERTIES', 'SHADERS/lib/Sky.GLSL'),
  );
  expect([...files.keys()]).toEqual(expect.arrayContaining(['world0/final.fsh', 'block.properties', 'lib/Sky.GLSL']));
});
