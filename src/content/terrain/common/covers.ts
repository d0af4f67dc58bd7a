import { BLOCK, SNOWY_GRASS } from './palette';
import type { Ground } from './biome';

export const TURF: Ground = { top: BLOCK.grass_block, soil: BLOCK.dirt, soilDepth: 3 };
/** For slopes, where deep soil would show as walls of dirt. */
export const THIN_TURF: Ground = { top: BLOCK.grass_block, soil: BLOCK.dirt, soilDepth: 0 };
export const SNOWY_TURF: Ground = { top: SNOWY_GRASS, soil: BLOCK.dirt, soilDepth: 2, snowy: true };
export const SNOWFIELD: Ground = { top: BLOCK.snow_block, soil: BLOCK.snow_block, soilDepth: 3, snowy: true };
/** Deep enough to whiten the faces of a summit, which are all that shows from below. */
export const SNOWCAP: Ground = { ...SNOWFIELD, soilDepth: 6 };
export const PODZOL: Ground = { top: BLOCK.podzol, soil: BLOCK.dirt, soilDepth: 3 };
export const MOSS: Ground = { top: BLOCK.moss_block, soil: BLOCK.dirt, soilDepth: 3 };
export const BARE_EARTH: Ground = { top: BLOCK.coarse_dirt, soil: BLOCK.dirt, soilDepth: 2 };
export const MUD: Ground = { top: BLOCK.mud, soil: BLOCK.mud, soilDepth: 2 };
export const CLAY: Ground = { top: BLOCK.clay, soil: BLOCK.clay, soilDepth: 2 };
export const GRAVEL: Ground = { top: BLOCK.gravel, soil: BLOCK.gravel, soilDepth: 1 };
export const SAND: Ground = { top: BLOCK.sand, soil: BLOCK.sand, soilDepth: 3 };
export const RED_SAND: Ground = { top: BLOCK.red_sand, soil: BLOCK.red_sandstone, soilDepth: 1 };
