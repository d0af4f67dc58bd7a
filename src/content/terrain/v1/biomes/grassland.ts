import { clamp, smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { Cellular } from '../../../../core/noise-cellular';
import { hashText, pick } from '../../../../core/random';
import { AIR } from '../../../../engine/blocks/states';
import { BIRCH_TREE, CHERRY_TREE, GREAT_OAK, OAK_TREE } from '../../common/features/broadleaves';
import { BOULDER, OAK_BUSH } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import type { ShapedBiome } from './shaped-biome';
import { SAND, TURF } from '../../common/covers';

const HILL_SPACING_BLOCKS = 105;
const HILL_HEIGHT_BLOCKS = 14;
/** Bends the straight borders of the Voronoi cells into valleys. */
const WARP_BLOCKS = 24;
const FLOWERS = [BLOCK.allium, BLOCK.cornflower, BLOCK.oxeye_daisy, BLOCK.poppy, BLOCK.dandelion];

export function createGrassland(seed: number): ShapedBiome {
  const hills = new Cellular(hashText('hills', seed));
  const warpX = new Fbm(seed, 'hill warp x', 90);
  const warpZ = new Fbm(seed, 'hill warp z', 90);
  const swell = new Fbm(seed, 'grassland swell', 230);
  const copses = new Fbm(seed, 'copses', 70);
  const drifts = new Fbm(seed, 'flower drifts', 26, 2);
  const species = new Fbm(seed, 'flower species', 60);
  return {
    tints: { grass: 0x8cba4b, foliage: 0x6aa637, water: 0x2f84a4 },
    lakes: 0.85,
    rivers: 1,
    roughness: 1.6,
    beach: SAND,
    elevation(x, z) {
      const gap = hills.gap(
        (x + warpX.at(x, z) * WARP_BLOCKS) / HILL_SPACING_BLOCKS,
        (z + warpZ.at(x, z) * WARP_BLOCKS) / HILL_SPACING_BLOCKS,
      );
      const lift = swell.at(x, z);
      return 145 + 3 * lift + smoothstep(0, 0.95, gap) * HILL_HEIGHT_BLOCKS * (1 + 0.6 * lift);
    },
    ground: () => TURF,
    treeCover: ({ x, z }) => 0.006 + 0.3 * smoothstep(0.58, 0.8, copses.at(x, z)),
    tree({ x, z }, roll) {
      if (copses.at(x, z) < 0.58) return roll < 0.75 ? GREAT_OAK : roll < 0.88 ? CHERRY_TREE : OAK_TREE;
      return roll < 0.6 ? OAK_TREE : BIRCH_TREE;
    },
    clutter: (_, roll) => (roll < 0.012 ? OAK_BUSH : roll < 0.018 ? BOULDER : null),
    plant({ x, z, patch }, top, roll) {
      if (top !== BLOCK.grass_block || roll > 0.5) return AIR;
      const drift = drifts.at(x, z);
      if (roll < 0.002 + 0.3 * smoothstep(0.15, 0.55, drift)) {
        return pick(FLOWERS, clamp(0.55 + 0.7 * species.at(x, z) + 0.6 * roll - 0.1, 0, 0.99));
      }
      if (drift < -0.45 && roll < 0.1) return BLOCK.tall_grass;
      return roll > 0.35 - 0.14 * patch ? BLOCK.short_grass : AIR;
    },
  };
}
