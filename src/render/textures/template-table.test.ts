import { expect, test } from 'vitest';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { defaultStateOf, registeredBlocks, STATES } from '../../engine/blocks/state-registry';
import { TEMPLATE_LIMIT } from './template-table';
import { MAX_BLOCK_TEXTURES, TextureLayers } from './texture-layers';
import { loadBlockSets } from '../../engine/blocks/block-sets';

test('every state of every block fits the tables at once, and the next world starts with none', async () => {
  await loadBlockSets();
  const layers = new TextureLayers();
  let templateCount = 0;
  for (const block of registeredBlocks())
    for (let state = defaultStateOf(block.name); STATES[state]?.block === block; state++) {
      const { quads } = BAKED_STATES[state];
      templateCount += quads.length;
      for (const { texture } of quads) layers.layerOf(texture);
    }
  expect(templateCount).toBeLessThan(TEMPLATE_LIMIT);
  expect(layers.names.length).toBeLessThan(MAX_BLOCK_TEXTURES);
  layers.clear();
  expect([layers.layerOf('stone'), layers.layerOf('stand_in')]).toEqual([1, 0]);
});
