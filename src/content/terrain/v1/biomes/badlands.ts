import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import { SCRUB_OAK } from '../../common/features/broadleaves';
import { CACTUS } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import type { ShapedBiome } from './shaped-biome';
import { BARE_EARTH, RED_SAND, THIN_TURF } from '../../common/covers';
import { createStrata } from '../../common/strata';

const FLOOR_Y = 144;
/** Each terrace: the value of the mesa field at its cliff, and its height in blocks. */
const TERRACES = [
  { edge: 0, height: 13 },
  { edge: 0.2, height: 19 },
  { edge: 0.52, height: 16 },
];
/** Scrub grows on the mesas that reach this high. */
const SCRUB_Y = 186;

export function createBadlands(seed: number): ShapedBiome {
  const mesas = new Fbm(seed, 'mesas', 105, 4, 0.43);
  const gullies = new Fbm(seed, 'gullies', 15, 2);
  return {
    tints: { grass: 0xa9a350, foliage: 0x8f9442, water: 0x3a8f9a },
    lakes: 0.25,
    rivers: 0.86,
    roughness: 0.9,
    beach: RED_SAND,
    strata: createStrata(seed, 'badlands', {
      matrix: [BLOCK.terracotta, BLOCK.terracotta, BLOCK.orange_terracotta],
      matrixThickness: [2, 4],
      bands: [
        ...[BLOCK.red_terracotta, BLOCK.red_terracotta, BLOCK.orange_terracotta, BLOCK.yellow_terracotta],
        ...[BLOCK.white_terracotta, BLOCK.white_terracotta, BLOCK.brown_terracotta, BLOCK.light_gray_terracotta],
      ],
      bandThickness: [1, 2],
      foldBlocks: 2,
    }),
    elevation(x, z, _, share) {
      const field = mesas.at(x, z) + 0.05 * gullies.at(x, z) + 0.1 - 0.75 * smoothstep(0.66, 0.42, share);
      let elevation = FLOOR_Y + 1.5 * field;
      for (const { edge, height } of TERRACES) {
        // A cliff stands on an apron of its own rubble.
        const apron = smoothstep(edge - 0.2, edge + 0.04, field);
        elevation += height * (0.35 * apron * apron + 0.65 * smoothstep(edge - 0.015, edge + 0.03, field));
      }
      return elevation;
    },
    ground({ elevation, slope, patch }) {
      if (slope > 0.55) return null;
      if (elevation > SCRUB_Y) return patch > 0.1 ? THIN_TURF : patch > -0.3 ? BARE_EARTH : null;
      return elevation + 4 * patch < FLOOR_Y + 8 || patch > 0.3 ? RED_SAND : null;
    },
    treeCover: ({ elevation }) => (elevation > SCRUB_Y ? 0.2 : 0),
    tree: () => SCRUB_OAK,
    clutter: ({ elevation, slope }, roll) => (elevation < FLOOR_Y + 5 && slope < 0.3 && roll < 0.06 ? CACTUS : null),
    plant(_, top, roll) {
      if (top === BLOCK.grass_block) return roll < 0.12 ? BLOCK.short_grass : AIR;
      return roll < 0.014 ? BLOCK.dead_bush : AIR;
    },
  };
}
