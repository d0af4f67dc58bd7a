import { Site } from './biome';
import { slopeOf, type Terrain } from './terrain';

/** The sites of one column. */
export class SiteGrid {
  /** At `z * 16 + x`. */
  readonly sites = Array.from({ length: 256 }, () => new Site());
  /** The elevations just past the east side, by z, and then those past the south side, by x. Slopes need them. */
  private readonly beyond = new Float64Array(32);

  constructor(private readonly terrain: Terrain) {}

  survey(west: number, north: number): void {
    const { sites, beyond, terrain } = this;
    for (let x = 0; x < 16; x++) beyond[16 + x] = terrain.elevationAt(west + x, north + 16);
    for (let z = 15; z >= 0; z--) {
      beyond[z] = terrain.elevationAt(west + 16, north + z);
      for (let x = 15; x >= 0; x--) {
        const at = z * 16 + x;
        terrain.survey(west + x, north + z, sites[at]);
        const east = x < 15 ? sites[at + 1].elevation : beyond[z];
        const south = z < 15 ? sites[at + 16].elevation : beyond[16 + x];
        sites[at].slope = slopeOf(sites[at].elevation, east, south);
        sites[at].northing = south - sites[at].elevation;
      }
    }
  }

  at(localX: number, localZ: number): Site {
    return this.sites[localZ * 16 + localX];
  }

  /** Also of a block column that lies against one of the sides. */
  heightAt(localX: number, localZ: number): number {
    if (localX < 0 || localZ < 0) return this.terrain.heightAt(this.sites[0].x + localX, this.sites[0].z + localZ);
    if (localX < 16 && localZ < 16) return this.at(localX, localZ).height;
    return Math.floor(this.beyond[localX === 16 ? localZ : 16 + localX]);
  }
}
