import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Site } from '../../common/biome';
import { BARE_EARTH, RED_SAND, THIN_TURF } from '../../common/covers';
import { SCRUB_OAK } from '../../common/features/broadleaves';
import { CACTUS } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { createStrata } from '../../common/strata';
import { oasis } from './desert';
import { spire } from './rocks';
import { KRUMMHOLZ, POPLAR, SCRUB, THORN_TREE } from './trees';
import type { Lowland } from './zones';

const { terracotta, orange_terracotta: orange, red_terracotta: red, white_terracotta: white } = BLOCK;
const HOODOO = spire([terracotta, orange, orange, red, white], 17, 2.7, 1.3);
/** Scrub grows on the mesas that reach this high. */
const SCRUB_Y = 122;

/** Banded cliffs over red sand, with fields of hoodoos, and scrub on the high mesas. */
export function createBadlands(seed: number): Lowland {
  const country = new Fbm(seed, 'badlands country', 170, 2);
  const scrub = ({ x, z, elevation, patch }: Site): number =>
    smoothstep(SCRUB_Y - 10, SCRUB_Y + 10, elevation) + country.at(x, z) + 0.2 * patch - 0.85;
  return {
    isBare: true,
    tints: { grass: 0xb0a552, foliage: 0x8a9640, water: 0x3a98a0 },
    hues: [['grass', 0x8cb044, ({ bank }) => bank]],
    beach: RED_SAND,
    strata: createStrata(seed, 'badlands', {
      matrix: [terracotta, terracotta, orange, BLOCK.red_sandstone],
      matrixThickness: [3, 6],
      bands: [red, red, orange, white, white, BLOCK.yellow_terracotta, BLOCK.brown_terracotta],
      bandThickness: [1, 3],
      foldBlocks: 2,
    }),
    ground(site) {
      if (site.slope > 0.6) return null;
      const green = Math.max(oasis(site) - 0.15, site.elevation > SCRUB_Y - 10 ? scrub(site) : -1);
      if (green > -0.08) return green > 0 ? THIN_TURF : BARE_EARTH;
      // Where the wind has taken the sand, the beds paint even gentle hills.
      return site.slope + country.at(site.z, site.x) > 0.5 ? null : RED_SAND;
    },
    treeCover: (site) => (oasis(site) > 0.15 || (site.elevation > SCRUB_Y - 10 && scrub(site) > 0) ? 0.18 : 0),
    tree: (site, roll) =>
      oasis(site) > 0 ? (roll < 0.4 ? POPLAR : roll < 0.7 ? THORN_TREE : SCRUB) : roll < 0.6 ? SCRUB_OAK : KRUMMHOLZ,
    clutter: ({ x, z }, roll) =>
      roll < 0.2 * smoothstep(-0.4, -0.7, country.at(x, z)) ? HOODOO : roll > 0.96 ? CACTUS : null,
    plant(_, top, roll) {
      if (top === BLOCK.grass_block) return roll < 0.12 ? BLOCK.short_grass : AIR;
      return roll < 0.012 ? BLOCK.dead_bush : AIR;
    },
  };
}
