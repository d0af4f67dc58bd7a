import { findState } from '../../../engine/blocks/states';
import { BLOCKS as BUILDING } from '../../blocks/building/blocks';
import { blockSetNamed } from '../../blocks/catalog';
import { BLOCKS as GROUND } from '../../blocks/ground/blocks';
import { BLOCKS as PLANTS } from '../../blocks/plants/blocks';
import { BLOCKS as TREES } from '../../blocks/trees/blocks';
import { addBlockSet } from '../../../engine/blocks/block-sets';

// The generator cannot wait for its blocks, so they come with it.
addBlockSet(blockSetNamed('ground'), GROUND);
addBlockSet(blockSetNamed('trees'), TREES);
addBlockSet(blockSetNamed('building'), BUILDING);
addBlockSet(blockSetNamed('plants'), PLANTS);

const BLOCK_NAMES = [
  ...(['bedrock', 'stone', 'granite', 'diorite', 'andesite', 'calcite', 'tuff', 'gravel', 'cobblestone'] as const),
  ...(['mossy_cobblestone', 'moss_block', 'grass_block', 'podzol', 'dirt', 'coarse_dirt', 'mud', 'clay'] as const),
  ...(['sand', 'red_sand', 'sandstone', 'red_sandstone', 'terracotta', 'orange_terracotta'] as const),
  ...(['red_terracotta', 'yellow_terracotta', 'brown_terracotta', 'white_terracotta'] as const),
  ...(['light_gray_terracotta', 'snow_block', 'snow', 'ice', 'packed_ice', 'water', 'lava'] as const),
  ...(['coal_ore', 'iron_ore', 'gold_ore', 'diamond_ore', 'short_grass', 'tall_grass', 'fern', 'large_fern'] as const),
  ...(['dead_bush', 'poppy', 'dandelion', 'cornflower', 'oxeye_daisy', 'blue_orchid', 'allium'] as const),
  ...(['lily_of_the_valley', 'brown_mushroom', 'red_mushroom', 'sugar_cane', 'cactus', 'lily_pad'] as const),
  ...(['seagrass', 'kelp', 'kelp_plant', 'blue_ice', 'smooth_basalt', 'pumpkin', 'blackstone'] as const),
];

/** The default state of each block that the generator places, by name. */
export const BLOCK = Object.fromEntries(BLOCK_NAMES.map((name) => [name, findState(name)])) as Readonly<
  Record<(typeof BLOCK_NAMES)[number], number>
>;

export const SNOWY_GRASS = findState('grass_block', { snowy: 'true' });

/** A snow cover's state, indexed by its number of layers. No layers is air. */
export const SNOW_LAYERS = Array.from({ length: 9 }, (_, layers) =>
  layers === 0 ? findState('air') : findState('snow', { layers: String(layers) }),
);

export interface Wood {
  /** A log along each axis. */
  log: { x: number; y: number; z: number };
  /** The same with bark all round, for limbs, whose ends would otherwise look sawn off. */
  bark: Wood['log'];
  leaves: number;
}

/** All the leaves that the generator has looked up, and what hangs among them. Wood grows through these. */
export const LEAVES = new Set<number>();

export function leavesOf(name: string): number {
  const state = findState(`${name}_leaves`, { distance: '1' });
  LEAVES.add(state);
  return state;
}

export function wood(name: string): Wood {
  const alongAxes = (block: string): Wood['log'] => {
    const [x, y, z] = ['x', 'y', 'z'].map((axis) => findState(block, { axis }));
    return { x, y, z };
  };
  return {
    log: alongAxes(`${name}_log`),
    bark: alongAxes(`${name}_wood`),
    leaves: leavesOf(name),
  };
}

export const OAK = wood('oak');
export const BIRCH = wood('birch');
export const SPRUCE = wood('spruce');
export const DARK_OAK = wood('dark_oak');
export const CHERRY = wood('cherry');
export const [RED_LEAVES, ORANGE_LEAVES, GOLD_LEAVES] = ['red', 'orange', 'yellow'].map((colour) =>
  leavesOf(`${colour}_poplar`),
);
