import { smoothstep } from '../../../core/math';
import { Fbm } from '../../../core/noise';
import type { Biome, Ground, Site } from '../common/biome';
import { BIOME_NAMES } from '../common/biome-names';
import { Terrain } from '../common/terrain';
import { Climate } from '../v1/climate';
import { createBiomes, groundAt } from './biomes';
import { LOWEST_GROUND, SEA_Y } from './levels';

const OCEAN = BIOME_NAMES.indexOf('ocean');

export class NaturalTerrain extends Terrain {
  readonly seaY = SEA_Y;
  readonly strataFloor = SEA_Y - 4;
  readonly biomes: Biome[] = createBiomes(this.seed);
  readonly climate = new Climate(this.seed);

  private readonly continents = new Fbm(this.seed, 'continents', 3000, 6);
  private readonly hills = new Fbm(this.seed, 'hills', 260, 5);
  private readonly patches = new Fbm(this.seed, 'patches', 9, 2, 0.6);

  private coastAt(x: number, z: number): number {
    return 1500 * (this.continents.at(x, z) + 0.2) + 900 * smoothstep(1500, 0, Math.sqrt(x * x + z * z));
  }

  elevationAt(x: number, z: number): number {
    this.climate.sample(x, z);
    const coast = this.coastAt(x, z);
    if (coast < 0) return Math.max(SEA_Y + coast / 12, LOWEST_GROUND);
    const hills = Math.max(1 - Math.abs(this.hills.at(x, z)), 0);
    return SEA_Y + smoothstep(0, 250, coast) * (6 + hills * (16 + 190 * hills * this.climate.shares[1]));
  }

  waterAt(x: number, z: number): number {
    return this.siteAt(x, z).waterY;
  }

  survey(x: number, z: number, site: Site): void {
    site.x = x;
    site.z = z;
    site.elevation = this.elevationAt(x, z);
    site.height = Math.floor(site.elevation) | 0;
    site.waterY = SEA_Y;
    site.coast = this.coastAt(x, z);
    site.frost = this.climate.shares[0];
    site.warmth = 0.5;
    site.patch = this.patches.at(x, z);
    const { weights } = this.climate;
    let cut = 0.5 + 0.2 * (site.patch / (0.5 + Math.abs(site.patch)));
    let biome = 0;
    while ((cut -= weights[biome]) > 0) biome++;
    site.biome = site.coast < 0 ? OCEAN : biome;
    site.weight = weights[biome];
  }

  groundAt(site: Site): Ground | null {
    return groundAt(this.biomes, site);
  }
}
