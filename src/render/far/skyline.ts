import type { Vec3 } from '../../core/coordinates';
import { clamp } from '../../core/math';
import { FAR_HEIGHT_ORIGIN } from '../../engine/meshing/far/far-record';
import { type Tile, tileBlocks } from '../../engine/world/far-tiles';

/** Directions round the eye. A power of two. */
const BEARINGS = 1024;
const BEARINGS_A_RADIAN = BEARINGS / (2 * Math.PI);

/** Below all land. */
const NOTHING_HIDDEN = -FAR_HEIGHT_ORIGIN;

/** On each bearing round an eye, the slope below which nothing further off can be seen. */
export class Skyline {
  /** Where the slopes start. */
  from: Vec3 = [NaN, NaN, NaN];
  /** In blocks: how far the eye may move sideways from there. */
  slack = 0;
  /** A tile that is nearer than this is not behind the skyline. */
  beyond = 0;
  private readonly slopes = new Float32Array(BEARINGS);

  fill(slope: number): void {
    this.slopes.fill(slope);
  }

  /** For a gap that lies within `halfWidth` radians of its direction. */
  lower(east: number, south: number, halfWidth: number, slope: number): void {
    const { slopes } = this;
    const middle = Math.atan2(south, east) * BEARINGS_A_RADIAN;
    const reach = halfWidth * BEARINGS_A_RADIAN;
    for (let bearing = Math.floor(middle - reach); bearing < middle + reach + 1; bearing++)
      slopes[bearing & (BEARINGS - 1)] = Math.min(slopes[bearing & (BEARINGS - 1)], slope);
  }

  /** The whole height below which none of a tile can be seen. */
  hiddenBelow(tile: Tile): number {
    const { from, slack } = this;
    const half = tileBlocks(tile.level) / 2;
    const east = (tile.x * 2 + 1) * half - from[0];
    const south = (tile.z * 2 + 1) * half - from[2];
    const nearest = Math.sqrt(Math.max(Math.abs(east) - half, 0) ** 2 + Math.max(Math.abs(south) - half, 0) ** 2);
    if (nearest <= this.beyond + slack) return NOTHING_HIDDEN;
    const furthest = Math.sqrt((Math.abs(east) + half) ** 2 + (Math.abs(south) + half) ** 2);
    const middle = Math.atan2(south, east) * BEARINGS_A_RADIAN;
    const halfWidth = Math.asin(Math.min((half * Math.SQRT2) / Math.sqrt(east * east + south * south), 1));
    const shift = Math.min(slack / (nearest - slack), Math.PI);
    const reach = (halfWidth + shift) * BEARINGS_A_RADIAN;
    let slope = Infinity;
    for (let bearing = Math.floor(middle - reach) | 0; bearing < middle + reach + 1; bearing++)
      slope = Math.min(slope, this.slopes[bearing & (BEARINGS - 1)]);
    const height = from[1] + slope * (slope > 0 ? nearest - slack : furthest + slack);
    return Math.floor(clamp(height, NOTHING_HIDDEN, -NOTHING_HIDDEN)) | 0;
  }
}
