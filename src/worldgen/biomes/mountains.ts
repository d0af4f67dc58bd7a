import { smoothstep, wrap } from '../../core/math';
import { Fbm } from '../../core/noise';
import { AIR } from '../../blocks/states';
import { BOULDER } from '../features/clutter';
import { GIANT_SPRUCE, SPRUCE_TREE, YOUNG_SPRUCE } from '../features/conifers';
import { BLOCK } from '../palette';
import type { Biome, Site } from './biome';
import { GRAVEL, SNOWFIELD, SNOWY_TURF, THIN_TURF, TURF } from './grounds';
import { createStrata } from './strata';

const FOOT_Y = 144;
/** Bends the ridges, which the noise alone would draw as smooth arcs. */
const WARP_BLOCKS = 9;
/** Summits approach this height above the foot without reaching it, so none is cut flat. */
const MAX_RISE_BLOCKS = 150;
const SNOW_LINE_Y = 208;
const TREE_LINE_Y = 200;
const LEDGE_SPACING_BLOCKS = 19;

/** 1 along the noise's zero line, falling away on both sides of a sharp crest. */
function ridge(noise: number): number {
  return 1 - (1.9 * Math.abs(noise)) / (1 + 0.6 * Math.abs(noise));
}

/** What to add to a height to break an even face into cliffs and the shelves between them, where snow and turf lodge. */
function ledge(height: number): number {
  const along = wrap(height / LEDGE_SPACING_BLOCKS, 1);
  return 0.55 * LEDGE_SPACING_BLOCKS * (smoothstep(0.15, 0.85, along) - along);
}

export function createMountains(seed: number): Biome {
  const summits = new Fbm(seed, 'summits', 205);
  const spurs = new Fbm(seed, 'spurs', 72);
  const crags = new Fbm(seed, 'crags', 25, 2);
  const warpX = new Fbm(seed, 'range warp x', 80, 2);
  const warpZ = new Fbm(seed, 'range warp z', 80, 2);
  const weather = new Fbm(seed, 'snow line', 34, 2);
  const stands = new Fbm(seed, 'mountain stands', 60);

  /** The snow line comes down to meet the taiga on a range's cold side. */
  const aboveSnowLine = ({ x, z, elevation, frost, patch }: Site): number =>
    elevation - (SNOW_LINE_Y - 75 * smoothstep(0.14, 0.44, frost)) + 13 * weather.at(x, z) + 4 * patch;

  return {
    tints: { grass: 0x76a956, foliage: 0x548f45, water: 0x2c7fa8 },
    lakes: 0.8,
    rivers: 0,
    roughness: 2.6,
    beach: GRAVEL,
    strata: createStrata(seed, 'mountain', {
      matrix: [BLOCK.stone],
      matrixThickness: [5, 11],
      bands: [BLOCK.andesite, BLOCK.andesite, BLOCK.tuff],
      bandThickness: [2, 4],
      foldBlocks: 11,
    }),
    elevation(x, z, claim) {
      const warp = warpX.at(x, z);
      const u = x + WARP_BLOCKS * warp;
      const v = z + WARP_BLOCKS * warpZ.at(x, z);
      const crag = crags.at(u, v);
      const crest = 0.57 + 0.28 * ridge(summits.at(u, v)) + 0.115 * ridge(spurs.at(u, v)) + 0.035 * ridge(crag);
      // The cube sharpens the crests and leaves the valleys broad.
      const rise = crest * crest * crest * (0.1 + 1.2 * smoothstep(0.15, 3.1, claim));
      const squared = rise * rise;
      const height = (MAX_RISE_BLOCKS * rise) / Math.sqrt(Math.sqrt(1 + 0.9 * squared * squared));
      return FOOT_Y + height + ledge(height + 7 * crag + 14 * warp) * smoothstep(14, 36, height);
    },
    ground(site) {
      const { elevation, slope, patch } = site;
      const snow = aboveSnowLine(site);
      if (snow > 0) {
        // The higher it lies, the steeper the face that snow clings to.
        if (slope + 0.3 * patch > 1.15 + 1.6 * smoothstep(0, 34, Math.min(snow, elevation - TREE_LINE_Y))) return null;
        return elevation < TREE_LINE_Y && slope < 0.7 ? SNOWY_TURF : SNOWFIELD;
      }
      const harshness = slope + 0.22 * patch + 0.8 * smoothstep(TREE_LINE_Y - 20, TREE_LINE_Y + 22, elevation);
      if (harshness < 1.3) return slope < 0.8 ? TURF : THIN_TURF;
      return slope < 1.15 && harshness < 1.65 && snow < -6 ? GRAVEL : null;
    },
    treeCover: ({ x, z, elevation }) =>
      0.6 * smoothstep(TREE_LINE_Y + 6, TREE_LINE_Y - 26, elevation) * smoothstep(-0.5, 0.15, stands.at(x, z)),
    tree({ elevation }, roll) {
      if (roll < 0.2 + 0.7 * smoothstep(TREE_LINE_Y - 28, TREE_LINE_Y, elevation)) return YOUNG_SPRUCE;
      return roll < 0.95 ? SPRUCE_TREE : GIANT_SPRUCE;
    },
    clutter: ({ elevation }, roll) => (roll < 0.035 && elevation < TREE_LINE_Y ? BOULDER : null),
    plant({ patch }, top, roll) {
      if (top !== BLOCK.grass_block) return AIR;
      if (Math.abs(patch) > 0.6 && roll < 0.1) return patch > 0 ? BLOCK.cornflower : BLOCK.oxeye_daisy;
      return roll < 0.02 ? BLOCK.fern : roll < 0.1 ? BLOCK.short_grass : AIR;
    },
  };
}
