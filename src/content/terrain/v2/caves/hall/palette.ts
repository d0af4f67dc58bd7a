import { findState } from '../../../../../engine/blocks/states';

const NAMES = [
  ...(['dripstone_block', 'amethyst_block', 'budding_amethyst', 'smooth_basalt', 'crying_obsidian'] as const),
  ...(['pearlescent_froglight', 'ochre_froglight', 'sea_lantern', 'shroomlight'] as const),
  ...(['rooted_dirt', 'hanging_roots', 'moss_carpet', 'azalea', 'flowering_azalea', 'spore_blossom'] as const),
  ...(['purple_stained_glass', 'magenta_stained_glass'] as const),
];

/** The default state of each block that only halls have, by name. */
export const CAVE_BLOCK = Object.fromEntries(NAMES.map((name) => [name, findState(name)])) as Readonly<
  Record<(typeof NAMES)[number], number>
>;

export const LICHEN_ON_CEILING = findState('glow_lichen', { up: 'true' });
export const SEA_PICKLES = findState('sea_pickle', { pickles: '4', waterlogged: 'true' });
