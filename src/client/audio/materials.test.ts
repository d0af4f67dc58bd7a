import { expect, test } from 'vitest';
import { AIR, findState } from '../../engine/blocks/states';
import { materialOfName, materialOfState } from './materials';

test.each(
  Object.entries({
    stone:
      'iron_ore sandstone_stairs mossy_cobblestone_wall nether_brick_fence brick_slab bedrock unheard_of potted_fern ender_chest fire_coral sulfur_spike cinnabar_wall red_concrete_slab',
    wood: 'oak_slab birch_stairs spruce_fence dark_oak_fence_gate cherry_door oak_trapdoor ladder wall_torch new_door copper_torch loom poplar_slab poplar_shelf',
    metal: 'iron_bars iron_door iron_trapdoor cut_copper_slab lantern copper_chest water_cauldron bell',
    glass: 'glass_pane red_stained_glass_pane packed_ice glowstone',
    grass:
      'grass_block cornflower lily_pad kelp_plant moss_block carrots melon_stem crimson_fungus red_shrub shelf_mushroom poplar_sapling',
    leaves: 'oak_leaves red_poplar_leaves straw_bed',
    dirt: 'coarse_dirt mud slime_block',
    gravel: 'gravel',
    sand: 'red_sand',
    snow: 'snow_block',
    wool: 'light_blue_wool red_candle_cake white_wool_stairs',
    water: 'water',
    lava: 'lava',
  }),
)('%s is told from the name', (material, names) => {
  for (const name of names.split(' ')) expect(materialOfName(name), name).toBe(material);
});

test('air and unknown ids have no material', () => {
  expect([AIR, -1, 65_535, findState('sand')].map(materialOfState)).toEqual([undefined, undefined, undefined, 'sand']);
});
