import { hashText } from '../../../core/random';
import { type Biome, type Ground, Site } from './biome';
import { BLOCK } from './palette';

/** The rise for each block of run, from a site's elevation and those of its neighbours to the east and south. */
export function slopeOf(here: number, east: number, south: number): number {
  return Math.sqrt((east - here) * (east - here) + (south - here) * (south - here));
}

/** The biomes at the place last sampled, by their places in `BIOME_NAMES`. */
export interface BiomeMix {
  /** They sum to one, and change gradually. */
  readonly shares: Float64Array;
  /** The shares, sharpened. They sum to one too. */
  readonly weights: Float64Array;
  sample(x: number, z: number): void;
}

/** The land's shape and cover at any position, without generating blocks. Each version of the generator has its own. */
export abstract class Terrain {
  readonly seed: number;
  abstract readonly biomes: Biome[];
  abstract readonly climate: BiomeMix;
  /** The y of the sea's highest block. No water lies lower. */
  abstract readonly seaY: number;
  /** A biome's strata start at this y. Plain stone lies under them. */
  abstract readonly strataFloor: number;

  constructor(seedText: string) {
    this.seed = hashText(seedText.trim());
  }

  abstract elevationAt(x: number, z: number): number;

  /** As `Site.waterY`. */
  abstract waterAt(x: number, z: number): number;

  /** Fills in all but the slope, which a grid of sites gets more cheaply from its own elevations. */
  abstract survey(x: number, z: number, site: Site): void;

  /** What covers the rock, on land or under water, or null where it is bare. */
  abstract groundAt(site: Site): Ground | null;

  /** The y of the ground's top block. */
  heightAt(x: number, z: number): number {
    return Math.floor(this.elevationAt(x, z));
  }

  siteAt(x: number, z: number, site = new Site()): Site {
    const east = this.elevationAt(x + 1, z);
    const south = this.elevationAt(x, z + 1);
    this.survey(x, z, site);
    site.slope = slopeOf(site.elevation, east, south);
    site.northing = south - site.elevation;
    return site;
  }

  /** As `siteAt`, for a site that stands for a square this wide. It may be a block away, and a gentle slope may be a guess. */
  sketchAt(x: number, z: number, _widthBlocks: number, site: Site): void {
    this.siteAt(x, z, site);
  }

  /** The ground's top block. */
  topBlockAt(site: Site, ground: Ground | null): number {
    if (ground) return ground.top;
    if (site.ice > 0) return BLOCK.packed_ice;
    const { strata } = this.biomes[site.biome];
    return strata ? strata.beds[site.height + strata.dip(site.x, site.z)] : BLOCK.stone;
  }
}
