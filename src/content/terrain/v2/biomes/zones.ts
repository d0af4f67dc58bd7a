// What all biomes have in common: beds, beaches, river banks, cliffs, scree, and the zones of a mountain.
import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import { type Biome, type Ground, type Site, type Strata, Water } from '../../common/biome';
import { CLAY, GRAVEL, MUD, SAND, SNOWCAP, SNOWFIELD, SNOWY_TURF, TURF } from '../../common/covers';
import { WILLOW } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { BOULDER } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { BLACK_ROCK, HANGING_SWARD, RUBBLE, STEEP_SNOW, STEEP_SWARD, SWARD } from './grounds';
import type { Heights } from './heights';
import { FIR, KRUMMHOLZ, LARCH, PALM, POPLAR, STUNTED_FIR } from './trees';

/** A biome's own part: what covers its open land. */
export interface Lowland extends Biome {
  /** Its ground is its own at any height and slope, as a desert's is. */
  isBare?: boolean;
  /** It is green on all but sheer walls, and has no tree line. */
  isLush?: boolean;
  /** What covers `Site.ice`. By default it is moraine. */
  onIce?(site: Site): Ground;
  /** What covers gentle land that is above the snow line and below the tree line. */
  underSnow?(site: Site): Ground;
}

/** Below this, no tree line or snow line is near, but for the taiga's. */
const LOWLANDS_Y = 115;
/** No beach reaches farther inland. */
const SHORE_BLOCKS = 70;
/** From this warmth up, coasts have palms and reefs. */
export const TROPICAL = 0.6;

/** A whole biome, whose `ground` is also that under water. */
export class Zoned implements Biome {
  readonly tints: Biome['tints'];
  readonly hues: Biome['hues'];
  readonly beach: Ground;
  readonly frozen: boolean;
  readonly strata: Strata;
  private readonly sediment: Fbm;
  private readonly shores: Fbm;

  /** `strata` are for a biome that has none of its own. */
  constructor(
    seed: number,
    private readonly own: Lowland,
    private readonly heights: Heights,
    strata: Strata,
  ) {
    this.tints = own.tints;
    this.hues = own.hues;
    this.beach = own.beach;
    this.frozen = own.frozen ?? false;
    this.strata = own.strata ?? strata;
    this.sediment = new Fbm(seed, 'sediment', 44, 2);
    this.shores = new Fbm(seed, 'shores', 420);
  }

  ground(site: Site): Ground | null {
    return site.height < site.waterY ? this.bed(site) : (this.beachAt(site) ?? this.land(site));
  }

  treeCover(site: Site): number {
    if (this.beachAt(site)) return 0;
    const cover = this.own.treeCover(site) * (1 - site.scree) * smoothstep(12, -22, this.overTreeLine(site));
    return this.isRiverside(site) && site.ice === 0 ? 0.16 + 0.4 * cover : cover;
  }

  tree(site: Site, roll: number): Shape {
    const { own } = this;
    // A biome has its own use for the roll, so these choices take its last digits.
    const dice = (roll * 64) % 1;
    const over = this.overTreeLine(site) + 24 * dice;
    if (over > 2) return over > 16 ? KRUMMHOLZ : STUNTED_FIR;
    if (over > -22) return this.shores.at(site.z, site.x) > 0.2 + 0.5 * roll ? LARCH : FIR;
    if (this.isRiverside(site) && dice < 0.6) return dice < 0.42 ? WILLOW : POPLAR;
    const tree = own.tree(site, roll);
    return site.slope > tree.maxSlope && !own.isBare && site.warmth < TROPICAL ? FIR : tree;
  }

  clutter(site: Site, roll: number): Shape | null {
    const { own } = this;
    const { x, z, elevation, waterY, warmth, scree } = site;
    const beach = this.beachAt(site);
    if (!beach) return !own.isBare && roll < 0.3 * scree ? BOULDER : own.clutter(site, roll);
    if (beach === GRAVEL) return roll < 0.05 ? BOULDER : null;
    const hasPalms = warmth > TROPICAL && elevation > waterY + 1.8;
    return hasPalms && roll < 0.1 - 0.3 * this.sediment.at(x, z) ? PALM : null;
  }

