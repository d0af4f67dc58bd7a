import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import {
  BIRCH_TREE,
  CHERRY_TREE,
  DARK_OAK_TREE,
  GREAT_OAK,
  HIGH_BIRCH,
  HIGH_OAK,
  OAK_TREE,
  TALL_OAK,
} from '../../common/features/broadleaves';
import { FALLEN_BIRCH, FALLEN_OAK, MOSSY_BOULDER, OAK_BUSH } from '../../common/features/clutter';
import { SPRUCE_TREE } from '../../common/features/conifers';
import { BLOCK } from '../../common/palette';
import type { ShapedBiome } from './shaped-biome';
import { MOSS, PODZOL, SAND, TURF } from '../../common/covers';

/** Birches stand where the grove noise is above this, and dark oaks where it is below its negative. */
const GROVE_THRESHOLD = 0.33;

export function createForest(seed: number): ShapedBiome {
  const hills = new Fbm(seed, 'forest hills', 130, 2);
  const clearings = new Fbm(seed, 'clearings', 58, 2);
  const groves = new Fbm(seed, 'groves', 105);
  const cherries = new Fbm(seed, 'cherry groves', 85);
  const openness = (x: number, z: number): number => smoothstep(0.2, 0.42, clearings.at(x, z));
  const ages = new Fbm(seed, 'stand ages', 150);
  /** 1 in old stands, whose trees are tall and far apart. */
  const maturity = (x: number, z: number): number => smoothstep(0.05, 0.3, ages.at(x, z));
  return {
    tints: { grass: 0x76ac46, foliage: 0x5a9c34, water: 0x2c7c98 },
    lakes: 0.9,
    rivers: 1,
    roughness: 1.8,
    beach: SAND,
    elevation: (x, z) => 143 + 22 * smoothstep(-0.9, 1.1, hills.at(x, z)),
    ground({ x, z, patch }) {
      if (Math.abs(patch) < 0.4 || openness(x, z) > 0) return TURF;
      if (patch > 0) return patch > 0.55 ? MOSS : TURF;
      return groves.at(x, z) < -GROVE_THRESHOLD ? PODZOL : TURF;
    },
    treeCover: ({ x, z, weight }) => (0.78 - 0.33 * maturity(x, z)) * weight * (1 - openness(x, z)),
    tree({ x, z, frost, patch }, roll) {
      if (roll < 2 * frost) return SPRUCE_TREE;
      if (cherries.at(x, z) > 0.7 && roll < 0.75) return CHERRY_TREE;
      const grove = groves.at(x, z) + 0.15 * patch;
      if (maturity(x, z) > 0.5 + 0.5 * patch) {
        return roll < 0.35 + 0.7 * grove ? HIGH_BIRCH : roll < 0.94 ? HIGH_OAK : GREAT_OAK;
      }
      if (grove > GROVE_THRESHOLD) return roll < 0.9 ? BIRCH_TREE : OAK_TREE;
      if (grove < -GROVE_THRESHOLD) return roll < 0.55 ? DARK_OAK_TREE : roll < 0.8 ? TALL_OAK : OAK_BUSH;
      return roll < 0.42 ? OAK_TREE : roll < 0.8 ? TALL_OAK : roll < 0.92 ? BIRCH_TREE : GREAT_OAK;
    },
    clutter({ x, z }, roll) {
      if (roll < 0.06) return groves.at(x, z) > GROVE_THRESHOLD ? FALLEN_BIRCH : FALLEN_OAK;
      return roll < 0.1 ? MOSSY_BOULDER : roll < 0.2 ? OAK_BUSH : null;
    },
    plant({ x, z, patch }, top, roll) {
      if (roll > 0.26 || top === BLOCK.sand) return AIR;
      if (top === BLOCK.podzol) return roll < 0.025 ? BLOCK.red_mushroom : roll < 0.06 ? BLOCK.brown_mushroom : AIR;
      if (openness(x, z) > 0.5) {
        if (roll < 0.12 && Math.abs(patch) > 0.4) return patch > 0 ? BLOCK.oxeye_daisy : BLOCK.poppy;
        return roll < 0.015 ? BLOCK.tall_grass : roll < 0.2 ? BLOCK.short_grass : AIR;
      }
      if (patch > 0.25) return roll < 0.04 ? BLOCK.large_fern : roll < 0.22 ? BLOCK.fern : AIR;
      if (patch < -0.6 && roll < 0.1) return BLOCK.lily_of_the_valley;
      return roll < 0.003 ? BLOCK.red_mushroom : roll < 0.1 ? BLOCK.short_grass : AIR;
    },
  };
}
