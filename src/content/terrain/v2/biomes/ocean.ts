import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site } from '../../common/biome';
import { SAND, TURF } from '../../common/covers';
import { OAK_TREE, TALL_OAK } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { BOULDER } from '../../common/features/clutter';
import { BLOCK } from '../../common/palette';
import { part } from '../../common/part';
import { Meadow } from './meadow';
import { spire } from './rocks';
import { FIR, PALM, PINE, SCRUB } from './trees';
import { type Lowland, TROPICAL } from './zones';

export const reefs = part(() => import('./reef'), ['nature']);

/** Under this warmth, the sea has floes. */
const POLAR = 0.13;

const CORAL_HEAD: Shape = {
  reach: 3,
  maxSlope: 1,
  fromAfar: null,
  draw: (...tools) => reefs().drawHead(...tools),
};
const CORAL_TREE: Shape = { ...CORAL_HEAD, draw: (...tools) => reefs().drawTree(...tools) };

const SUNKEN_ROCK: Shape = {
  ...spire([BLOCK.stone, BLOCK.tuff, BLOCK.mossy_cobblestone], 4, 3.2, 1.4),
  fromAfar: null,
};

const ICEBERG: Shape = {
  ...spire([BLOCK.packed_ice, BLOCK.packed_ice, BLOCK.blue_ice, BLOCK.snow_block], 18, 9, 1.5),
  floats: true,
  crown: { leaves: BLOCK.packed_ice, radius: 6, top: 8 },
};

const FLOE: Shape = {
  reach: 6,
  maxSlope: 1,
  floats: true,
  crown: { leaves: BLOCK.snow_block, radius: 3.5, top: 1 },
  draw(brush, random) {
    // What is left of a disc when straight cracks have cut pieces from it.
    const cracks = Array.from({ length: 6 }, () => [...random.direction(), random.between(1.5, 4.5)]);
    for (let z = -6; z <= 6; z++) {
      for (let x = -6; x <= 6; x++) {
        if (!brush.reaches(x, z)) continue;
        const inset = Math.min(6 - Math.sqrt(x * x + z * z), ...cracks.map(([u, v, out]) => out - u * x - v * z));
        if (inset > 0) brush.sunken(x, -1, z, BLOCK.packed_ice);
        if (inset > 0.8) brush.solid(x, 0, z, BLOCK.snow_block);
      }
    }
  },
};

/** The sea, and its islands, whose trees follow the warmth. */
export class Ocean implements Lowland {
  readonly tints = { grass: 0x78b44c, foliage: 0x569c3a, water: 0x2a6fa8 };
  readonly hues: Hue[] = [
    ['water', 0x2286bc, this.tropical.bind(this)],
    [
      'water',
      0x30c4c8,
      (site) => Math.max(site.reef, this.tropical(site) * smoothstep(12, 2, site.waterY - site.elevation)),
    ],
    ['grass', 0x6cc040, this.tropical.bind(this)],
    ['foliage', 0x58a830, this.tropical.bind(this)],
  ];
  readonly beach = SAND;
  private readonly patches: Fbm;
  private readonly meadow: Meadow;

  constructor(seed: number) {
    this.patches = new Fbm(seed, 'sea patches', 90, 2);
    this.meadow = new Meadow(seed, [BLOCK.allium, BLOCK.oxeye_daisy, BLOCK.dandelion]);
  }

  ground(): Ground | null {
    return TURF;
  }

  treeCover({ x, z }: Site): number {
    return 0.03 + 0.35 * smoothstep(-0.2, 0.3, this.patches.at(x, z));
  }

  tree(site: Site, roll: number): Shape {
    if (site.warmth + 0.1 * roll < 0.35) return roll < 0.6 ? FIR : PINE;
    return roll < 0.75 * this.tropical(site) ? PALM : roll < 0.3 ? PINE : roll < 0.85 ? OAK_TREE : TALL_OAK;
  }

  clutter(_: Site, roll: number): Shape | null {
    return roll < 0.07 ? SCRUB : roll < 0.09 ? BOULDER : null;
  }

  inWater({ x, z, height, waterY, warmth, reef }: Site, roll: number): Shape | null {
    const depth = waterY - height;
    if (reef > 0 && depth > 2 && roll < reef * smoothstep(-0.5, 0.1, this.patches.at(x * 2, z * 2)))
      return depth > 6 && (roll * 64) % 1 < 0.45 ? CORAL_TREE : CORAL_HEAD;
    if (warmth > POLAR || depth < 3) return depth > 6 && roll > 0.965 ? SUNKEN_ROCK : null;
    const pack = smoothstep(POLAR, POLAR - 0.08, warmth) * smoothstep(-0.4, 0.5, this.patches.at(x, z));
    return roll > 0.5 * pack ? null : roll < 0.004 * pack && depth > 8 ? ICEBERG : FLOE;
  }

  plant(site: Site, top: number, roll: number): number {
    return top === BLOCK.grass_block ? this.meadow.plant(site, roll, 0) : AIR;
  }

  private tropical({ warmth }: Site): number {
    return smoothstep(TROPICAL - 0.15, TROPICAL + 0.1, warmth);
  }
}
