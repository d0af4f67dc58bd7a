import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Site } from '../../common/biome';
import { BLOCK } from '../../common/palette';
import { part } from '../../common/part';
import { boulder } from '../../common/features/clutter';
import type { Shape } from '../../common/features/brush';
import { SEA_Y } from '../levels';
import { BLACK_ROCK, layer, STEEP_SWARD } from './grounds';
import { foldedStrata } from './rocks';
import { DEAD_TREE, PALM, PINE, SCRUB } from './trees';
import type { Lowland } from './zones';

const { blackstone, smooth_basalt: basalt, tuff, brown_terracotta: scoria } = BLOCK;
const rocks = part(() => import('./volcanic-rocks'), ['materials']);

/** From the sea to the rim. */
const CONE_BLOCKS = 205;
const ASH = layer(tuff);
const CINDERS = layer(basalt, 2);
const SCORIA = layer(scoria);
const RUST = layer(BLOCK.red_terracotta);
const SULPHUR = layer(BLOCK.yellow_terracotta, 0);
const LAVA_BOMB = boulder([blackstone, basalt], [blackstone]);
const BASALT_COLUMNS: Shape = { reach: 3, maxSlope: 0.8, draw: (...tools) => rocks().drawColumns(...tools) };

/** A green foot, a belt of ash and dead trees, and a black cone with a red rim. Magma shows through the cracks in its flows. */
export function createVolcano(seed: number): Lowland {
  const falls = new Fbm(seed, 'ash falls', 60, 2);
  const cracks = new Fbm(seed, 'magma cracks', 17, 2, 0.35);
  /** How far up the cone it seems to be. Ash runs down the gullies. */
  const burn = ({ x, z, cone, elevation, ridge, patch }: Site): number =>
    Math.min(cone, (elevation - SEA_Y) / CONE_BLOCKS) + 0.07 * falls.at(x, z) - 0.07 * ridge + 0.015 * patch;
  const isFlow = ({ lava, patch }: Site): boolean => lava + 0.15 * patch > 0.4;
  return {
    isBare: true,
    tints: { grass: 0x74a844, foliage: 0x549034, water: 0x2c8c98 },
    hues: [['grass', 0x96925a, (site) => smoothstep(0.08, 0.18, burn(site))]],
    beach: CINDERS,
    strata: foldedStrata(seed, [
      [basalt, blackstone, tuff],
      [blackstone, scoria, basalt],
    ]),
    ground(site) {
      const { cone, ridge, patch, slope } = site;
      if (cone + 0.12 * ridge + 0.02 * patch > 0.95)
        return cone > 0.99 && slope < 1 && patch > 0.2 ? SULPHUR : cone + 0.2 * ridge > 1.04 ? RUST : SCORIA;
      if (isFlow(site)) return BLACK_ROCK;
      if (slope > 1.6) return null;
      const zone = burn(site);
      return zone < 0.17 ? STEEP_SWARD : zone + 0.2 * ridge < 0.3 ? ASH : CINDERS;
    },
    treeCover: (site) => (isFlow(site) ? 0 : 0.4 * smoothstep(0.16, 0.06, burn(site))),
    tree: (_, roll) => (roll < 0.4 ? PINE : roll < 0.75 ? PALM : SCRUB),
    clutter(site, roll) {
      if (roll > 0.2) return null;
      if (isFlow(site)) return roll < 0.05 ? BASALT_COLUMNS : null;
      const zone = burn(site);
      return zone > 0.12 && roll < 0.13 * smoothstep(0.36, 0.2, zone) ? DEAD_TREE : roll > 0.17 ? LAVA_BOMB : null;
    },
    inlay({ x, z, lava, cone }) {
      const heat = Math.max(smoothstep(0.4, 1, lava) * (0.4 + cone), smoothstep(0.75, 1, cone) * 0.6);
      return heat > 0 && Math.abs(cracks.at(x, z)) < 0.075 * heat ? rocks().MAGMA : AIR;
    },
    plant: (_, top, roll) =>
      top === BLOCK.grass_block ? (roll < 0.1 ? BLOCK.fern : AIR) : top === tuff && roll < 0.02 ? BLOCK.dead_bush : AIR,
  };
}
