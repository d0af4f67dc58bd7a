import { clamp, smoothstep } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import type { Biome, Ground, Site } from '../common/biome';
import { Terrain } from '../common/terrain';
import { createBiomes, groundAt } from './biomes';
import { Geography, Setting } from './land/geography';
import { Landscape } from './land/landscape';
import { Surface } from './land/surface';
import { SEA_Y } from './levels';

/** Nothing covers the ground differently for a slope below this. */
const GENTLE_SLOPE = 0.4;

export class NaturalTerrain extends Terrain {
  readonly seaY = SEA_Y;
  readonly strataFloor = SEA_Y - 4;
  readonly biomes: Biome[] = createBiomes(this.seed);
  private readonly geography = new Geography(this.seed);
  readonly landscape = new Landscape(this.seed, this.geography);
  readonly climate = Object.assign(new Setting(), {
    sample: (x: number, z: number): void => void this.geography.sample(x, z, this.climate),
  });

  readonly surface = new Surface(this.seed, this.geography, this.landscape);
  private readonly patches = new Fbm(this.seed, 'patches', 9, 2, 0.6);

  elevationAt(x: number, z: number): number {
    this.surface.sample(x, z);
    return this.surface.elevation;
  }

  waterAt(x: number, z: number): number {
    return this.surface.pointAt(x, z).waterY;
  }

  survey(x: number, z: number, site: Site): void {
    const { surface } = this;
    site.x = x;
    site.z = z;
    const point = surface.sample(x, z);
    site.elevation = surface.elevation;
    // As an integer, it makes the loops over heights and the indices that come from it integers too.
    site.height = Math.floor(site.elevation) | 0;
    site.fallY = surface.fallY;
    site.hollowBottom = surface.hollowBottom;
    site.hollowTop = surface.hollowTop;
    site.patch = this.patches.at(x, z);

    site.waterY = point.waterY;
    site.water = point.water;
    site.bank = smoothstep(30, 0, point.edge);
    site.coast = point.coast;
    site.warmth = clamp(point.warmth, 0, 1);
    site.frost = point.frost;
    site.ridge = point.ridge;
    site.scree = point.scree;
    site.reef = point.reef;
    site.cone = point.cone;
    site.lava = point.lava;
    site.ice = Math.ceil(point.ice) | 0;
    // The patch noise moves the cut between the weights to and fro, so that borders interlock.
    const cut = 0.5 + 0.2 * (site.patch / (0.5 + Math.abs(site.patch)));
    const isFirst = point.weight > cut * (point.weight + point.nextWeight);
    site.biome = isFirst ? point.biome : point.nextBiome;
    site.weight = isFirst ? point.weight : point.nextWeight;
  }

  /** A site on the lattice takes one point of it, and its slope two more. Any other takes six. */
  override sketchAt(x: number, z: number, widthBlocks: number, site: Site): void {
    if (widthBlocks < 4 || (widthBlocks < 12 && !Number.isInteger(widthBlocks))) return void this.siteAt(x, z, site);
    const point = this.surface.pointAt(x, z);
    if (point.steepness > GENTLE_SLOPE) return void this.siteAt(point.x, point.z, site);
    this.survey(point.x, point.z, site);
    site.slope = point.steepness;
    site.northing = 0;
  }

  groundAt(site: Site): Ground | null {
    return groundAt(this.biomes, site);
  }
}
