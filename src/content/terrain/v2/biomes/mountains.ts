import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site } from '../../common/biome';
import { GRAVEL, TURF } from '../../common/covers';
import { BIRCH_TREE } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { BOULDER, MOSSY_BOULDER } from '../../common/features/clutter';
import { GIANT_SPRUCE, SPRUCE_TREE } from '../../common/features/conifers';
import { BLOCK } from '../../common/palette';
import type { Heights } from './heights';
import { Meadow } from './meadow';
import { FIR, PINE } from './trees';
import type { Lowland } from './zones';

/** Dark woods and bright pastures, under alpine meadows. */
export class Mountains implements Lowland {
  readonly tints = { grass: 0x7ab04c, foliage: 0x548f45, water: 0x2c8cac };
  readonly hues: Hue[] = [['grass', 0xa4ac5c, (site) => smoothstep(-15, 30, this.heights.overTreeLine(site))]];
  readonly beach = GRAVEL;
  private readonly stands: Fbm;
  private readonly meadow: Meadow;

  constructor(
    seed: number,
    private readonly heights: Heights,
  ) {
    this.stands = new Fbm(seed, 'mountain stands', 170, 3);
    this.meadow = new Meadow(seed, [BLOCK.allium, BLOCK.cornflower, BLOCK.oxeye_daisy, BLOCK.dandelion]);
  }

  ground(): Ground | null {
    return TURF;
  }

  treeCover(site: Site): number {
    return 0.012 + 0.56 * this.wooded(site);
  }

  tree({ elevation, ridge }: Site, roll: number): Shape {
    if (roll < 0.3 * smoothstep(125, 90, elevation)) return BIRCH_TREE;
    if (ridge > roll) return PINE;
    return roll < 0.6 ? FIR : roll < 0.95 ? SPRUCE_TREE : GIANT_SPRUCE;
  }

  clutter(_: Site, roll: number): Shape | null {
    return roll < 0.025 ? BOULDER : roll < 0.035 ? MOSSY_BOULDER : null;
  }

  plant(site: Site, top: number, roll: number): number {
    if (top !== BLOCK.grass_block || roll > 0.5) return AIR;
    if (site.slope < 0.8 && (this.wooded(site) < 0.5 || this.heights.overTreeLine(site) > 0))
      return this.meadow.plant(site, roll, 0.3);
    return roll < 0.03 ? BLOCK.fern : roll < 0.07 ? BLOCK.short_grass : AIR;
  }

  /** Woods follow gullies, and leave level ground to pasture. */
  private wooded({ x, z, ridge, slope }: Site): number {
    return smoothstep(-0.1, 0.3, this.stands.at(x, z) - 0.2 * ridge + 0.35 * Math.min(slope, 0.7));
  }
}
