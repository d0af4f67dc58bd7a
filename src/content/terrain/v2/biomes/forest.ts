import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site } from '../../common/biome';
import { MOSS, PODZOL, SAND, TURF } from '../../common/covers';
import {
  BIRCH_TREE,
  CHERRY_TREE,
  DARK_OAK_TREE,
  GREAT_OAK,
  HIGH_BIRCH,
  HIGH_OAK,
  OAK_TREE,
  TALL_OAK,
} from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { FALLEN_BIRCH, FALLEN_OAK, MOSSY_BOULDER, OAK_BUSH } from '../../common/features/clutter';
import { SPRUCE_TREE } from '../../common/features/conifers';
import { BLOCK } from '../../common/palette';
import { Meadow } from './meadow';
import { FIR, PINE } from './trees';
import type { Lowland } from './zones';

/** Birches stand where the grove noise is above this, and dark oaks where it is below its negative. */
const GROVE_THRESHOLD = 0.35;

/** Groves of one kind of tree, young and old, with glades between. */
export class Forest implements Lowland {
  readonly tints = { grass: 0x72aa44, foliage: 0x579a32, water: 0x2c7c98 };
  readonly hues: Hue[] = [
    ['foliage', 0x82ae36, ({ x, z }) => smoothstep(-0.1, 0.7, this.glades.at(z, x))],
    ['foliage', 0x3f8434, ({ x, z }) => smoothstep(0, -0.6, this.groves.at(x, z))],
    ['grass', 0x8cbc4a, this.openness.bind(this)],
  ];
  readonly beach = SAND;
  private readonly glades: Fbm;
  private readonly groves: Fbm;
  private readonly rarities: Fbm;
  private readonly ages: Fbm;
  private readonly meadow: Meadow;

  constructor(seed: number) {
    this.glades = new Fbm(seed, 'glades', 120, 3, 0.45);
    this.groves = new Fbm(seed, 'groves', 260, 2, 0.4);
    this.rarities = new Fbm(seed, 'rare groves', 230, 2, 0.3);
    this.ages = new Fbm(seed, 'stand ages', 300, 2, 0.3);
    this.meadow = new Meadow(seed, [BLOCK.cornflower, BLOCK.oxeye_daisy, BLOCK.poppy]);
  }

  ground(site: Site): Ground | null {
    if (site.slope > 0.7 || Math.abs(site.patch) < 0.3 || this.openness(site) > 0) return TURF;
    if (site.patch > 0) return site.patch > 0.6 ? MOSS : TURF;
    return this.grove(site) < -GROVE_THRESHOLD || this.isPinewood(site) ? PODZOL : TURF;
  }

  treeCover(site: Site): number {
    return (0.66 - 0.28 * this.maturity(site)) * site.weight * (1 - this.openness(site));
  }

  tree(site: Site, roll: number): Shape {
    if (roll < 2 * site.frost) return SPRUCE_TREE;
    if (this.isPinewood(site)) return roll < 0.7 ? PINE : FIR;
    if (this.rarities.at(site.x, site.z) > 0.55 + 0.3 * roll) return CHERRY_TREE;
    const kind = this.grove(site);
    if (this.maturity(site) > 0.5 + 0.5 * site.patch)
      return roll < 0.25 + kind ? HIGH_BIRCH : roll < 0.9 ? HIGH_OAK : GREAT_OAK;
    if (kind > GROVE_THRESHOLD) return roll < 0.9 ? BIRCH_TREE : OAK_TREE;
    if (kind < -GROVE_THRESHOLD) return roll < 0.55 ? DARK_OAK_TREE : roll < 0.85 ? TALL_OAK : FIR;
    return roll < 0.45 ? OAK_TREE : roll < 0.82 ? TALL_OAK : roll < 0.94 ? BIRCH_TREE : GREAT_OAK;
  }

  clutter(site: Site, roll: number): Shape | null {
    if (roll > 0.15 - 0.12 * this.openness(site)) return null;
    if (roll < 0.06) return roll < 0.02 ? MOSSY_BOULDER : OAK_BUSH;
    return roll > 0.11 ? OAK_BUSH : this.grove(site) > GROVE_THRESHOLD ? FALLEN_BIRCH : FALLEN_OAK;
  }

  plant(site: Site, top: number, roll: number): number {
    const { x, z, patch } = site;
    if (top === BLOCK.podzol) return roll < 0.015 ? BLOCK.red_mushroom : roll < 0.04 ? BLOCK.brown_mushroom : AIR;
    if (top !== BLOCK.grass_block || roll > 0.5) return AIR;
    if (this.openness(site) > 0.5) return this.meadow.plant(site, roll, 0.3);
    if (roll > 0.24) return AIR;
    // Bluebells carpet the oldest stands.
    if (patch < 0.1 && this.ages.at(x, z) > 0.45 + roll) return BLOCK.cornflower;
    if (patch > 0.25) return roll < 0.03 ? BLOCK.large_fern : roll < 0.2 ? BLOCK.fern : AIR;
    if (patch < -0.6 && roll < 0.1) return BLOCK.lily_of_the_valley;
    return roll < 0.08 ? BLOCK.short_grass : AIR;
  }

  private openness({ x, z }: Site): number {
    return smoothstep(0.24, 0.42, this.glades.at(x, z));
  }

  /** 1 in old stands, whose trees are tall and far apart. */
  private maturity({ x, z }: Site): number {
    return smoothstep(0, 0.25, this.ages.at(x, z));
  }

  private grove({ x, z, patch }: Site): number {
    return this.groves.at(x, z) + 0.1 * patch;
  }

  private isPinewood({ x, z, patch }: Site): boolean {
    return this.rarities.at(x, z) + 0.1 * patch < -0.48;
  }
}
