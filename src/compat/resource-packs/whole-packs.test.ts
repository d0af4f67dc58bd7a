import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { openPacks, packOf, png } from '../../../test/support/packs';
import { InputError } from '../../core/input-error';
import { bytesInput } from '../../io/files';
import { type Pack, readPack } from './read-pack';
import { checkPacks } from './stack';
import { loadBlockSets } from '../../engine/blocks/block-sets';

const SAMPLE = new URL('../../../../shared/samples/resource-packs/pixel-perfection-ce.zip', import.meta.url);

beforeAll(() => loadBlockSets());

describe('a damaged pack', () => {
  const face = { texture: '#a', uv: [0, 0, 8, 8], rotation: 90, cullface: 'up', tintindex: 0 };
  const rotation = { origin: [8, 8, 8], axis: 'y', angle: 22.5, rescale: true };
  const multipart = [
    { when: { OR: [{ north: 'true' }] }, apply: [{ model: 'block/a', y: 90, uvlock: true, weight: 2 }] },
  ];
  const { files } = packOf({
    'blockstates/oak_fence.json': { multipart },
    'models/block/a.json': {
      parent: 'block/block',
      textures: { a: 'block/a' },
      elements: [{ from: [0, 0, 0], to: [9, 9, 9], rotation, faces: { up: face } }],
    },
    'textures/block/a.png': png(4, 8, (x, y) => [x * 60, y * 30, 0, 255]),
    'textures/block/a_s.png': png(2, 2, () => [9]),
    'textures/block/a.png.mcmeta': { animation: { frametime: 2, height: 4, frames: [1, { index: 0, time: 3 }] } },
  });
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789-e"[]{},#')))),
    { minLength: 1, maxLength: 3 },
  );
  const damaged = (bytes: Uint8Array, changes: [number, number][]) => {
    const copy = bytes.slice();
    for (const [place, value] of changes) copy[place % copy.length] = value;
    return copy;
  };

  function expectDrawable(pack: Pack) {
    const { quadsOf, textures, warnings } = openPacks([pack]);
    const numbers = quadsOf('oak_fence[north=true]').flatMap(({ corners }) =>
      corners.flatMap(({ position, uv }) => [...position, ...uv]),
    );
    expect(numbers.every(Number.isFinite)).toBe(true);
    expect(Math.log2(textures.find('a')?.color.length ?? 1) % 2).toBe(0);
    expect(new Set(warnings).size).toBe(warnings.length);
  }

  it.each([...files])('is still drawn when the damage is in %s', (path, bytes) => {
    const draw = (changes: [number, number][]) =>
      expectDrawable({ name: 'Test', description: '', files: new Map([...files, [path, damaged(bytes, changes)]]) });
    fc.assert(fc.property(edits, draw), { seed: 1, numRuns: 150 });
  });

  it('is drawn or refused when the damage is in its zip', async () => {
    const zip = zipSync(Object.fromEntries(files), { mtime: '2020-01-01' });
    const open = (changes: [number, number][]) =>
      readPack(bytesInput('a.zip', damaged(zip, changes))).then(
        expectDrawable,
        (error) => void expect(error).toBeInstanceOf(InputError),
      );
    await fc.assert(fc.asyncProperty(edits, open), { seed: 1, numRuns: 150 });
  });
});

it.skipIf(!existsSync(SAMPLE))('draws the sample pack with no warning', async () => {
  const pack = await readPack(bytesInput('sample', readFileSync(SAMPLE)));
  const { stack, textures, colorMaps, warnings, modelsOf, texturesOf } = openPacks([pack]);
  checkPacks(stack);
  const drawn = (state: string) => new Set(modelsOf(state)?.flatMap((_, variant) => texturesOf(state, variant)));
  expect(drawn('oak_stairs[shape=inner_left]')).toEqual(new Set(['oak_planks', 'oak_planks1', 'oak_planks2']));
  expect(drawn('oak_fence[east=true]')).toContain('oak_fence_side');
  expect(drawn('short_grass')).toContain('grass1');
  expect(textures.find('lava_still')?.animation?.frames.length).toBeGreaterThan(1);
  expect([textures.size, colorMaps.grass?.length, warnings]).toEqual([16, 256 * 256 * 4, []]);
});
