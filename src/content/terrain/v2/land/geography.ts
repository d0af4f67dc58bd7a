import { lerp, smoothstep, wrap } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { hashText, Random } from '../../../../core/random';
import { BIOME_NAMES } from '../../common/biome-names';
import { CLAIMS, equalise, Selector } from '../../common/selector';
import { SEA_Y } from '../levels';
import { type Region, Regions } from './regions';

export const [TAIGA, MOUNTAINS, FOREST, WETLAND, GRASSLAND, DESERT, BADLANDS, OCEAN, JUNGLE] = BIOME_NAMES.keys();

/** From one cold belt to the next. Belts, unlike plain noise, leave no climate far from anywhere. */
const CLIMATE_PERIOD_BLOCKS = 8600;
/** How far the ridge noise is from zero where the foothills end. */
const RANGE_HALF_WIDTH = 0.5;
/** Ranges claim all of their high ground, and grassland the low relief that wetland leaves, so that plains are wide. */
const WIDE_CLAIMS: typeof CLAIMS = {
  ...CLAIMS,
  mountains: { ...CLAIMS.mountains, centre: 0.35, reach: 0.8 },
  forest: { ...CLAIMS.forest, relief: [0.3, 1.5] },
  grassland: { ...CLAIMS.grassland, centre: 0.56, reach: 0.42, relief: [1.7, 0.85] },
  wetland: { ...CLAIMS.wetland, relief: [1.95, 0] },
};

/** The broad fields at one place, with the biomes that they choose. */
export class Setting extends Selector {
  /** About how many blocks inland it is, and the same without bays, capes and islands. */
  coast = 0;
  inland = 0;
  warmth = 0;
  relief = 0;
  /** From 0 on the plains to 1 under the highest peaks. */
  uplift = 0;
  /** The selector's ridge mask. */
  ridge = 0;
  /** The y of the plains, before any hill or valley. */
  plain = 0;
  /** The rare region here, and how far it has taken over, from 0 to 1. */
  region: Region | null = null;
  regionWeight = 0;

  constructor() {
    super(WIDE_CLAIMS, BIOME_NAMES.length);
  }

  /** Gives a biome that the selector does not know a part of the place. */
  cede(biome: number, share: number, weight: number): void {
    const { shares, weights } = this;
    for (let other = 0; other < shares.length; other++) {
      shares[other] *= 1 - share;
      weights[other] *= 1 - weight;
    }
    shares[biome] += share;
    weights[biome] += weight;
  }
}

/** Continents, climates, ranges and rare regions: all that is wider than a valley. */
export class Geography {
  readonly regions: Regions;

  private readonly continents: Fbm;
  private readonly shores: Fbm;
  private readonly islands: Fbm;
  private readonly selector: Fbm;
  private readonly relief: Fbm;
  private readonly ridge: Fbm;
  private readonly massifs: Fbm;
  private readonly borders: Fbm;
  /** Across the belts of climate. */
  private readonly poleward: [number, number];
  /** Where the world's origin lies in the fields. */
  private originX = 0;
  private originZ = 0;

  constructor(seed: number) {
    this.continents = new Fbm(seed, 'continents', 5600, 3, 0.5);
    this.shores = new Fbm(seed, 'shores', 820, 4, 0.55);
    this.islands = new Fbm(seed, 'islands', 1150, 2, 0.4);
    this.selector = new Fbm(seed, 'selector', 5200, 4, 0.38);
    this.relief = new Fbm(seed, 'relief', 1900, 2, 0.4);
    this.ridge = new Fbm(seed, 'ridge', 5400, 2, 0.3);
    this.massifs = new Fbm(seed, 'massifs', 2900, 2, 0.45);
    this.borders = new Fbm(seed, 'borders', 210, 4, 0.5);
    const random = new Random(hashText('geography', seed));
    this.poleward = random.direction();
    this.chooseOrigin(random);
    const setting = new Setting();
    this.regions = new Regions(seed, (x, z) => this.sampleFields(x, z, setting));
  }

