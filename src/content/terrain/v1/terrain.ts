import { Fbm } from '../../../core/noise';
import { Terrain } from '../common/terrain';
import { createBiomes } from './biomes';
import type { Ground, Site } from '../common/biome';
import type { ShapedBiome } from './biomes/shaped-biome';
import { CLAY, GRAVEL, MUD, SAND } from '../common/covers';
import { BIOME_NAMES } from '../common/biome-names';
import { Climate } from './climate';
import { LOWEST_GROUND, WATER_LEVEL } from './levels';
import { BLOCK } from '../common/palette';
import { Waterways } from './waterways';

const SNOWY_TAIGA = BIOME_NAMES.indexOf('snowy_taiga');
const BEACH_ELEVATION = WATER_LEVEL + 1.1;

export class NaturalTerrain extends Terrain {
  readonly seaY = WATER_LEVEL;
  readonly strataFloor = 134;
  readonly biomes: ShapedBiome[];
  readonly climate: Climate;

  private readonly waterways: Waterways;
  private readonly texture: Fbm;
  private readonly patches: Fbm;
  private readonly sediment: Fbm;

  constructor(seedText: string) {
    super(seedText);
    this.biomes = createBiomes(this.seed);
    this.climate = new Climate(this.seed);
    this.waterways = new Waterways(this.seed);
    // The finest octave is over 6 blocks wide: anything finer pits the ground with one-block holes.
    this.texture = new Fbm(this.seed, 'texture', 58, 4, 0.55);
    this.patches = new Fbm(this.seed, 'patches', 9, 2, 0.6);
    this.sediment = new Fbm(this.seed, 'sediment', 27);
  }

  /** Leaves `climate` sampled at the same place. */
  elevationAt(x: number, z: number): number {
    this.climate.sample(x, z);
    const { claims, shares, weights } = this.climate;
    let elevation = 0;
    let roughness = 0;
    let lakes = 0;
    let rivers = 0;
    for (let index = 0; index < weights.length; index++) {
      const biome = this.biomes[index];
      lakes += shares[index] * biome.lakes;
      rivers += shares[index] * biome.rivers;
      if (weights[index] === 0) continue;
      elevation += weights[index] * biome.elevation(x, z, claims[index], shares[index]);
      roughness += weights[index] * biome.roughness;
    }
    const texture = this.texture.at(x, z);
    const carved = this.waterways.carve(elevation + (roughness - 0.5) * texture, x, z, lakes, rivers);
    // Part of the texture goes on last, so that shores and lake beds have some too.
    return Math.max(LOWEST_GROUND, carved + 0.5 * texture);
  }

  waterAt(): number {
    return WATER_LEVEL;
  }

  survey(x: number, z: number, site: Site): void {
    site.x = x;
    site.z = z;
    site.elevation = this.elevationAt(x, z);
    // As an integer, it makes the loops over heights and the indices that come from it integers too.
    site.height = Math.floor(site.elevation) | 0;
    site.waterY = WATER_LEVEL;
    site.frost = this.climate.shares[SNOWY_TAIGA];
    site.patch = this.patches.at(x, z);

    // The patch noise moves the cut between the weights to and fro, so that borders interlock.
    const { weights } = this.climate;
    let cut = 0.5 + 0.2 * (site.patch / (0.5 + Math.abs(site.patch)));
    let biome = 0;
    while ((cut -= weights[biome]) > 0) biome++;
    site.biome = biome;
    site.weight = weights[biome];
  }

  groundAt(site: Site): Ground | null {
    const biome = this.biomes[site.biome];
    if (site.elevation > BEACH_ELEVATION + 2) return biome.ground(site);
    const sediment = this.sediment.at(site.x, site.z) + 0.25 * site.patch;
    if (site.height >= WATER_LEVEL) {
      if (site.elevation > BEACH_ELEVATION + sediment) return biome.ground(site);
      return sediment > 0.4 && biome.beach.top === BLOCK.grass_block ? SAND : biome.beach;
    }
    const depth = WATER_LEVEL - site.elevation;
    if (depth < 2 + 3 * sediment) return biome.frozen || biome.beach === GRAVEL ? GRAVEL : SAND;
    return sediment > 0.15 ? SAND : sediment > -0.15 ? GRAVEL : sediment > -0.45 ? CLAY : MUD;
  }
}
