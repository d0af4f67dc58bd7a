import { smoothstep, wrap } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { hashText, Random } from '../../../../core/random';
import { AIR } from '../../../../engine/blocks/states';
import { CACTUS, SANDSTONE_OUTCROP } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import type { ShapedBiome } from './shaped-biome';
import { SAND } from '../../common/covers';
import { createStrata } from '../../common/strata';

const DUNE_SPACING_BLOCKS = 50;
const DUNE_HEIGHT_BLOCKS = 13;
/** The share of a dune that is the gentle windward side. The rest is its slip face. */
const WINDWARD_SHARE = 0.68;

/** Both sides curve up from the trough and meet at an angle, which makes the crest sharp. */
function duneProfile(phase: number): number {
  const along = wrap(phase, 1);
  const rise = along < WINDWARD_SHARE ? along / WINDWARD_SHARE : (1 - along) / (1 - WINDWARD_SHARE);
  return rise * rise * (1.6 - 0.6 * rise);
}

export function createDesert(seed: number): ShapedBiome {
  const [windX, windZ] = new Random(hashText('wind', seed)).direction();
  const meander = new Fbm(seed, 'dune meander', 95, 2, 0.35);
  const supply = new Fbm(seed, 'sand supply', 80);
  const swell = new Fbm(seed, 'desert swell', 210);
  return {
    tints: { grass: 0xb4b25a, foliage: 0x93a043, water: 0x2f9fae },
    lakes: 0.35,
    rivers: 0.87,
    roughness: 0.35,
    beach: SAND,
    strata: createStrata(seed, 'desert', {
      matrix: [BLOCK.sandstone],
      matrixThickness: [8, 8],
      bands: [BLOCK.sandstone],
      bandThickness: [1, 1],
      foldBlocks: 0,
    }),
    elevation(x, z) {
      const phase = (x * windX + z * windZ) / DUNE_SPACING_BLOCKS + 0.7 * meander.at(x, z);
      const size = 0.4 + 0.6 * smoothstep(-0.6, 0.4, supply.at(x, z));
      return 145 + 4 * swell.at(x, z) + DUNE_HEIGHT_BLOCKS * size * duneProfile(phase);
    },
    ground: () => SAND,
    treeCover: () => 0,
    tree: () => CACTUS,
    clutter: ({ slope }, roll) => (slope > 0.3 ? null : roll < 0.09 ? CACTUS : roll < 0.096 ? SANDSTONE_OUTCROP : null),
    plant: ({ slope }, _, roll) => (slope < 0.3 && roll < 0.007 ? BLOCK.dead_bush : AIR),
  };
}
