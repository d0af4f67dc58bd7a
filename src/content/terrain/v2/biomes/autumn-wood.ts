import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Site } from '../../common/biome';
import { pick } from '../../../../core/random';
import { GRAVEL, PODZOL, TURF } from '../../common/covers';
import { broadleaf } from '../../common/features/broadleaves';
import type { Shape } from '../../common/features/brush';
import { FALLEN_BIRCH, MOSSY_BOULDER } from '../../common/features/clutter';
import { BIRCH, BLOCK, DARK_OAK, GOLD_LEAVES, ORANGE_LEAVES, RED_LEAVES } from '../../common/palette';
import { part } from '../../common/part';
import { FIR, poplar, shrub } from './trees';
import type { Lowland } from './zones';

const litter = part(() => import('./leaf-litter'), ['nature']);

/** For each colour from red to gold, its trees. One that is listed twice is twice as common. */
const AUTUMN_TREES = [RED_LEAVES, ORANGE_LEAVES, GOLD_LEAVES].map((leaves) => {
  const wood = { ...(leaves === GOLD_LEAVES ? BIRCH : DARK_OAK), leaves };
  const [maple, beech] = [0, 1].map((age) =>
    broadleaf({
      wood,
      trunkHeight: [7 + 5 * age, 10 + 6 * age],
      limbCount: [3 + age, 4 + age],
      limbLength: [1.8 + age, 2.8 + age],
      limbDrop: [1, 3 + 2 * age],
      clumpRadius: [2.4, 3.1],
      clumpShape: 0.85,
    }),
  );
  return [maple, maple, maple, beech, beech, poplar(wood), shrub(wood, 2, 1.7)];
});

/** Each tree has its own colour, though each slope leans to one. A few dark firs set them off. */
export class AutumnWood implements Lowland {
  readonly tints = { grass: 0xb0ac48, foliage: 0xb09a30, water: 0x2c7490 };
  readonly beach = GRAVEL;
  private readonly colours: Fbm;
  private readonly glades: Fbm;

  constructor(seed: number) {
    this.colours = new Fbm(seed, 'autumn colours', 70);
    this.glades = new Fbm(seed, 'autumn glades', 90, 2);
  }

  ground(site: Site): Ground | null {
    return site.slope < 0.7 && site.patch - this.openness(site) > -0.15 ? PODZOL : TURF;
  }

  treeCover(site: Site): number {
    return 0.56 * site.weight * (1 - this.openness(site));
  }

  tree({ x, z }: Site, roll: number): Shape {
    if (roll > 0.94) return FIR;
    const colour = 1.7 * roll + 0.7 + 1.5 * this.colours.at(x, z);
    return pick(AUTUMN_TREES[colour < 1 ? 0 : colour < 2 ? 1 : 2], (roll * 997) % 1);
  }

  clutter(_: Site, roll: number): Shape | null {
    return roll < 0.05 ? FALLEN_BIRCH : roll < 0.08 ? MOSSY_BOULDER : null;
  }

  plant(site: Site, top: number, roll: number): number {
    if (roll > 0.33 || (top !== BLOCK.grass_block && top !== BLOCK.podzol)) return AIR;
    if (roll < 0.012) return top === BLOCK.podzol ? BLOCK.red_mushroom : roll < 0.002 ? BLOCK.pumpkin : BLOCK.fern;
    if (roll < 0.06 + 0.2 * this.openness(site)) return BLOCK.short_grass;
    return pick(litter().LEAF_LITTER, (roll * 997) % 1);
  }

  private openness({ x, z }: Site): number {
    return smoothstep(0.25, 0.45, this.glades.at(x, z));
  }
}
