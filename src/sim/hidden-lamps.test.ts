import { expect, test } from 'vitest';
import { worldWith } from '../../test/support/worlds';
import { loadBlockSets } from '../engine/blocks/block-sets';
import { findHiddenLamps } from './hidden-lamps';

await loadBlockSets();

const placesOf = (boxes) => findHiddenLamps(worldWith(boxes)).map(({ position }) => position);

test('a lamp under a carpet shines from the carpet, even across a section, and other covers or none leave it to its mesh', () => {
  const covers = ['red_carpet', 'stone_slab', 'stone', 'glass', 'air'];
  const boxes = covers.flatMap((cover, x) => [
    ['glowstone', [x, 15, 0]],
    [cover, [x, 16, 0]],
  ]);
  expect(placesOf(boxes)).toEqual([[0, 16, 0]]);
});

test('light blocks are found, but only one in 4×4×4 of a room that is full of them', () => {
  const others = [
    ['torch', [0, 0, 0]],
    ['lava', [2, 0, 0]],
    ['light[level=0]', [4, 0, 0]],
  ];
  expect(placesOf([['light[level=9]', [-3, 5, 7]], ...others])).toEqual([[-3, 5, 7]]);
  expect(placesOf([['light[level=15]', [0, 0, 0], [7, 3, 7]]])).toHaveLength(4);
});
