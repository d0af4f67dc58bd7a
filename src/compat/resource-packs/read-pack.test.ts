import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { type Files, plainPng, toBytes } from '../../../test/support/packs';
import { bytesInput, type Input } from '../../io/files';
import { readPack } from './read-pack';

const STONE = 'assets/minecraft/textures/block/stone.png';
const [RED, BLUE] = [plainPng([255, 0, 0]), plainPng([0, 0, 255])];

function zipped(files: Files) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, toBytes(content)])));
}

function folder(files: Files): Input {
  const sources = Object.entries(files).flatMap(([path, content]) => [...bytesInput(path, toBytes(content)).files]);
  return { name: 'pack', isFolder: true, files: new Map(sources) };
}

describe.each([
  ['zip', (files: Files) => readPack(bytesInput('pack', zipped(files)))],
  ['folder', (files: Files) => readPack(folder(files))],
])('a %s', (_, read) => {
  it('is found at any depth, and keeps only what blocks can use', async () => {
    const pack = await read({
      'My Pack\\pack.mcmeta': { pack: { pack_format: 46, description: [{ text: '§aGreen', extra: [' hills'] }] } },
      [`My Pack/${STONE}`]: RED,
      'My Pack/assets/minecraft/textures/gui/title.png': RED,
      'My Pack/assets/minecraft/sounds/step.ogg': '',
      [`__MACOSX/${STONE}`]: BLUE,
    });
    expect(pack.description).toBe('Green hills');
    expect([...pack.files.keys()]).toEqual(['pack.mcmeta', STONE]);
    expect(pack.files.get(STONE)).toEqual(RED);
  });

  it('may have its names in any case, and prefers the lower', async () => {
    const dirt = STONE.replace('stone', 'dirt');
    const pack = await read({
      'PACK/PACK.MCMETA': { pack: { description: 'Loud' } },
      [`PACK/${STONE.toUpperCase()}`]: RED,
      [`PACK/${dirt}`]: BLUE,
      [`PACK/${dirt.replace('png', 'PNG')}`]: RED,
    });
    expect([pack.description, pack.files.get(STONE), pack.files.get(dirt)]).toEqual(['Loud', RED, BLUE]);
  });

  it('may be a jar, whose data packs are not its root', async () => {
    const pack = await read({ [STONE]: RED, 'data/minecraft/datapacks/trial/pack.mcmeta': {} });
    expect([...pack.files.keys()]).toEqual([STONE]);
  });

  it.each([
    [{ formats: [18, 999] }, BLUE],
    [{ formats: { min_inclusive: 18, max_inclusive: 999 } }, BLUE],
    [{ min_format: [69, 0], max_format: 999 }, BLUE],
    [{ formats: 18 }, RED],
    [{ min_format: 900, max_format: 999 }, RED],
  ])('takes the overlay %j only if it is current', async (range, expected) => {
    const meta = { pack: {}, overlays: { entries: [{ directory: 'new', ...range }] } };
    const pack = await read({ 'pack.mcmeta': meta, [`new/${STONE}`]: BLUE, [STONE]: RED });
    expect(pack.files.get(STONE)).toEqual(expected);
  });

  it('loses the chests and blockstates of 1.12, which mean something else now', async () => {
    const stone = STONE.replace('block', 'blocks');
    const old = {
      'assets/minecraft/textures/entity/chest/normal.png': RED,
      'assets/minecraft/blockstates/grass.json': {},
    };
    const pack = await read({ 'pack.mcmeta': { pack: { pack_format: 3 } }, [stone]: RED, ...old });
    expect([...pack.files.keys()]).toEqual(['pack.mcmeta', stone]);
  });

  it.each([
    [{ 'manifest.json': {}, 'textures/blocks/stone.png': RED }, /Bedrock/],
    [{ 'INNER.ZIP': '' }, /Try INNER.ZIP/],
    [{ 'pack.mcmeta': { pack: {} }, 'data/my/recipe/a.json': {} }, /is a data pack/],
    [{ 'pack.mcmeta': { pack: {} } }, /no block textures/],
    [{ [`a/${STONE}`]: RED, [`b/${STONE}`]: RED }, /several resource packs/],
  ])('says what is wrong with the wrong thing (%#)', async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});

it('names the cause when a zip cannot be read', async () => {
  const zip = zipped({ [STONE]: RED });
  await expect(readPack(bytesInput('a.zip', zip.subarray(0, 99)))).rejects.toThrow(/a.zip is cut short/);
  await expect(readPack(bytesInput('a.png', RED))).rejects.toThrow(/not a zip/);
  await expect(readPack(bytesInput('a', Buffer.from('Rar!\x1a\x07\0')))).rejects.toThrow('a is a RAR archive');
});

it('refuses what is too large without reading it', async () => {
  const files = new Map([[STONE, { size: 2 ** 31, read: () => Promise.reject(new Error('read')) }]]);
  await expect(readPack({ name: 'a', isFolder: true, files })).rejects.toThrow(/unpacks to 2048 MB/);
});

it('refuses a zip with a file whose checksum is wrong', async () => {
  const zip = Buffer.from(zipSync({ [STONE]: RED }, { level: 0 }));
  zip[zip.indexOf('IDAT') + 6] ^= 1;
  await expect(readPack(bytesInput('a.zip', zip))).rejects.toThrow(
    `a.zip: ${STONE} is damaged: its checksum does not match`,
  );
});
