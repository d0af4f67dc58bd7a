// The covers that generator 2 adds to those in `common/covers`.
import type { Ground } from '../../common/biome';
import { BLOCK } from '../../common/palette';

export function layer(block: number, soilDepth = 1): Ground {
  return { top: block, soil: block, soilDepth };
}

/** Thin, so that little soil shows along the top of a cliff. */
export const SWARD: Ground = { top: BLOCK.grass_block, soil: BLOCK.dirt, soilDepth: 1 };
/** Turf on turf is draped, so steps of two blocks are green too. */
export const STEEP_SWARD = layer(BLOCK.grass_block);
/** Without the drifts of a snowfield, which would not show on so steep a slope. */
export const STEEP_SNOW = layer(BLOCK.snow_block, 3);
export const HANGING_SWARD = layer(BLOCK.grass_block, 3);
export const RUBBLE = layer(BLOCK.cobblestone, 0);
export const BLACK_ROCK = layer(BLOCK.blackstone, 2);
export const BLUE_ICE = layer(BLOCK.blue_ice, 2);
export const PALE_ICE = layer(BLOCK.packed_ice, 0);
