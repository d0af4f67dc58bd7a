import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import { BIRCH_TREE, OAK_TREE, TALL_OAK, WILLOW } from '../../common/features/broadleaves';
import { FALLEN_OAK, OAK_BUSH } from '../../common/features/clutter';
import { WATER_LEVEL } from '../levels';
import { BLOCK } from '../../common/palette';
import type { ShapedBiome } from './shaped-biome';
import { MOSS, MUD, TURF } from '../../common/covers';

const LAKE_DEPTH_BLOCKS = 10;

export function createWetland(seed: number): ShapedBiome {
  const basins = new Fbm(seed, 'wetland basins', 115, 3, 0.42);
  const islands = new Fbm(seed, 'islands', 36, 2, 0.35);
  const thickets = new Fbm(seed, 'thickets', 50);
  return {
    tints: { grass: 0x6f9e43, foliage: 0x5a8c33, water: 0x377d74 },
    lakes: 0.6,
    rivers: 1,
    roughness: 0.8,
    beach: TURF,
    elevation(x, z) {
      const basin = basins.at(x, z) + 0.08;
      const level =
        WATER_LEVEL + 1.6 + 4 * smoothstep(0, -0.8, basin) - LAKE_DEPTH_BLOCKS * smoothstep(-0.1, 0.42, basin);
      const island = smoothstep(0.1, 0.62, islands.at(x, z));
      return level + island * Math.max(0, WATER_LEVEL + 3.4 - level);
    },
    ground: ({ patch, height }) => (patch > 0.62 ? MOSS : patch < -0.55 && height <= WATER_LEVEL + 1 ? MUD : TURF),
    treeCover: ({ x, z }) => 0.05 + 0.27 * smoothstep(-0.1, 0.4, thickets.at(x, z)),
    tree: (_, roll) => (roll < 0.5 ? WILLOW : roll < 0.72 ? OAK_TREE : roll < 0.86 ? TALL_OAK : BIRCH_TREE),
    clutter: (_, roll) => (roll < 0.07 ? OAK_BUSH : roll < 0.09 ? FALLEN_OAK : null),
    plant({ patch }, top, roll) {
      if (top === BLOCK.mud) return roll < 0.03 ? BLOCK.brown_mushroom : AIR;
      if (top === BLOCK.sand) return AIR;
      if (patch > 0.35 && roll < 0.05) return BLOCK.blue_orchid;
      return roll < 0.03 ? BLOCK.tall_grass : roll < 0.05 ? BLOCK.fern : roll < 0.17 ? BLOCK.short_grass : AIR;
    },
  };
}
