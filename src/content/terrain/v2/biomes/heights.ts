import { smoothstep } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import type { Site } from '../../common/biome';

/** Where the warmth is `MILD`. */
const TREE_LINE_Y = 178;
const SNOW_LINE_Y = 208;
const MILD = 0.3;
/** How far both lines climb from the coldest land to the hottest. */
const CLIMB_BLOCKS = 60;
/** How far the snow line comes down beside the taiga, whose snow it meets. */
const FROST_DROP_BLOCKS = 160;

/** The tree line and the snow line. Both wander, and neither keeps to a contour. */
export class Heights {
  private readonly weather: Fbm;

  constructor(seed: number) {
    this.weather = new Fbm(seed, 'mountain weather', 110, 2);
  }

  /** In blocks. Trees climb higher in the shelter of gullies. */
  overTreeLine(site: Site): number {
    return this.exposure(site) - TREE_LINE_Y + 9 * site.ridge;
  }

  /** In blocks. Snow lasts longer in gullies and on shady slopes. */
  overSnowLine(site: Site): number {
    const { x, z, northing, ridge, frost, slope } = site;
    const chill = frost > 0 ? smoothstep(0.18, 0.6, frost * (1 + 0.35 * this.weather.at(z, x))) : 0;
    const shelter = (13 * northing) / (0.6 + slope) - 17 * ridge;
    return this.exposure(site) - SNOW_LINE_Y + shelter + FROST_DROP_BLOCKS * chill;
  }

  private exposure({ x, z, elevation, warmth, patch }: Site): number {
    return elevation + CLIMB_BLOCKS * (MILD - warmth) + 12 * this.weather.at(x, z) + 2 * patch;
  }
}
