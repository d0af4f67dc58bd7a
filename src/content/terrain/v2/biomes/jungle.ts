import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { AIR } from '../../../../engine/blocks/states';
import type { Ground, Hue, Site } from '../../common/biome';
import { MOSS, PODZOL, SAND, TURF } from '../../common/covers';
import type { Shape } from '../../common/features/brush';
import { MOSSY_BOULDER } from '../../common/features/clutter';
import { BLOCK, OAK } from '../../common/palette';
import { part } from '../../common/part';
import type * as JungleTrees from './jungle-trees';
import { PALM } from './trees';
import type { Lowland } from './zones';

const trees = part(() => import('./jungle-trees'), ['nature']);

/** From afar, oak leaves stand for a jungle's, which take the same tint. So only who comes near fetches the part. */
function tree(name: keyof typeof JungleTrees, reach: number, radius: number, top: number): Shape {
  return {
    reach,
    maxSlope: radius > 3 ? 1.3 : 3.5,
    crown: { leaves: OAK.leaves, radius, top },
    draw: (...tools) => trees()[name](...tools),
  };
}

const GIANT = tree('drawGiant', 11, 8, 36);
const CANOPY_TREE = tree('drawCanopyTree', 7, 5, 17);
const THICKET = tree('drawThicket', 4, 2.5, 3);
const BAMBOO: Shape = {
  ...tree('drawBamboo', 2, 2, 11),
  fromAfar: (brush) => brush.clump([0, 4, 0], 2.3, 7, OAK.leaves),
};

/** Giants stand over a canopy and a thick understorey, between groves of bamboo. */
export class Jungle implements Lowland {
  readonly isLush = true;
  readonly tints = { grass: 0x58ac38, foliage: 0x3a8c2c, water: 0x24a08c };
  readonly hues: Hue[] = [['foliage', 0x6caa2c, ({ x, z }) => smoothstep(-0.2, 0.6, this.groves.at(x * 2, z * 2))]];
  readonly beach = SAND;
  private readonly groves: Fbm;

  constructor(seed: number) {
    this.groves = new Fbm(seed, 'bamboo groves', 110, 2);
  }

  ground(site: Site): Ground | null {
    return site.patch > 0.45 ? MOSS : site.patch < 0 && this.isBamboo(site) ? PODZOL : TURF;
  }

  treeCover({ weight }: Site): number {
    return 0.72 * weight;
  }

  tree(site: Site, roll: number): Shape {
    if (site.slope > CANOPY_TREE.maxSlope) return THICKET;
    if (this.isBamboo(site)) return BAMBOO;
    if (site.slope < 0.6 && roll < 0.2) return roll < 0.12 ? GIANT : PALM;
    return roll < 0.65 ? CANOPY_TREE : THICKET;
  }

  clutter(_: Site, roll: number): Shape | null {
    return roll < 0.05 ? MOSSY_BOULDER : null;
  }

  plant({ patch }: Site, top: number, roll: number): number {
    if (roll > 0.2 || top === BLOCK.sand || top === BLOCK.gravel) return AIR;
    if (patch < -0.5 && roll < 0.05) return BLOCK.blue_orchid;
    return roll < 0.05 ? BLOCK.large_fern : roll < 0.15 ? BLOCK.fern : BLOCK.short_grass;
  }

  private isBamboo({ x, z, patch }: Site): boolean {
    return this.groves.at(x, z) + 0.1 * patch > 0.48;
  }
}
