import { expect, test } from 'vitest';
import { bannerWall, chineseLine, hexLine, signWall } from './support/decorated-walls';
import { usePackStills } from './support/pack-stills';
import { shaderPackIn, STARTER_PACK } from './support/shader-packs';
import { GROUND } from './support/stills';

const { draw } = usePackStills();

const PLAIN = { preset: 'low', shadows: 'off', antialiasing: 'off', bloom: false, wind: false };
const LOOKS = [
  ['the built-in look', null],
  ['a shader pack', shaderPackIn(STARTER_PACK)],
];
const BLOCKS = `stone cobblestone bricks oak_planks spruce_planks birch_log sand gravel dirt glass oak_leaves
  red_wool blue_wool bookshelf glowstone`.split(/\s+/);
/** A wall of blocks, each with a texture of its own. */
const SAMPLER = {
  ...PLAIN,
  boxes: BLOCKS.map((block, at) => [block, [at % 5, GROUND + Math.floor(at / 5), 0]]),
  eye: [2.5, GROUND + 2, 4.5],
  target: [2.5, GROUND + 2, 0],
};

/** Close before the sign or banner at `x` of a wall's bottom row. */
const facing = (file, x) => ({ ...PLAIN, file, camera: 'free', pos: `${x + 0.5},0.52,1.55`, yaw: 180, pitch: 0 });

test('thousands of colours, characters and banners cost the blocks of the next world nothing', async () => {
  const before = await draw(null, SAMPLER);
  for (const file of [signWall(16, 16, hexLine), signWall(16, 4, chineseLine), bannerWall(40, 32)])
    await draw(null, facing(file, 8));
  expect((await draw(null, SAMPLER)).shareChanged(before, 0)).toBe(0);
});

test.each(LOOKS)(
  'under %s, a sign among thousands of characters reads as it does alone, in its own colour',
  async (_, pack) => {
    const [width, last] = [16, 15];
    const line = { text: 'HH', color: '#f01e96' };
    const isLast = (number) => Math.floor(number / 4) === last;
    const among = (other) => signWall(width, 4, (number) => (isLast(number) ? line : other(number)));
    const scene = (other) => ({ ...facing(among(other), last), fov: 50 });
    const [alone, crowded] = [
      await draw(
        pack,
        scene(() => ''),
      ),
      await draw(pack, scene(chineseLine)),
    ];
    expect(alone.pixels.filter(([r, g, b]) => r > g * 2 && b > g * 1.3).length).toBeGreaterThan(500);
    expect(crowded.shareChanged(alone)).toBe(0);
  },
);

test('a device with fewer layers than there are textures draws them all', async () => {
  const roomy = await draw(null, { ...SAMPLER, shadows: 'cascades' });
  const cramped = await draw(null, { ...SAMPLER, shadows: 'cascades', limits: { MAX_ARRAY_TEXTURE_LAYERS: 4 } });
  expect(cramped.shareChanged(roomy, 24)).toBeLessThan(0.02);
});

test('it does so at the minimal preset too, which has a texture of its own', async () => {
  const scene = { ...SAMPLER, preset: 'minimal' };
  const roomy = await draw(null, scene);
  const cramped = await draw(null, { ...scene, limits: { MAX_ARRAY_TEXTURE_LAYERS: 4 } });
  expect(cramped.shareChanged(roomy, 24)).toBeLessThan(0.03);
});