  sample(x: number, z: number, setting: Setting): Setting {
    const region = this.regions.at(x, z);
    this.sampleFields(x, z, setting);
    const { shares, weights } = setting;
    setting.weigh(setting.warmth, setting.relief, setting.ridge);
    for (let biome = OCEAN; biome < shares.length; biome++) shares[biome] = weights[biome] = 0;

    setting.region = region;
    setting.regionWeight = 0;
    if (region) {
      const distance = Math.sqrt((x - region.x) * (x - region.x) + (z - region.z) * (z - region.z)) / region.radius;
      const lobe = this.shores.at(z, x);
      const border = this.borders.at(x, z);
      let depth = (1 - distance) * region.radius + 40 * border - 140;
      if (region.kind === 'volcano') {
        // It makes its own land.
        const shore = 900 * (0.62 - distance) + 90 * lobe + 70 * border - 900 * smoothstep(0.8, 1, distance);
        setting.coast = Math.max(setting.coast, shore);
      } else {
        // Woods stop short of the ranges, and ice keeps to them.
        const astray =
          region.kind === 'glacier'
            ? smoothstep(0.7, 0.1, setting.uplift - 3 * Math.max(setting.warmth - 0.38, 0))
            : smoothstep(0.2, 0.8, setting.uplift);
        depth -= 420 * smoothstep(0.6, -0.6, lobe) + 1300 * astray;
      }
      setting.regionWeight = smoothstep(-90, 90, depth);
      setting.cede(BIOME_NAMES.indexOf(region.kind), setting.regionWeight, smoothstep(-25, 25, depth));
    }
    if (setting.coast < 0) setting.cede(OCEAN, smoothstep(0, -160, setting.coast), smoothstep(0, -24, setting.coast));
    return setting;
  }

  private sampleFields(worldX: number, worldZ: number, setting: Setting): Setting {
    const x = worldX + this.originX;
    const z = worldZ + this.originZ;
    const border = this.borders.at(x, z);
    const shore = 250 * this.shores.at(x, z) + 42 * border;
    const inland = (setting.inland = 2400 * (this.continents.at(x, z) + 0.09));
    setting.coast = inland + shore;
    if (inland < 600)
      setting.coast = Math.max(
        setting.coast,
        900 * (this.islands.at(x, z) - 0.68) + 0.4 * shore - Math.max(inland, 0) * 2,
      );

    const belt = (x * this.poleward[0] + z * this.poleward[1]) / CLIMATE_PERIOD_BLOCKS + 0.36 * this.selector.at(x, z);
    const warmth = 2 * Math.abs(wrap(belt, 1) - 0.5);
    setting.warmth = 0.03 + 0.94 * warmth + 0.02 * border;
    const relief = this.relief.at(x, z);

    // The mask peaks along its noise's zero line, so mountains come in long ranges. Passes and gaps break them.
    const ridge = smoothstep(RANGE_HALF_WIDTH, 0.07, Math.abs(this.ridge.at(x, z) + shore / 5000));
    setting.uplift =
      ridge === 0
        ? 0
        : ridge *
          smoothstep(-0.7, 0.1, this.massifs.at(x, z)) *
          smoothstep(0.92, 0.6, warmth) *
          smoothstep(-500, 500, inland);
    setting.ridge = smoothstep(0.12, 0.92, setting.uplift * (1 + 0.25 * border));
    setting.relief = equalise(relief + 0.07 * border + 0.02 + 1.2 * setting.uplift);
    const upland = smoothstep(-0.35, 0.8, relief + setting.uplift);
    setting.plain = SEA_Y + 3 + upland * lerp(6, 26, smoothstep(0, 1300, inland));
    return setting;
  }

  /** Moves the origin to temperate lowland, if it can between a range and the sea. This distorts nothing. */
  private chooseOrigin(random: Random): void {
    const setting = new Setting();
    let [best, bestX, bestZ] = [-Infinity, 0, 0];
    for (let tries = 0; tries < 260 || best === -Infinity; tries++) {
      const [x, z] = [tries * 500 + random.integer(0, 400), random.integer(-3000, 3000)];
      const { coast, warmth, uplift, relief } = this.sampleFields(x, z, setting);
      if (coast < 300 || warmth < 0.38 || warmth > 0.66 || uplift > 0.15 || relief < 0.35) continue;
      let peak = 0;
      for (let side = 0; side < 9; side++) {
        const around = this.sampleFields(x + 900 * ((side % 3) - 1), z + 900 * (Math.floor(side / 3) - 1), setting);
        peak += around.uplift * around.uplift * around.uplift;
      }
      const score = peak - coast / 1800;
      if (score > best) [best, bestX, bestZ] = [score, x, z];
    }
    [this.originX, this.originZ] = [bestX, bestZ];
  }
}
