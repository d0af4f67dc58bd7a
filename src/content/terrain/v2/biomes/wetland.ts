import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site } from '../../common/biome';
import { MOSS, MUD, TURF } from '../../common/covers';
import { BIRCH_TREE, DARK_OAK_TREE, OAK_TREE, WILLOW } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { FALLEN_OAK, OAK_BUSH } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { DEAD_TREE, POPLAR } from './trees';
import type { Lowland } from './zones';

/** Open fen with tall sedge, and dark swamp woods. */
export class Wetland implements Lowland {
  readonly tints = { grass: 0x8ca846, foliage: 0x689436, water: 0x377d74 };
  readonly hues: Hue[] = [
    ['grass', 0x5c9440, this.swamp.bind(this)],
    ['foliage', 0x4e8433, this.swamp.bind(this)],
  ];
  readonly beach = MUD;
  private readonly thickets: Fbm;

  constructor(seed: number) {
    this.thickets = new Fbm(seed, 'thickets', 210, 3);
  }

  ground({ patch, height, waterY }: Site): Ground | null {
    return patch > 0.65 ? MOSS : patch < -0.55 && height <= waterY ? MUD : TURF;
  }

  treeCover(site: Site): number {
    return 0.015 + 0.34 * this.swamp(site);
  }

  tree(site: Site, roll: number): Shape {
    if (roll < 0.55) return WILLOW;
    return this.swamp(site) > 0.8 ? (roll < 0.8 ? DARK_OAK_TREE : OAK_TREE) : roll < 0.8 ? POPLAR : BIRCH_TREE;
  }

  clutter(_: Site, roll: number): Shape | null {
    return roll < 0.04 ? OAK_BUSH : roll < 0.052 ? FALLEN_OAK : roll < 0.06 ? DEAD_TREE : null;
  }

  plant(site: Site, top: number, roll: number): number {
    if (top === BLOCK.mud) return roll < 0.02 ? BLOCK.brown_mushroom : AIR;
    if (roll > 0.2 || (top !== BLOCK.grass_block && top !== BLOCK.moss_block)) return AIR;
    if (site.patch > 0.35 && roll < 0.06) return BLOCK.blue_orchid;
    if (site.patch < -0.15) return this.swamp(site) > 0.5 ? BLOCK.fern : BLOCK.tall_grass;
    return roll < 0.11 ? BLOCK.short_grass : AIR;
  }

  private swamp({ x, z }: Site): number {
    return smoothstep(-0.05, 0.35, this.thickets.at(x, z));
  }
}
