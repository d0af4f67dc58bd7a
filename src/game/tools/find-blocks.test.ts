import { expect, test } from 'vitest';
import { findBlocks } from './find-blocks';
import { loadBlockSets } from '../../engine/blocks/block-sets';
import { registeredBlocks } from '../../engine/blocks/state-registry';

await loadBlockSets();
const NAMES = registeredBlocks().flatMap(({ name, item }) => (item === undefined ? name : []));
const find = (query) => findBlocks(NAMES, query);

test.each([
  ['torch', 'torch'],
  ['Torches', 'torch'],
  ['torche', 'torch'],
  ['torc', 'torch'],
  ['wooden door', 'oak_door'],
  ['wood doors', 'oak_door'],
  ['doors woode', 'oak_door'],
  ['wool red', 'red_wool'],
  ['block of gold', 'gold_block'],
  ['golden block', 'gold_block'],
  ['dirt block', 'dirt'],
  ['grey carpet', 'gray_carpet'],
  ['oak leaf', 'oak_leaves'],
  ['bookshelves', 'bookshelf'],
  ['poppies', 'poppy'],
  ['cacti', 'cactus'],
  ['glasses', 'glass'],
  ['stone brick', 'stone_bricks'],
  ['brick', 'bricks'],
  ['iron trap door', 'iron_trapdoor'],
  ['sealantern', 'sea_lantern'],
  ["jack o'lantern", 'jack_o_lantern'],
  ['minecraft:oak_log', 'oak_log'],
  ['workbench', 'crafting_table'],
])('"%s" finds %s first', (query, name) => {
  expect(find(query)[0]).toBe(name);
});

test('a block is first for its own name', () => {
  expect(NAMES.filter((name, place) => place % 7 === 0 && find(name.replaceAll('_', ' '))[0] !== name)).toEqual([]);
});

test('every torch comes before the torchflower, and no wooden door is of metal', () => {
  expect(find('torch').slice(-3)).toEqual(['torchflower', 'torchflower_crop', 'potted_torchflower']);
  expect(find('wooden door')).toEqual(expect.arrayContaining(['dark_oak_door', 'warped_door']));
  expect(find('wooden door').join()).not.toMatch(/iron|copper/);
  expect([find('cheese'), find('block').includes('dirt')]).toEqual([[], false]);
});
