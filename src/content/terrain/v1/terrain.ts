import { Fbm } from '../../../core/noise';
import { hashText } from '../../../core/random';
import { createBiomes } from './biomes';
import { type Biome, type Ground, Site } from './biomes/biome';
import { CLAY, GRAVEL, MUD, SAND } from './biomes/grounds';
import { BIOME_NAMES } from './biomes/names';
import { Climate } from './climate';
import { LOWEST_GROUND, WATER_LEVEL } from './levels';
import { BLOCK } from './palette';
import { Waterways } from './waterways';

const SNOWY_TAIGA = BIOME_NAMES.indexOf('snowy_taiga');
const BEACH_ELEVATION = WATER_LEVEL + 1.1;

/** The rise for each block of run, from a site's elevation and those of its neighbours to the east and south. */
export function slopeOf(here: number, east: number, south: number): number {
  return Math.sqrt((east - here) * (east - here) + (south - here) * (south - here));
}

/** The land's shape and cover at any position, without generating blocks. */
export class Terrain {
  readonly seed: number;
  readonly biomes: Biome[];
  readonly climate: Climate;

  private readonly waterways: Waterways;
  private readonly texture: Fbm;
  private readonly patches: Fbm;
  private readonly sediment: Fbm;

  constructor(seedText: string) {
    this.seed = hashText(seedText.trim());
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

  /** The y of the ground's top block. */
  heightAt(x: number, z: number): number {
    return Math.floor(this.elevationAt(x, z));
  }

  /** Fills in all but the slope, which a grid of sites gets more cheaply from its own elevations. */
  survey(x: number, z: number, site: Site): void {
    site.x = x;
    site.z = z;
    site.elevation = this.elevationAt(x, z);
    // As an integer, it makes the loops over heights and the indices that come from it integers too.
    site.height = Math.floor(site.elevation) | 0;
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

  siteAt(x: number, z: number, site = new Site()): Site {
    const east = this.elevationAt(x + 1, z);
    const south = this.elevationAt(x, z + 1);
    this.survey(x, z, site);
    site.slope = slopeOf(site.elevation, east, south);
    return site;
  }

  /** What covers the rock, on land or under water, or null where it is bare. */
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

  /** The ground's top block. */
  topBlockAt(site: Site, ground: Ground | null): number {
    if (ground) return ground.top;
    const { strata } = this.biomes[site.biome];
    return strata ? strata.beds[site.height + strata.dip(site.x, site.z)] : BLOCK.stone;
  }
}
