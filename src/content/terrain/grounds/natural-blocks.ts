// The blocks by which the ground that a build brings with it is told from what was built on that.
import type { GroundPlan } from '../../../engine/world/ground';

const COVERS = {
  grass:
    'grass_block dirt coarse_dirt rooted_dirt podzol mycelium dirt_path farmland moss_block pale_moss_block mud clay gravel ' +
    'netherrack crimson_nylium warped_nylium soul_sand soul_soil end_stone',
  sand: 'sand red_sand',
  snow: 'snow_block powder_snow',
} satisfies Record<GroundPlan['cover'], string>;

/** Soil lies on top of the ground, and is seldom built with. By each block's name, the kind of cover that it is. */
export const SOILS = new Map(
  Object.entries(COVERS).flatMap(([cover, names]) =>
    names.split(' ').map((name) => [name, cover as GroundPlan['cover']] as const),
  ),
);

/** Walls are made of these too, so they are ground only in a build that has soil. */
export const ROCKS = new Set(
  'stone granite diorite andesite deepslate tuff calcite sandstone red_sandstone terracotta bedrock'.split(' '),
);
