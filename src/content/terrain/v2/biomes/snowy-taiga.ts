import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Site } from '../../common/biome';
import { GRAVEL, PODZOL, SNOWY_TURF, TURF } from '../../common/covers';
import { BIRCH_TREE } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { BOULDER, FALLEN_SPRUCE } from '../../common/features/clutter';
import { GIANT_SPRUCE, SPRUCE_TREE, YOUNG_SPRUCE } from '../../common/features/conifers';
import { BLOCK } from '../../common/palette';
import { TOR } from './rocks';
import { FIR, KRUMMHOLZ, LARCH, STUNTED_FIR } from './trees';
import type { Lowland } from './zones';

/** No wind drifts the snow in a wood. Each step in its depth, and each cap on a bough, also costs quads. */
const SHELTERED_TURF: Ground = { ...SNOWY_TURF, snowLayers: 2, crownSnowShare: 0.5 };

/** Stands of spruce and larch with glades in them, and open tundra. The snow line comes down over all but its mildest edge. */
export class SnowyTaiga implements Lowland {
  readonly tints = { grass: 0x7aa578, foliage: 0x588a5c, water: 0x35709e };
  readonly beach = GRAVEL;
  readonly frozen = true;
  private readonly stands: Fbm;
  private readonly glades: Fbm;
  private readonly kinds: Fbm;

  constructor(seed: number) {
    this.stands = new Fbm(seed, 'spruce stands', 240, 4, 0.55);
    this.glades = new Fbm(seed, 'taiga glades', 44);
    this.kinds = new Fbm(seed, 'taiga groves', 190, 2);
  }

  ground({ patch }: Site): Ground | null {
    return patch < -0.3 ? PODZOL : TURF;
  }

  underSnow(site: Site): Ground {
    return this.density(site) > 0.4 ? SHELTERED_TURF : SNOWY_TURF;
  }

  treeCover(site: Site): number {
    return 0.02 + 0.42 * this.density(site) * smoothstep(-0.03, 0.27, this.glades.at(site.x, site.z));
  }

  tree(site: Site, roll: number): Shape {
    if (this.density(site) < 0.3 * roll) return roll < 0.6 ? STUNTED_FIR : KRUMMHOLZ;
    const kind = this.kinds.at(site.x, site.z);
    if (kind > 0.4 + 0.4 * roll) return roll < 0.15 ? BIRCH_TREE : LARCH;
    if (roll < 0.05 - 0.5 * kind) return GIANT_SPRUCE;
    return roll < 0.55 ? SPRUCE_TREE : roll < 0.82 ? FIR : YOUNG_SPRUCE;
  }

  clutter(site: Site, roll: number): Shape | null {
    return roll < 0.002 ? TOR : roll < 0.02 ? BOULDER : roll < 0.02 + 0.03 * this.density(site) ? FALLEN_SPRUCE : null;
  }

  plant({ patch }: Site, top: number, roll: number): number {
    return patch < -0.35 && roll < 0.06 && top !== BLOCK.gravel ? BLOCK.fern : AIR;
  }

  private density({ x, z }: Site): number {
    return smoothstep(-0.3, 0.25, this.stands.at(x, z));
  }
}
