import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Site } from '../../common/biome';
import { MOSS, MUD, TURF } from '../../common/covers';
import { BIRCH_TREE, DARK_OAK_TREE, OAK_TREE, WILLOW } from '../../common/features/broadleaves';
import { FALLEN_OAK, OAK_BUSH } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { DEAD_TREE, POPLAR } from './trees';
import type { Lowland } from './zones';

/** Open fen with tall sedge, and dark swamp woods. */
export function createWetland(seed: number): Lowland {
  const thickets = new Fbm(seed, 'thickets', 210, 3);
  const swamp = ({ x, z }: Site): number => smoothstep(-0.05, 0.35, thickets.at(x, z));
  return {
    tints: { grass: 0x8ca846, foliage: 0x689436, water: 0x377d74 },
    hues: [
      ['grass', 0x5c9440, swamp],
      ['foliage', 0x4e8433, swamp],
    ],
    beach: MUD,
    ground: ({ patch, height, waterY }) => (patch > 0.65 ? MOSS : patch < -0.55 && height <= waterY ? MUD : TURF),
    treeCover: (site) => 0.015 + 0.34 * swamp(site),
    tree(site, roll) {
      if (roll < 0.55) return WILLOW;
      return swamp(site) > 0.8 ? (roll < 0.8 ? DARK_OAK_TREE : OAK_TREE) : roll < 0.8 ? POPLAR : BIRCH_TREE;
    },
    clutter: (_, roll) => (roll < 0.04 ? OAK_BUSH : roll < 0.052 ? FALLEN_OAK : roll < 0.06 ? DEAD_TREE : null),
    plant(site, top, roll) {
      if (top === BLOCK.mud) return roll < 0.02 ? BLOCK.brown_mushroom : AIR;
      if (roll > 0.2 || (top !== BLOCK.grass_block && top !== BLOCK.moss_block)) return AIR;
      if (site.patch > 0.35 && roll < 0.06) return BLOCK.blue_orchid;
      if (site.patch < -0.15) return swamp(site) > 0.5 ? BLOCK.fern : BLOCK.tall_grass;
      return roll < 0.11 ? BLOCK.short_grass : AIR;
    },
  };
}
