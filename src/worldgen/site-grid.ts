import { Site } from './biomes/biome';
import { slopeOf, type Terrain } from './terrain';

/** A column's 16 blocks and one more on each side. */
export const GRID_SIDE = 18;

/** The place in a bordered grid of local coordinates from -1 to 16. */
export function gridIndex(localX: number, localZ: number): number {
  return (localZ + 1) * GRID_SIDE + localX + 1;
}

/** The sites of one column and its border. The border's have no slope. */
export class SiteGrid {
  readonly sites = Array.from({ length: GRID_SIDE * GRID_SIDE }, () => new Site());

  constructor(private readonly terrain: Terrain) {}

  survey(west: number, north: number): void {
    const { sites } = this;
    for (let z = 16; z >= -1; z--) {
      for (let x = 16; x >= -1; x--) {
        const at = gridIndex(x, z);
        this.terrain.survey(west + x, north + z, sites[at]);
        if (x === 16 || z === 16) continue;
        sites[at].slope = slopeOf(sites[at].elevation, sites[at + 1].elevation, sites[at + GRID_SIDE].elevation);
      }
    }
  }

  at(localX: number, localZ: number): Site {
    return this.sites[gridIndex(localX, localZ)];
  }
}
