import { expect, test } from 'vitest';
import { parseState } from '../blocks/states';
import { boundsAround } from './collision';
import { supportingCell } from './support';

test.each([
  ['the block under its middle', { '0,0,0': 'stone', '1,0,0': 'stone' }, [1.1, 1, 0.5], [1, 0, 0]],
  ['an edge that its middle is past', { '0,0,0': 'stone' }, [1.25, 1, 0.5], [0, 0, 0]],
  ['a slab, and not what is under that', { '0,0,0': 'stone', '0,1,0': 'oak_slab' }, [0.5, 1.5, 0.5], [0, 1, 0]],
  ['a fence', { '0,0,0': 'oak_fence' }, [0.5, 1.5, 0.5], [0, 0, 0]],
  ['nothing, just above the ground', { '0,0,0': 'stone' }, [0.5, 1.01, 0.5], null],
  ['nothing, on water', { '0,0,0': 'water' }, [0.5, 1, 0.5], null],
])('a body rests on %s', (_, blocks, feet, cell) => {
  const world = { getBlock: (...at) => parseState(blocks[String(at)] ?? 'air') };
  expect(supportingCell(world, boundsAround(feet, 0.6, 1.8))).toEqual(cell);
});
