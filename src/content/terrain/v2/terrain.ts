import { clamp, smoothstep } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import type { Biome, Ground, Site, Water } from '../common/biome';
import { Terrain } from '../common/terrain';
import { createBiomes, groundAt } from './biomes';
import { Geography, Setting } from './land/geography';
import { Landscape } from './land/landscape';
import { Field } from './land/lattice';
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
    const { lattice } = this.surface;
    return lattice.numbers[lattice.pointAt(x, z) + Field.waterY] | 0;
  }

  survey(x: number, z: number, site: Site): void {
    const { surface } = this;
    const { numbers } = surface.lattice;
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

    site.waterY = numbers[point + Field.waterY] | 0;
    site.water = (numbers[point + Field.water] | 0) as Water;
    site.bank = smoothstep(30, 0, numbers[point + Field.edge]);
    site.coast = numbers[point + Field.coast];
    site.warmth = clamp(numbers[point + Field.warmth], 0, 1);
    site.frost = numbers[point + Field.frost];
    site.ridge = numbers[point + Field.ridge];
    site.scree = numbers[point + Field.scree];
    site.reef = numbers[point + Field.reef];
    site.cone = numbers[point + Field.cone];
    site.lava = numbers[point + Field.lava];
    site.ice = Math.ceil(numbers[point + Field.ice]) | 0;
    // The patch noise moves the cut between the weights to and fro, so that borders interlock.
    const cut = 0.5 + 0.2 * (site.patch / (0.5 + Math.abs(site.patch)));
    const isFirst =
      numbers[point + Field.weight] > cut * (numbers[point + Field.weight] + numbers[point + Field.nextWeight]);
    site.biome = (isFirst ? numbers[point + Field.biome] : numbers[point + Field.nextBiome]) | 0;
    site.weight = isFirst ? numbers[point + Field.weight] : numbers[point + Field.nextWeight];
  }

  /** A site on the lattice takes one point of it, and its slope two more. Any other takes six. */
  override sketchAt(x: number, z: number, widthBlocks: number, site: Site): void {
    if (widthBlocks < 4 || (widthBlocks < 12 && !Number.isInteger(widthBlocks))) return void this.siteAt(x, z, site);
    const { lattice } = this.surface;
    const steepness = lattice.numbers[lattice.pointAt(x, z) + Field.steepness];
    const west = Math.floor(x) & ~1;
    const north = Math.floor(z) & ~1;
    if (steepness > GENTLE_SLOPE) return void this.siteAt(west, north, site);
    this.survey(west, north, site);
    site.slope = steepness;
    site.northing = 0;
  }

  groundAt(site: Site): Ground | null {
    return groundAt(this.biomes, site);
  }
}
