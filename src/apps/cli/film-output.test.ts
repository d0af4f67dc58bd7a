import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { frameName } from '../../client/film/reel';
import { checkFilmOutput, writeFilm } from './film-output';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'sunhewn-film-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const contentsOf = (path) =>
  Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')]));

const framesOf =
  (count, text, ending = () => {}) =>
  async (write) => {
    for (let index = 0; index < count; index++) await write(frameName(index), 0, Buffer.from(text));
    ending();
  };
const fail = () => {
  throw new Error('stopped');
};

test('a video replaces an earlier one only once it is whole', async () => {
  const path = join(folder, 'a.mp4');
  writeFileSync(path, 'earlier');
  await expect(writeFilm(path, 'mp4', framesOf(1, 'half', fail))).rejects.toThrow('stopped');
  expect(contentsOf(folder)).toEqual({ 'a.mp4': 'earlier' });
  await writeFilm(path, 'mp4', async (write) => {
    await write('video', 0, Buffer.from('....body'));
    await write('video', 0, Buffer.from('head'));
  });
  expect(contentsOf(folder)).toEqual({ 'a.mp4': 'headbody' });
});

test('a whole film that cannot be put in its place is kept, and the error says where', async () => {
  const path = join(folder, 'a.mp4');
  const error = await writeFilm(
    path,
    'mp4',
    framesOf(1, 'whole', () => mkdirSync(path)),
  ).catch((thrown) => thrown);
  expect(Object.values(contentsOf(/^cannot write .* kept in (.*)$/.exec(error.message)[1]))).toEqual(['whole']);
});

test("a folder never mixes two films' frames, and keeps its other files", async () => {
  const path = join(folder, 'frames');
  await expect(writeFilm(path, 'png', framesOf(1, 'half', fail))).rejects.toThrow('stopped');
  expect(readdirSync(folder)).toEqual([]);
  await writeFilm(path, 'png', framesOf(2, 'long'));
  writeFileSync(join(path, 'notes.png'), 'mine');
  await expect(writeFilm(path, 'png', framesOf(1, 'half', fail))).rejects.toThrow('stopped');
  expect(contentsOf(path)).toEqual({ 'frame-00001.png': 'long', 'frame-00002.png': 'long', 'notes.png': 'mine' });
  await writeFilm(path, 'png', framesOf(1, 'short'));
  expect(contentsOf(path)).toEqual({ 'frame-00001.png': 'short', 'notes.png': 'mine' });
});

test("an output's name says its format, and one that cannot be written is refused", async () => {
  const check = (name) => checkFilmOutput(join(folder, name));
  mkdirSync(join(folder, 'there.mp4'));
  writeFileSync(join(folder, 'file'), '');
  const names = ['a.MP4', 'a.webm', 'frames', 'take-1.2', 'odd.gif/'];
  expect(await Promise.all(names.map(check))).toEqual(['mp4', 'webm', 'png', 'png', 'png']);
  await expect(check('a.gif')).rejects.toThrow('must name an .mp4 file, a .webm file or a folder');
  await expect(check('there.mp4')).rejects.toThrow('it is a folder');
  await expect(check('file')).rejects.toThrow('it is not a folder');
  await expect(check('none/a.mp4')).rejects.toThrow('its folder does not exist');
});
