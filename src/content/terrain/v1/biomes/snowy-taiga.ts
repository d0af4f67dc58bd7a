import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import { BOULDER, FALLEN_SPRUCE } from '../../common/features/clutter';
import { GIANT_SPRUCE, SPRUCE_TREE, YOUNG_SPRUCE } from '../../common/features/conifers';
import { WATER_LEVEL } from '../levels';
import { BLOCK } from '../../common/palette';
import type { ShapedBiome } from './shaped-biome';
import { SNOWFIELD, SNOWY_TURF } from '../../common/covers';

const CRAG_SLOPE = 1.3;

export function createSnowyTaiga(seed: number): ShapedBiome {
  const hills = new Fbm(seed, 'taiga hills', 140, 2);
  const ponds = new Fbm(seed, 'taiga ponds', 55);
  const stands = new Fbm(seed, 'spruce stands', 75, 2);
  return {
    tints: { grass: 0x7aa578, foliage: 0x588a5c, water: 0x35709e },
    lakes: 0.85,
    rivers: 0.95,
    roughness: 1.8,
    beach: SNOWFIELD,
    frozen: true,
    elevation(x, z) {
      const rise = smoothstep(-0.7, 1.1, hills.at(x, z));
      const hollow = smoothstep(0, 0.8, ponds.at(x, z)) * smoothstep(0.3, 0, rise);
      return WATER_LEVEL + 4 + 27 * rise - 8 * hollow;
    },
    ground: ({ slope, patch }) => (slope + 0.3 * patch > CRAG_SLOPE ? null : patch > 0.2 ? SNOWFIELD : SNOWY_TURF),
    treeCover: ({ x, z }) => 0.03 + 0.55 * smoothstep(-0.35, 0.2, stands.at(x, z)),
    tree: (_, roll) => (roll < 0.22 ? YOUNG_SPRUCE : roll < 0.86 ? SPRUCE_TREE : GIANT_SPRUCE),
    clutter: (_, roll) => (roll < 0.025 ? BOULDER : roll < 0.05 ? FALLEN_SPRUCE : null),
    plant: ({ patch }, _, roll) => (patch < -0.35 && roll < 0.06 ? BLOCK.fern : AIR),
  };
}
