import { expect, test } from 'vitest';
import { hash3 } from '../core/random';
import { blockAt, copyBlocks, hasAny, isStillCopyOf, packBlocks, setBlockAt, uniformBlocks } from './paletted-blocks';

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

test('a state that is left in the palette, but in no cell, counts for nothing', () => {
  const [land, table] = [uniformBlocks(3), Uint8Array.of(0, 1, 0, 0)];
  const blocks = copyBlocks(land);
  setBlockAt(blocks, 4095, 1);
  expect([hasAny(blocks, table), isStillCopyOf(blocks, land)]).toEqual([true, false]);
  setBlockAt(blocks, 4095, 3);
  expect([hasAny(blocks, table), isStillCopyOf(blocks, land)]).toEqual([false, true]);
  expect(isStillCopyOf(uniformBlocks(1), land)).toBe(false);
});
