import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import { BOULDER } from '../../common/features/clutter';
import { GIANT_SPRUCE, SPRUCE_TREE, YOUNG_SPRUCE } from '../../common/features/conifers';
import { BLOCK } from '../../common/palette';
import type { Site } from '../../common/biome';
import type { ShapedBiome } from './shaped-biome';
import { GRAVEL, SNOWCAP, SNOWFIELD, SNOWY_TURF, THIN_TURF, TURF } from '../../common/covers';
import { createMountainRelief } from './mountain-relief';
import { createStrata } from '../../common/strata';

const SNOW_LINE_Y = 208;
const TREE_LINE_Y = 200;
/** Above this, even level turf may lie at a cliff's edge. */
const CRAG_LINE_Y = 153;

export function createMountains(seed: number): ShapedBiome {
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
    elevation: createMountainRelief(seed),
    ground(site) {
      const { elevation, slope, patch } = site;
      const snow = aboveSnowLine(site);
      if (snow > 0) {
        // The higher it lies, the steeper the face that snow clings to.
        if (slope + 0.3 * patch > 1.3 + 3.6 * smoothstep(0, 50, Math.min(snow, elevation - TREE_LINE_Y))) return null;
        if (elevation >= TREE_LINE_Y) return snow > 20 ? SNOWCAP : SNOWFIELD;
        return slope < 0.7 ? SNOWY_TURF : SNOWFIELD;
      }
      const harshness = slope + 0.22 * patch + 0.8 * smoothstep(TREE_LINE_Y - 20, TREE_LINE_Y + 22, elevation);
      if (harshness < 1.15) return slope < 0.6 && elevation < CRAG_LINE_Y ? TURF : THIN_TURF;
      return slope < 1 && harshness < 1.5 && snow < -6 ? GRAVEL : null;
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
