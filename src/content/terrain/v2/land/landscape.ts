import { Fbm } from '../../../../core/noise';
import { hashText, Random } from '../../../../core/random';
import { Water } from '../../common/biome';
import { SEA_Y } from '../levels';
import { cutChannel } from './channel';
import { Erosion } from './erosion';
import { type Geography, TAIGA } from './geography';
import { layIce } from './glacier';
import { addLandforms, raiseKarst } from './landforms';
import { Locale } from './locale';
import { BANK_BLOCKS, type Point } from './point';
import { meetSea } from './shore';

/** Shapes the land at a point, one landform after another. */
export class Landscape {
  readonly erosion: Erosion;

  private readonly locale = new Locale();
  private readonly hardness: Fbm;
  private readonly hills: Fbm;
  private readonly knolls: Fbm;
  private readonly crags: Fbm;
  private readonly wind: number[];

  constructor(
    seed: number,
    private readonly geography: Geography,
  ) {
    this.erosion = new Erosion(seed, geography);
    this.hills = new Fbm(seed, 'hills', 380, 2, 0.5);
    this.knolls = new Fbm(seed, 'knolls', 96, 2, 0.42);
    this.crags = new Fbm(seed, 'crags', 23, 2, 0.5);
    this.hardness = new Fbm(seed, 'hardness', 560, 2, 0.4);
    this.wind = new Random(hashText('wind', seed)).direction();
  }

  shape(x: number, z: number, point: Point): Point {
    const { valleys } = this.erosion;
    const { locale } = this;
    this.geography.sample(x, z, locale);
    locale.hardness = this.hardness.at(x, z);
    locale.hill = this.hills.at(x, z);
    locale.knoll = this.knolls.at(x, z);
    locale.crag = this.crags.at(x, z);
    point.x = x;
    point.z = z;
    point.coast = locale.coast;
    point.warmth = locale.warmth;
    point.frost = locale.shares[TAIGA] + (locale.region?.kind === 'glacier' ? 0.4 * locale.regionWeight : 0);
    point.steepness = point.ridge = point.scree = point.reef = point.cone = point.lava = point.ice = point.hollowY = 0;
    point.hollow = -4;
    point.elevation = point.waterY = SEA_Y;
    point.edge = 99;
    this.chooseBiomes(point);

    // Far out at sea, nothing of the land is left.
    if (locale.coast > -260 || locale.region) {
      this.erosion.shape(point, locale);
      addLandforms(point, locale, valleys.floor, this.wind);
      point.elevation = Math.max(point.elevation, valleys.berm);
    }
    if (locale.coast < 240) meetSea(point, locale);
    if (locale.region?.kind === 'jungle') raiseKarst(point, locale);
    if (point.edge < 2 * BANK_BLOCKS) cutChannel(point, locale, valleys.halfWidth);
    if (locale.region?.kind === 'glacier') layIce(point, locale, valleys.floor);
    if (point.edge >= BANK_BLOCKS) {
      point.waterY = SEA_Y;
      point.water = locale.coast > 60 && point.elevation < SEA_Y + 3 ? Water.lake : Water.sea;
    }
    if (locale.coast < 0 && point.waterY === SEA_Y) point.water = Water.sea;
    return point;
  }

  private chooseBiomes(point: Point): void {
    const { weights } = this.locale;
    let first = 0;
    let second = 1;
    for (let biome = 1; biome < weights.length; biome++) {
      if (weights[biome] > weights[first]) {
        second = first;
        first = biome;
      } else if (weights[biome] > weights[second]) second = biome;
    }
    point.weight = weights[(point.biome = Math.min(first, second))];
    point.nextWeight = weights[(point.nextBiome = Math.max(first, second))];
  }
}
