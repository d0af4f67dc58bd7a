// Worked stone, and the shapes that it is cut into.
import { fenceOf, slabOf, stairsOf, wallOf } from '../shapes/forms';
import { pillarOf } from '../trees/blocks';
import { skin } from '../shapes/parts';
import type { Family } from '../family';
import { cubeOf, plainCubes, words } from '../shapes/cubes';

/** These come as stairs, slabs and walls. */
const WALLING = words(`resin_bricks polished_tuff tuff_bricks cobbled_deepslate polished_deepslate
  deepslate_bricks prismarine nether_bricks red_nether_bricks polished_blackstone
  polished_blackstone_bricks end_stone_bricks polished_sulfur sulfur_bricks polished_cinnabar cinnabar_bricks`);

/** So do these, which the inventory shows with the ground. */
const RAW_ROCKS = words('sulfur cinnabar');

/** These come as stairs and slabs. */
const PAVING = words('polished_granite polished_diorite polished_andesite prismarine_bricks purpur_block');

/** Each shows one face of another block all round. */
const SMOOTH = Object.entries({
  smooth_red_sandstone: 'red_sandstone_top',
  smooth_quartz: 'quartz_block_bottom',
});

/** `tuff_bricks` make a `tuff_brick_slab`, and a `purpur_block` a `purpur_slab`. */
function singular(block: string): string {
  return block.replace(/s$|_block$/, '');
}

const STEPPED = [
  ...[...PAVING, ...WALLING, ...RAW_ROCKS].map((block) => ({ name: singular(block), textures: skin(block) })),
  ...SMOOTH.map(([name, texture]) => ({ name, textures: skin(texture) })),
  { name: 'blackstone', textures: skin('blackstone', 'blackstone_top') },
];

export const STONES: Family = {
  Ground: [...RAW_ROCKS, 'potent_sulfur'].map((name) => cubeOf(name)),
  Building: [
    ...[...PAVING, ...WALLING].map((name) => cubeOf(name)),
    ...plainCubes(`cracked_deepslate_bricks cracked_deepslate_tiles
      cracked_nether_bricks cracked_polished_blackstone_bricks chiseled_deepslate
      chiseled_nether_bricks chiseled_polished_blackstone chiseled_resin_bricks chiseled_sulfur chiseled_cinnabar
      quartz_bricks`),
    ...words('chiseled_tuff chiseled_tuff_bricks chiseled_quartz_block').map((name) =>
      cubeOf(name, name, `${name}_top`),
    ),
    ...words('cut_red_sandstone chiseled_red_sandstone').map((name) => cubeOf(name, name, 'red_sandstone_top')),
    ...SMOOTH.map(([name, texture]) => cubeOf(name, texture)),
    pillarOf('quartz_pillar', 'quartz_pillar_side'),
    pillarOf('purpur_pillar', 'purpur_pillar_side'),
    pillarOf('polished_basalt', 'polished_basalt_side'),
    cubeOf(
      'reinforced_deepslate',
      'reinforced_deepslate_side',
      'reinforced_deepslate_top',
      'reinforced_deepslate_bottom',
    ),
  ],
  Stairs: [
    ...STEPPED.flatMap(({ name, textures }) => [
      stairsOf(`${name}_stairs`, textures),
      slabOf(`${name}_slab`, textures),
    ]),
    slabOf('cut_red_sandstone_slab', skin('cut_red_sandstone', 'red_sandstone_top')),
  ],
  Fences: [
    ...[...WALLING, ...RAW_ROCKS, 'blackstone'].map((block) => wallOf(`${singular(block)}_wall`, skin(block))),
    { ...fenceOf('nether_brick_fence', skin('nether_bricks')), tags: ['joins_only_its_like'] },
  ],
  Other: words('stone cobblestone stone_bricks mossy_stone_bricks cracked_stone_bricks chiseled_stone_bricks').map(
    (host) => cubeOf(`infested_${host}`, host),
  ),
};
