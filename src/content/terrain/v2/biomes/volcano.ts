import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site, Strata } from '../../common/biome';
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
export class Volcano implements Lowland {
  readonly isBare = true;
  readonly tints = { grass: 0x74a844, foliage: 0x549034, water: 0x2c8c98 };
  readonly hues: Hue[] = [['grass', 0x96925a, (site) => smoothstep(0.08, 0.18, this.burn(site))]];
  readonly beach = CINDERS;
  readonly strata: Strata;
  private readonly falls: Fbm;
  private readonly cracks: Fbm;

  constructor(seed: number) {
    this.strata = foldedStrata(seed, [
      [basalt, blackstone, tuff],
      [blackstone, scoria, basalt],
    ]);
    this.falls = new Fbm(seed, 'ash falls', 60, 2);
    this.cracks = new Fbm(seed, 'magma cracks', 17, 2, 0.35);
  }

  ground(site: Site): Ground | null {
    const { cone, ridge, patch, slope } = site;
    if (cone + 0.12 * ridge + 0.02 * patch > 0.95)
      return cone > 0.99 && slope < 1 && patch > 0.2 ? SULPHUR : cone + 0.2 * ridge > 1.04 ? RUST : SCORIA;
    if (this.isFlow(site)) return BLACK_ROCK;
    if (slope > 1.6) return null;
    const zone = this.burn(site);
    return zone < 0.17 ? STEEP_SWARD : zone + 0.2 * ridge < 0.3 ? ASH : CINDERS;
  }

  treeCover(site: Site): number {
    return this.isFlow(site) ? 0 : 0.4 * smoothstep(0.16, 0.06, this.burn(site));
  }

  tree(_: Site, roll: number): Shape {
    return roll < 0.4 ? PINE : roll < 0.75 ? PALM : SCRUB;
  }

  clutter(site: Site, roll: number): Shape | null {
    if (roll > 0.2) return null;
    if (this.isFlow(site)) return roll < 0.05 ? BASALT_COLUMNS : null;
    const zone = this.burn(site);
    return zone > 0.12 && roll < 0.13 * smoothstep(0.36, 0.2, zone) ? DEAD_TREE : roll > 0.17 ? LAVA_BOMB : null;
  }

  inlay({ x, z, lava, cone }: Site): number {
    const heat = Math.max(smoothstep(0.4, 1, lava) * (0.4 + cone), smoothstep(0.75, 1, cone) * 0.6);
    return heat > 0 && Math.abs(this.cracks.at(x, z)) < 0.075 * heat ? rocks().MAGMA : AIR;
  }

  plant(_: Site, top: number, roll: number): number {
    return top === BLOCK.grass_block
      ? roll < 0.1
        ? BLOCK.fern
        : AIR
      : top === tuff && roll < 0.02
        ? BLOCK.dead_bush
        : AIR;
  }

  /** How far up the cone it seems to be. Ash runs down the gullies. */
  private burn({ x, z, cone, elevation, ridge, patch }: Site): number {
    return (
      Math.min(cone, (elevation - SEA_Y) / CONE_BLOCKS) + 0.07 * this.falls.at(x, z) - 0.07 * ridge + 0.015 * patch
    );
  }

  private isFlow({ lava, patch }: Site): boolean {
    return lava + 0.15 * patch > 0.4;
  }
}
