import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site } from '../../common/biome';
import { Cellular } from '../../../../core/noise-cellular';
import { hashText } from '../../../../core/random';
import { SAND, TURF } from '../../common/covers';
import { BIRCH_TREE, CHERRY_TREE, GREAT_OAK, OAK_TREE, TALL_OAK } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { BOULDER, OAK_BUSH } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { Meadow } from './meadow';
import { TOR } from './rocks';
import { HEDGE, PINE, POPLAR, SCRUB, THORN_TREE } from './trees';
import type { Lowland } from './zones';

const FIELD_BLOCKS = 95;

/** Hedged fields, flower meadows and heath, which give way to savanna where it is hot. */
export class Grassland implements Lowland {
  readonly tints = { grass: 0x86b848, foliage: 0x64a335, water: 0x2f84a4 };
  readonly hues: Hue[] = [
    ['grass', 0xbcc052, this.hay.bind(this)],
    ['grass', 0x9c8f68, this.heather.bind(this)],
    ['grass', 0xccb45c, (site) => this.savanna(site) * (1 - site.bank)],
    ['foliage', 0x8aa03c, this.savanna.bind(this)],
  ];
  readonly beach = SAND;
  private readonly country: Fbm;
  private readonly copses: Fbm;
  private readonly blooms: Fbm;
  private readonly fields: Cellular;
  private readonly meadow: Meadow;

  constructor(seed: number) {
    this.country = new Fbm(seed, 'grassland country', 520, 2, 0.3);
    this.copses = new Fbm(seed, 'copses', 105, 2, 0.3);
    this.blooms = new Fbm(seed, 'blooms', 210);
    this.fields = new Cellular(hashText('fields', seed));
    this.meadow = new Meadow(seed, [BLOCK.allium, BLOCK.cornflower, BLOCK.oxeye_daisy, BLOCK.poppy, BLOCK.dandelion]);
  }

  ground(): Ground | null {
    return TURF;
  }

  treeCover(site: Site): number {
    return this.isHedge(site)
      ? 0.95
      : 0.005 + 0.012 * this.savanna(site) + 0.4 * this.copse(site) * (1 - 0.7 * this.savanna(site));
  }

  tree(site: Site, roll: number): Shape {
    if (this.isHedge(site)) return roll < 0.86 ? HEDGE : roll < 0.94 ? OAK_TREE : POPLAR;
    if (roll < this.savanna(site)) return THORN_TREE;
    if (this.heath(site) > 0.5) return roll < 0.6 ? PINE : BIRCH_TREE;
    if (this.copse(site) === 0) return roll < 0.7 ? GREAT_OAK : roll < 0.85 ? CHERRY_TREE : POPLAR;
    return roll < 0.45 ? OAK_TREE : roll < 0.7 ? TALL_OAK : BIRCH_TREE;
  }

  clutter(site: Site, roll: number): Shape | null {
    if (roll > 0.07) return null;
    if (this.heath(site) > 0.5) return roll < 0.005 ? TOR : roll < 0.025 ? BOULDER : SCRUB;
    return roll < 0.008 + 0.06 * this.copse(site) ? OAK_BUSH : roll > 0.066 ? BOULDER : null;
  }

  plant(site: Site, top: number, roll: number): number {
    if (top !== BLOCK.grass_block || roll > 0.5) return AIR;
    if (this.heath(site) > 0.5 + 0.4 * site.patch) {
      if (roll < 0.32 * smoothstep(-0.1, 0.3, site.patch)) return BLOCK.allium;
      return roll > 0.42 ? (site.patch < -0.3 ? BLOCK.fern : BLOCK.short_grass) : AIR;
    }
    return this.meadow.plant(site, roll, smoothstep(-0.1, 0.6, this.blooms.at(site.x, site.z)) - this.savanna(site));
  }

  private savanna({ warmth }: Site): number {
    return smoothstep(0.66, 0.76, warmth);
  }

  private heath(site: Site): number {
    return smoothstep(-0.3, -0.5, this.country.at(site.x, site.z)) * (1 - this.savanna(site));
  }

  private isFarmed({ x, z, warmth }: Site): boolean {
    return warmth < 0.7 && this.country.at(x, z) > 0.2;
  }

  /** Leaves the field's own roll in `fields`. */
  private fromHedge({ x, z }: Site): number {
    return this.fields.gap(x / FIELD_BLOCKS, z / FIELD_BLOCKS) * FIELD_BLOCKS;
  }

  private isHedge(site: Site): boolean {
    return this.isFarmed(site) && this.fromHedge(site) < 7.5;
  }

  private heather(site: Site): number {
    return this.heath(site) * smoothstep(0.6, -0.3, this.copses.at(site.x, site.z));
  }

  private hay(site: Site): number {
    if (!this.isFarmed(site)) return 0;
    const field = smoothstep(0, 12, this.fromHedge(site)) * smoothstep(0.35, 1, this.fields.roll);
    return field * smoothstep(0.2, 0.35, this.country.at(site.x, site.z));
  }

  private copse({ x, z }: Site): number {
    return smoothstep(0.55, 0.75, this.copses.at(x, z));
  }
}
