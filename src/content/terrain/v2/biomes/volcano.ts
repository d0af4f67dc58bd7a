import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Site } from '../../common/biome';
import { BLOCK } from '../../common/palette';
import { part } from '../../common/part';
import { boulder } from '../../common/features/clutter';
import type { Shape } from '../../common/features/brush';
import { BLACK_ROCK, layer, STEEP_SWARD } from './grounds';
import { foldedStrata } from './rocks';
import { DEAD_TREE, PINE, SCRUB } from './trees';
import type { Lowland } from './zones';

const { blackstone, smooth_basalt: basalt, tuff, red_terracotta: scoria } = BLOCK;
const rocks = part(() => import('./volcanic-rocks'), ['materials']);

const ASH = layer(tuff);
const CINDERS = layer(basalt, 2);
const SCORIA = layer(scoria);
const SULPHUR = layer(BLOCK.yellow_terracotta, 0);
const LAVA_BOMB = boulder([blackstone, basalt], [blackstone]);
export const BASALT_COLUMNS: Shape = { reach: 3, maxSlope: 0.8, draw: (...tools) => rocks().drawColumns(...tools) };

/** A green foot, a belt of ash and dead trees, and a black cone with a red rim. Magma shows through the cracks in its flows. */
export function createVolcano(seed: number): Lowland {
  const falls = new Fbm(seed, 'ash falls', 60, 2);
  const cracks = new Fbm(seed, 'magma cracks', 17, 2, 0.35);
  /** How far up the cone it seems to be. Ash runs down the gullies. */
  const burn = ({ x, z, cone, ridge, patch }: Site): number =>
    cone + 0.1 * falls.at(x, z) - 0.09 * ridge + 0.02 * patch;
  const isFlow = ({ lava, patch }: Site): boolean => lava + 0.15 * patch > 0.4;
  return {
    isBare: true,
    tints: { grass: 0x74a844, foliage: 0x549034, water: 0x2c8c98 },
    hues: [['grass', 0x96925a, ({ cone }) => smoothstep(0.03, 0.22, cone)]],
    beach: CINDERS,
    strata: foldedStrata(seed, [
      [basalt, blackstone, tuff],
      [blackstone, scoria, basalt],
    ]),
    ground(site) {
      if (isFlow(site)) return BLACK_ROCK;
      if (site.slope > 1.5) return null;
      const zone = burn(site);
      if (zone > 0.92) return zone > 1.04 && site.patch > 0.1 ? SULPHUR : SCORIA;
      return zone > 0.66 ? BLACK_ROCK : zone > 0.34 ? CINDERS : zone > 0.18 ? ASH : STEEP_SWARD;
    },
    treeCover: (site) => (isFlow(site) ? 0 : 0.35 * smoothstep(0.17, 0.03, burn(site))),
    tree: (_, roll) => (roll < 0.7 ? PINE : SCRUB),
    clutter(site, roll) {
      if (roll > 0.2) return null;
      if (isFlow(site)) return roll < 0.05 ? BASALT_COLUMNS : null;
      const zone = burn(site);
      return zone > 0.12 && roll < 0.2 * smoothstep(0.45, 0.2, zone) ? DEAD_TREE : roll > 0.17 ? LAVA_BOMB : null;
    },
    inlay({ x, z, lava, cone }) {
      const heat = Math.max(smoothstep(0.4, 1, lava) * (0.4 + cone), smoothstep(0.75, 1, cone) * 0.6);
      return heat > 0 && Math.abs(cracks.at(x, z)) < 0.075 * heat ? rocks().MAGMA : AIR;
    },
    plant: (_, top, roll) =>
      top === BLOCK.grass_block ? (roll < 0.1 ? BLOCK.fern : AIR) : top === tuff && roll < 0.02 ? BLOCK.dead_bush : AIR,
  };
}
