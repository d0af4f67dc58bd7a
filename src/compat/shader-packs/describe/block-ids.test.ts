import { expect, test } from 'vitest';
import { planOf, shaderPack } from '../../../../test/support/shader-packs';
import { idLookup, NO_ID } from './block-ids';

test('the first name that fits counts, and then the first tag', () => {
  const text = `block.1 = %minecraft:leaves %wooden_doors %logs %small_flowers
    block.2 = birch_leaves minecraft:oak_door:facing=north,south:open=true grass mod:ore
    #if MC_VERSION < 11300
    block.3 = stone
    #endif
    block.4 = birch_leaves`;
  const idOf = idLookup(planOf(shaderPack({ 'block.properties': text })).ids.blocks);
  const names = ['oak_leaves', 'crimson_stem', 'red_tulip', 'birch_leaves', 'minecraft:short_grass', 'mod:ore'];
  expect(names.map((name) => idOf(name))).toEqual([1, 1, 1, 2, 2, 2]);
  for (const name of ['stone', 'iron_door', 'melon_stem', 'potted_red_tulip']) expect(idOf(name), name).toBe(NO_ID);
  expect(idOf('oak_door', { facing: 'south', open: 'true' })).toBe(2);
  expect(idOf('oak_door', { facing: 'south', open: 'false' })).toBe(1);
});

test('without block.properties, blocks have their numbers from 1.12', () => {
  const idOf = idLookup(planOf(shaderPack({})).ids.blocks);
  const names = ['water', 'lava', 'oak_leaves', 'cherry_leaves', 'short_grass', 'grass_block', 'glowstone'];
  expect(names.map((name) => idOf(name))).toEqual([9, 11, 18, 18, 31, 2, 89]);
  expect(idOf('furnace', { lit: 'true' })).toBe(62);
});

test('capitals and comments are forgiven, and what is no name is reported', () => {
  const { ids, warnings } = planOf(
    shaderPack({ 'block.properties': 'block.1 = Water # or ice\nblock.2 = stone, dirt' }),
  );
  expect(['water', 'ice', 'dirt'].map((name) => idLookup(ids.blocks)(name))).toEqual([1, NO_ID, 2]);
  expect(warnings).toEqual(['block.properties:2: block.2 lists "stone,", which is not a name.']);
});