  inWater(site: Site, roll: number): Shape | null {
    return this.own.inWater?.(site, roll) ?? null;
  }

  inlay(site: Site): number {
    return this.own.inlay?.(site) ?? AIR;
  }

  plant(site: Site, top: number, roll: number): number {
    return this.own.plant(site, top, roll);
  }

  private overTreeLine(site: Site): number {
    const { isBare, isLush } = this.own;
    return isBare || isLush || site.elevation < LOWLANDS_Y ? -Infinity : this.heights.overTreeLine(site);
  }

  private isRiverside({ bank, warmth, elevation, slope }: Site): boolean {
    return bank > 0.7 && warmth > 0.28 && elevation < LOWLANDS_Y && slope < 0.5 && !this.own.isBare && !this.own.isLush;
  }

  private bed({ x, z, water, waterY, elevation, slope, patch, reef }: Site): Ground | null {
    const { beach } = this;
    if (water === Water.lava) return BLACK_ROCK;
    if (slope > 1.5) return null;
    const depth = waterY - elevation;
    const sediment = this.sediment.at(x, z) + 0.15 * patch;
    if (water === Water.sea) {
      if (depth < 2 + 2 * sediment) return beach;
      return reef > 0 || depth < 14 + 14 * sediment ? SAND : sediment > -0.3 ? GRAVEL : CLAY;
    }
    if (depth < 2.5 + 3 * sediment) return beach;
    return sediment > 0.2 ? SAND : sediment > -0.2 ? GRAVEL : sediment > -0.5 ? CLAY : MUD;
  }

  /** Null if the site is not on one. */
  private beachAt({ x, z, water, waterY, elevation, coast, bank, slope, patch, warmth }: Site): Ground | null {
    const { own } = this;
    const rise = elevation - waterY;
    if (rise > 6 || slope > 0.9 || water === Water.lava) return null;
    // Rivers and lakes are green to the edge, but for a bar here and there.
    if (water !== Water.sea) return bank > 0.8 && rise < 2.4 * this.sediment.at(x, z) + 0.4 ? own.beach : null;
    if (coast > SHORE_BLOCKS * (1 + 0.1 * patch)) return null;
    const shore = this.shores.at(x, z) + 0.05 * patch;
    if (rise > 3.4 + 1.6 * shore + 0.5 * patch) return null;
    return own.isBare ? own.beach : shore + 2 * warmth < 0.4 ? GRAVEL : SAND;
  }

  private land(site: Site): Ground | null {
    const { own } = this;
    if (site.ice > 0) return own.onIce?.(site) ?? GRAVEL;
    if (own.isBare) return own.ground(site);
    const { elevation, slope, patch, scree, frost, ridge } = site;
    if (own.isLush && slope > 0.7) return slope + 2 * patch > 5 ? null : slope > 1.7 ? HANGING_SWARD : STEEP_SWARD;
    let steepest = 1.55;
    if (!own.isLush && (elevation >= LOWLANDS_Y || frost > 0.08)) {
      const snow = this.heights.overSnowLine(site);
      const alpine = this.heights.overTreeLine(site);
      if (snow > 0) {
        // The higher it lies, the steeper the face that snow clings to. The wind strips crests.
        if (slope + 0.15 * patch + 0.65 * ridge > 1.35 + 0.9 * smoothstep(0, 60, Math.min(snow, alpine))) return null;
        if (slope > 0.6) return snow > 30 ? SNOWCAP : STEEP_SNOW;
        return alpine < 0 ? (own.underSnow?.(site) ?? SNOWY_TURF) : SNOWFIELD;
      }
      // High up, turf keeps to the gullies.
      steepest -= (1.15 + 0.5 * ridge) * smoothstep(-10, 46, alpine);
      if (alpine > 0 && slope > steepest && slope < 0.9 && ridge < 0.1) return GRAVEL;
    }
    if (scree + 0.2 * patch > 0.5 && slope < 1.4) return patch > 0.5 ? RUBBLE : GRAVEL;
    if (slope + 0.15 * patch > steepest) return null;
    const ground = own.ground(site);
    return ground?.top === BLOCK.grass_block && slope > 0.7
      ? STEEP_SWARD
      : ground === TURF && slope > 0.3
        ? SWARD
        : ground;
  }
}
