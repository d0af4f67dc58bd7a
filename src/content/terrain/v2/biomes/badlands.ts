import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site, Strata } from '../../common/biome';
import { BARE_EARTH, RED_SAND, THIN_TURF } from '../../common/covers';
import { SCRUB_OAK } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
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
export class Badlands implements Lowland {
  readonly isBare = true;
  readonly tints = { grass: 0xb0a552, foliage: 0x8a9640, water: 0x3a98a0 };
  readonly hues: Hue[] = [['grass', 0x8cb044, ({ bank }) => bank]];
  readonly beach = RED_SAND;
  readonly strata: Strata;
  private readonly country: Fbm;

  constructor(seed: number) {
    this.strata = createStrata(seed, 'badlands', {
      matrix: [terracotta, terracotta, orange, BLOCK.red_sandstone],
      matrixThickness: [3, 6],
      bands: [red, red, orange, white, white, BLOCK.yellow_terracotta, BLOCK.brown_terracotta],
      bandThickness: [1, 3],
      foldBlocks: 2,
    });
    this.country = new Fbm(seed, 'badlands country', 170, 2);
  }

  ground(site: Site): Ground | null {
    if (site.slope > 0.6) return null;
    const green = Math.max(oasis(site) - 0.15, site.elevation > SCRUB_Y - 10 ? this.scrub(site) : -1);
    if (green > -0.08) return green > 0 ? THIN_TURF : BARE_EARTH;
    // Where the wind has taken the sand, the beds paint even gentle hills.
    return site.slope + this.country.at(site.z, site.x) > 0.5 ? null : RED_SAND;
  }

  treeCover(site: Site): number {
    return oasis(site) > 0.15 || (site.elevation > SCRUB_Y - 10 && this.scrub(site) > 0) ? 0.18 : 0;
  }

  tree(site: Site, roll: number): Shape {
    return oasis(site) > 0
      ? roll < 0.4
        ? POPLAR
        : roll < 0.7
          ? THORN_TREE
          : SCRUB
      : roll < 0.6
        ? SCRUB_OAK
        : KRUMMHOLZ;
  }

  clutter({ x, z }: Site, roll: number): Shape | null {
    return roll < 0.2 * smoothstep(-0.4, -0.7, this.country.at(x, z)) ? HOODOO : roll > 0.96 ? CACTUS : null;
  }

  plant(_: Site, top: number, roll: number): number {
    if (top === BLOCK.grass_block) return roll < 0.12 ? BLOCK.short_grass : AIR;
    return roll < 0.012 ? BLOCK.dead_bush : AIR;
  }

  private scrub({ x, z, elevation, patch }: Site): number {
    return smoothstep(SCRUB_Y - 10, SCRUB_Y + 10, elevation) + this.country.at(x, z) + 0.2 * patch - 0.85;
  }
}
