import { vec3 } from 'gl-matrix';
import { halfRowAt, toSection, type Vec3 } from '../../core/coordinates';
import { SECTION_REACH, type Sightlines } from '../../engine/meshing/sightlines';
import type { Tile } from '../../engine/world/far-tiles';
import { Skyline } from './skyline';

/**
 * Finds the height below which near terrain hides each far tile. Sight reaches far terrain only by way of near
 * terrain's outermost columns, and `Sightlines` has found at what slopes it does.
 */
export class NearSkyline {
  private readonly skyline = new Skyline();

  /** Call after each sweep, with its eye and its slack. With null, nothing is hidden. */
  update(sightlines: Sightlines | null, eye: Vec3, slack: number): void {
    const { skyline } = this;
    skyline.beyond = Infinity;
    if (!sightlines) return;
    const { radius } = sightlines;
    vec3.copy(skyline.from, eye);
    skyline.from[1] -= slack;
    skyline.slack = slack;
    skyline.beyond = (radius + 2) * 16;
    skyline.fill(Infinity);
    for (let z = -radius; z <= radius; z++) {
      const half = halfRowAt(z, radius);
      const halfOfNextRow = Math.abs(z) < radius ? halfRowAt(Math.abs(z) + 1, radius) : -1;
      for (let x = Math.min(halfOfNextRow + 1, half); x <= half; x++) {
        this.openToward(sightlines, x, z);
        this.openToward(sightlines, 0 - x, z);
      }
    }
  }

  /** In whole blocks. */
  hiddenBelow(tile: Tile): number {
    return this.skyline.hiddenBelow(tile);
  }

  private openToward(sightlines: Sightlines, x: number, z: number): void {
    const { from, slack } = this.skyline;
    const slope = sightlines.leastSlopeThrough(x, z);
    if (slope === Infinity) return;
    const east = (toSection(from[0]) + x) * 16 + 8 - from[0];
    const south = (toSection(from[2]) + z) * 16 + 8 - from[2];
    const sine = (SECTION_REACH * Math.SQRT2 + slack) / Math.sqrt(east * east + south * south);
    this.skyline.lower(east, south, sine < 1 ? Math.asin(sine) : Math.PI, slope);
  }
}
