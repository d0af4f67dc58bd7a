import { beforeAll, expect, test } from 'vitest';
import { noisyPng, openPacks, packOf } from '../../../test/support/packs';
import { largePictures, shrinkPack } from './shrink-pack';
import { widthOfPng } from '../../io/png';
import { shrinkPicture } from './textures/shrink';
import { loadBlockSets } from '../../engine/blocks/block-sets';

const damaged = noisyPng(256, 256);
// Its first deflate block gets an unknown kind, and its chunk a checksum of zero.
damaged.fill(255, 43, 44).fill(0, -16, -12);

const WHOLE = packOf({
  'textures/block/stone.png': noisyPng(512, 512, 3),
  'textures/block/stone_s.png': noisyPng(256, 256, 4, 2),
  'textures/block/stone_n.png': noisyPng(512, 512, 3, 3),
  'textures/block/glass.png': noisyPng(256, 256),
  'textures/block/magma.png': noisyPng(512, 512, 4, 4),
  'textures/block/magma.png.mcmeta': { animation: { width: 256, height: 256, frames: [3, 0, 2] } },
  'textures/block/sand.png': noisyPng(257, 257),
  'textures/block/dirt.png': damaged,
  'textures/block/arrow_s.png': noisyPng(256, 256),
  'textures/entity/chest/normal.png': noisyPng(1024, 1024, 1),
  'textures/colormap/grass.png': noisyPng(256, 256, 3),
});
let small;

beforeAll(async () => {
  await loadBlockSets();
  small = await shrinkPack(WHOLE, largePictures(WHOLE), async (picture) => shrinkPicture(picture));
});

test('each frame and sheet is left as large as it is drawn', () => {
  const pictures = [...small.files].filter(([path]) => path.endsWith('.png'));
  expect(Object.fromEntries(pictures.map(([path, bytes]) => [/(\w+)\.png/.exec(path)[1], widthOfPng(bytes)]))).toEqual({
    ...{ stone: 128, stone_s: 128, stone_n: 128, glass: 128, arrow_s: 128 },
    ...{ magma: 256, sand: 257, dirt: 256, normal: 512, grass: 256 },
  });
});

test.each([
  ['alone', []],
  [
    'under a pack that times its frames anew',
    [{ 'textures/block/magma.png.mcmeta': { animation: { width: 256, height: 256 } } }],
  ],
])('the small copy gives the same textures, maps and warnings, %s', (_, above) => {
  const [before, after] = [WHOLE, small].map((pack) => {
    const { textures, models, colorMaps, warnings } = openPacks([pack, ...above.map((files) => packOf(files))]);
    const shown = ['stone', 'glass', 'magma', 'sand', 'dirt', 'arrow_s'].map((name) => textures.find(name));
    const all = [shown, textures.findMaps('stone'), textures.size, [...models.textures], colorMaps, warnings];
    return JSON.stringify(all, (_, value) =>
      value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value,
    );
  });
  expect(before).toContain('has damaged pixel data');
  expect(after === before).toBe(true);
});
