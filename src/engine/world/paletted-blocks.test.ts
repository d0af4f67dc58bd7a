import { expect, test } from 'vitest';
import { hash3 } from '../../core/random';
import { blockAt, endOfRun, fillBlocks, packBlocks, repack, setBlockAt, uniformBlocks } from './paletted-blocks';

test('a section of one block is stored as one value', () => {
  expect(packBlocks(new Uint16Array(4096).fill(7))).toEqual({ palette: [7], indices: null });
});

test.each([3, 256, 257, 3000])('edits with %i kinds of block all read back', (kinds) => {
  const blocks = uniformBlocks(0);
  const expected = Array(4096).fill(0);
  for (let edit = 0; edit < 8000; edit++) {
    const cell = (hash3(1, edit, 0, 0) >>> 0) % 4096;
    setBlockAt(blocks, cell, (expected[cell] = (hash3(2, edit, 0, 0) >>> 0) % kinds));
  }
  expect(expected.map((_, cell) => blockAt(blocks, cell))).toEqual(expected);
});

test('runs are filled and found, and repacking forgets what they covered', () => {
  const blocks = uniformBlocks(3);
  fillBlocks(blocks, 10, 20, 5);
  expect([0, 10, 20].map((cell) => endOfRun(blocks, cell, 100))).toEqual([10, 20, 100]);
  fillBlocks(blocks, 5, 25, 3);
  repack(blocks);
  expect(blocks).toEqual(uniformBlocks(3));
});
