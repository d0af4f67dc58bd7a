import { expect, test } from 'vitest';
import { Fluid } from '../../engine/blocks/definition';
import { AIR, parseState } from '../../engine/blocks/states';
import { setBlockAt, uniformBlocks } from '../../engine/world/paletted-blocks';
import { cellIndex } from '../../core/coordinates';
import { unlitSection } from '../../engine/world/section';
import { findRainCover } from './rain-cover';

test.each([
  ['glass', 6],
  ['oak_leaves', 6],
  ['oak_slab[type=bottom]', 5.5],
  ['oak_stairs[half=bottom]', 5.5],
  ['oak_stairs[half=top]', 6],
  ['oak_trapdoor[half=top]', 6],
  ['oak_trapdoor[open=true]', 0],
  ['oak_fence', 0],
  ['glass_pane', 0],
  ['poppy', 0],
  ['water', 5 + 8 / 9, Fluid.water],
])('over stone, %s at y 5 leaves rain to land at %f', (block, height, fluid = Fluid.none) => {
  const sections = [parseState('stone'), AIR, AIR].map((state) => unlitSection(uniformBlocks(state)));
  setBlockAt(sections[1], cellIndex(3, 5, 7), parseState(block));
  const out = new Float32Array(1024);
  findRainCover(sections, -16, out);
  const at = (7 * 16 + 3) * 4;
  expect([out[at], out[at + 1], out[at + 4]]).toEqual([expect.closeTo(height), fluid, 0]);
});
