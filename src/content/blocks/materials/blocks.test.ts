import { expect, test } from 'vitest';
import { Face } from '../../../core/faces';
import { findTexture } from '../../../engine/blocks/textures';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { parseState, STATES, valueForState } from '../../../engine/blocks/states';
import { loadBlockSets } from '../../../engine/blocks/block-sets';
import { DYES } from '../dyes';

await loadBlockSets();

const quadsOf = (text) => BAKED_STATES[parseState(text)].quads;
const texturesOf = (text) => [...new Set(quadsOf(text).map(({ texture }) => texture))];

function brightness(text) {
  const state = STATES[parseState(text)];
  return Math.max(...valueForState(state.block.emission, state));
}

test('a copper bulb shines only when lit, and less as it weathers', () => {
  const bulbs = ['', 'exposed_', 'waxed_weathered_', 'oxidized_'].map((stage) => `${stage}copper_bulb[lit=true]`);
  expect(bulbs.map(brightness)).toEqual([15, 12, 8, 4]);
  expect(brightness('copper_bulb[powered=true]')).toBe(0);
  expect(texturesOf('waxed_copper_bulb[lit=true,powered=true]')).toEqual(['copper_bulb_lit_powered']);
});

test('wax does not change how copper looks', () => {
  for (const name of ['copper_block', 'exposed_copper', 'oxidized_cut_copper_stairs', 'weathered_copper_door'])
    expect(texturesOf(`waxed_${name}`)).toEqual(texturesOf(name));
});

test.each([
  ['south', [0, 1, 0]],
  ['west', [1, 1, 0]],
  ['north', [1, 1, 1]],
  ['east', [0, 1, 1]],
])('glazed terracotta that faces %s has its pattern’s first corner at %j', (facing, corner) => {
  const { corners } = quadsOf(`lime_glazed_terracotta[facing=${facing}]`)[Face.up];
  expect(corners.find(({ uv }) => uv.join() === '0,0').position).toEqual(corner);
});

test('each glaze has a pattern of its own', () => {
  const patterns = DYES.map((dye) => {
    const texels = [...new Uint32Array(findTexture(`${dye}_glazed_terracotta`).color.buffer)];
    return texels.map((texel) => texels.indexOf(texel)).join();
  });
  expect(new Set(patterns).size).toBe(16);
});

test('a bamboo fence collides as any other does, and feet sink into soul sand', () => {
  const collision = (text) => BAKED_STATES[parseState(text)].collision;
  expect(collision('bamboo_fence[east=true]')).toEqual(collision('oak_fence[east=true]'));
  expect(collision('soul_sand')).toEqual([[0, 0, 0, 1, 14 / 16, 1]]);
});
