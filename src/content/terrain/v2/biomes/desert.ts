import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site, Strata } from '../../common/biome';
import { BARE_EARTH, SAND } from '../../common/covers';
import type { Shape } from '../../common/features/brush';
import { CACTUS, SANDSTONE_OUTCROP } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { SWARD } from './grounds';
import { foldedStrata, spire } from './rocks';
import { DEAD_TREE, PALM, SCRUB, THORN_TREE } from './trees';
import type { Lowland } from './zones';

const { sandstone, red_sandstone: redSandstone, white_terracotta: marl } = BLOCK;
const PILLAR = spire([sandstone, sandstone, marl], 13, 3, 1.7);

/** Above 0 on the green ground beside fresh water. */
export function oasis({ bank, patch, slope }: Site): number {
  return bank + 0.14 * patch - 0.3 * slope - 0.42;
}

/** Bare dunes, cactus scrub and rock pillars, with palms wherever there is water. */
export class Desert implements Lowland {
  readonly isBare = true;
  readonly tints = { grass: 0xb4b25a, foliage: 0x7ba63a, water: 0x2fa8b4 };
  readonly hues: Hue[] = [['grass', 0x7cb840, ({ bank }) => bank]];
  readonly beach = SAND;
  readonly strata: Strata;
  private readonly country: Fbm;

  constructor(seed: number) {
    this.strata = foldedStrata(seed, [
      [sandstone, marl],
      [sandstone, redSandstone, marl],
    ]);
    this.country = new Fbm(seed, 'desert country', 330, 2);
  }

  ground(site: Site): Ground | null {
    return site.slope > 1.3 ? null : oasis(site) > 0 ? SWARD : oasis(site) > -0.03 ? BARE_EARTH : SAND;
  }

  treeCover(site: Site): number {
    return oasis(site) > 0 ? 0.5 : 0;
  }

  tree(_: Site, roll: number): Shape {
    return roll < 0.7 ? PALM : roll < 0.8 ? THORN_TREE : SCRUB;
  }

  clutter(site: Site, roll: number): Shape | null {
    if (roll > 0.13 || oasis(site) > -0.1) return null;
    if (this.country.at(site.x, site.z) < -0.55) return roll < 0.025 ? PILLAR : roll < 0.06 ? SANDSTONE_OUTCROP : null;
    return roll > 0.004 + 0.12 * this.scrub(site) ? null : roll > 0.12 ? DEAD_TREE : CACTUS;
  }

  plant(site: Site, top: number, roll: number): number {
    if (top === BLOCK.grass_block) return roll < 0.04 ? BLOCK.tall_grass : roll < 0.2 ? BLOCK.short_grass : AIR;
    return roll < 0.014 && roll < 0.001 + 0.013 * this.scrub(site) ? BLOCK.dead_bush : AIR;
  }

  private scrub({ x, z }: Site): number {
    return smoothstep(0, 0.35, this.country.at(x, z));
  }
}
