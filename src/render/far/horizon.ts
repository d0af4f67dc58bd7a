import type { Vec3 } from '../../core/coordinates';
import { NO_LAND, NO_OCCLUDER } from '../../engine/meshing/far/far-record';
import { distanceTo, TILE_CELLS, tileBlocks } from '../../engine/world/far-tiles';
import type { ResidentTile } from './far-store';

export type HorizonTile = Pick<ResidentTile, 'level' | 'x' | 'z' | 'heights' | 'hollows' | 'hiddenBelow' | 'seenFrom'>;

/** What a sweep finds holds for an eye that has since moved this far sideways, or risen this far. */
const SIDEWAYS_BLOCKS = 8;
const RISE_BLOCKS = 3;
/** The next begins when the eye has gone this share of the way, so that it is done in time for someone who runs. */
const RENEWED_AT = 0.4;
/** Anything nearer would shift too far against the horizon as the eye moves. */
const NEAREST_BLOCKS = 128;

/** Directions round the eye. A power of two, and enough that the furthest cell, or a gap as wide, lies across one. */
const BEARINGS = 2048;
const BEARING_MASK = BEARINGS - 1;
const BEARINGS_A_RADIAN = BEARINGS / (2 * Math.PI);
/** Over a thing's distance, this is how many bearings it moves by as the eye goes sideways. */
const SHIFT_AT_ONE_BLOCK = SIDEWAYS_BLOCKS * BEARINGS_A_RADIAN;
/** Covers the rounding of a cell's bearings. */
const MARGIN_BEARINGS = 4;
/** Most cells are hidden, so they are first tried in squares with this side. */
const SQUARE_CELLS = 4;

/** Whether the eye has gone no more than a share of the way, even after it has moved by `slack` blocks more. */
function isWithin(eye: Vec3, from: Vec3, share: number, slack = 0): boolean {
  const east = eye[0] - from[0];
  const south = eye[2] - from[2];
  const sideways = Math.sqrt(east * east + south * south);
  return sideways + slack <= SIDEWAYS_BLOCKS * share && eye[1] - from[1] + slack <= RISE_BLOCKS * share;
}

/**
 * Finds the height below which nearer hills hide each far tile. Among hills, that is most of far terrain.
 *
 * A sweep goes outward from the eye, cell by cell, and keeps the steepest slope to solid land on each bearing. It does
 * not depend on where the eye looks, so it is spread over many frames.
 */
export class Horizon {
  /** By bearing: the steepest slope so far, and the distance of the cell that has it. */
  private readonly slopes = new Float32Array(BEARINGS);
  private readonly distances = new Float32Array(BEARINGS);
  /** Over the bearings of the tile being swept: the slope below which it is hidden, wherever the eye may move to. */
  private readonly hidingSlopes = new Float32Array(BEARINGS);
  /** The middle of that tile, and the part of it that is being swept. Fields, since each fraction passed would be an object. */
  private readonly middle = { east: NaN, south: NaN, distance: NaN, bearing: NaN };
  private readonly aim = { first: 0, last: 0, distance: NaN, slack: NaN };
  private from: Vec3 = [NaN, NaN, NaN];
  /** What is left. The nearest is last. */
  private tiles: HorizonTile[] = [];

  get isSweeping(): boolean {
    return this.tiles.length > 0;
  }

  isDueFor(eye: Vec3): boolean {
    return !isWithin(eye, this.from, RENEWED_AT) || eye[1] < this.from[1] - RISE_BLOCKS;
  }

  /** Whether a tile's `hiddenBelow` is true for this eye, and for any within `slack` blocks of it. */
  holdsFor(tile: HorizonTile, eye: Vec3, slack: number): boolean {
    return tile.seenFrom !== null && isWithin(eye, tile.seenFrom, 1, slack);
  }

  /** `tiles` must be drawn whole, since they hide each other, and none may come after one that it hides. */
  begin(eye: Vec3, tiles: HorizonTile[]): void {
    this.from = [...eye];
    this.slopes.fill(-Infinity);
    this.distances.fill(Infinity);
    this.tiles = tiles
      .filter((tile) => distanceTo(tile, eye[0], eye[2]) >= Math.max(NEAREST_BLOCKS, tileBlocks(tile.level)))
      .reverse();
  }

  sweep(tileCount: number): void {
    for (let count = 0; count < tileCount && this.tiles.length > 0; count++)
      this.sweepTile(this.tiles.pop() as HorizonTile);
  }

  private sweepTile(tile: HorizonTile): void {
    const { from, middle } = this;
    const half = tileBlocks(tile.level) / 2;
    middle.east = (tile.x * 2 + 1) * half - from[0];
    middle.south = (tile.z * 2 + 1) * half - from[2];
    middle.distance = Math.sqrt(middle.east ** 2 + middle.south ** 2);
    middle.bearing = Math.atan2(middle.south, middle.east) * BEARINGS_A_RADIAN + BEARINGS;
    const reach = Math.asin((half * Math.SQRT2) / middle.distance) * BEARINGS_A_RADIAN + MARGIN_BEARINGS;
    this.findHidingSlopes((middle.bearing - reach) | 0, (middle.bearing + reach) | 0, (middle.distance + half * 2) | 0);
    tile.hiddenBelow = -NO_LAND;
    tile.seenFrom = from;
    for (let row = 0; row < TILE_CELLS; row += SQUARE_CELLS)
      for (let column = 0; column < TILE_CELLS; column += SQUARE_CELLS) this.sweepSquare(tile, column, row);
  }

  private sweepSquare(tile: HorizonTile, column: number, row: number): void {
    const { heights, hollows } = tile;
    let top = NO_LAND;
    for (let z = row; z < row + SQUARE_CELLS; z++)
      for (let x = column; x < column + SQUARE_CELLS; x++) top = Math.max(top, heights[z * TILE_CELLS + x]);
    const allHiddenBelow = this.aimAt(tile.level, column, row, SQUARE_CELLS);
    // Water's surface lies up to a block above its height.
    if (top + 1 < allHiddenBelow) return;
    for (let z = row; z < row + SQUARE_CELLS; z++) {
      for (let x = column; x < column + SQUARE_CELLS; x++) {
        const at = z * TILE_CELLS + x;
        if (heights[at] === NO_LAND || heights[at] + 1 < allHiddenBelow) continue;
        const hiddenBelow = this.aimAt(tile.level, x, z, 1);
        if (heights[at] + 1 < hiddenBelow) continue;
        tile.hiddenBelow = Math.min(tile.hiddenBelow, hiddenBelow);
        if (hollows[at] !== NO_OCCLUDER) this.raiseTo(heights[at] - hollows[at]);
      }
    }
  }

  /** Sets `aim` to a square of the tile's cells, and returns the whole height below which that is hidden. */
  private aimAt(level: number, column: number, row: number, side: number): number {
    const { middle, aim, hidingSlopes } = this;
    const east = middle.east + (column + (side - TILE_CELLS) / 2) * (1 << level);
    const south = middle.south + (row + (side - TILE_CELLS) / 2) * (1 << level);
    const distance = Math.sqrt(east * east + south * south);
    const inverse = 1 / distance;
    // The arcsine's series is quick, and near enough across one tile.
    const sine = ((middle.east * south - middle.south * east) * inverse) / middle.distance;
    const bearing = middle.bearing + sine * (1 + sine * sine * (1 / 6 + sine * sine * (3 / 40))) * BEARINGS_A_RADIAN;
    const spread = (Math.abs(east) + Math.abs(south)) * inverse * inverse * (side << level) * (BEARINGS_A_RADIAN / 2);
    aim.first = (bearing - spread + 1) | 0;
    aim.last = (bearing + spread) | 0;
    aim.distance = distance;
    aim.slack = SIDEWAYS_BLOCKS + (side << level) * Math.SQRT1_2;
    let slope = Infinity;
    for (let each = aim.first - 1; each <= aim.last + 1; each++)
      if (hidingSlopes[each & BEARING_MASK] < slope) slope = hidingSlopes[each & BEARING_MASK];
    const height = this.from[1] + RISE_BLOCKS + slope * (slope > 0 ? distance - aim.slack : distance + aim.slack);
    return height > NO_LAND ? Math.floor(height) | 0 : NO_LAND;
  }

  /** For the cell that is aimed at, which is solid up to this height. */
  private raiseTo(height: number): void {
    const { slopes, distances } = this;
    const { first, last, distance, slack } = this.aim;
    const rise = height - this.from[1] - RISE_BLOCKS;
    const slope = rise / (rise > 0 ? distance + slack : distance - slack);
    for (let each = first; each <= last; each++) {
      if (slope <= slopes[each & BEARING_MASK]) continue;
      slopes[each & BEARING_MASK] = slope;
      distances[each & BEARING_MASK] = distance;
    }
  }

  /** As the eye moves sideways, a hill shifts against what lies behind it, and the more so the nearer it is. */
  private findHidingSlopes(first: number, last: number, furthest: number): void {
    const { slopes, distances, hidingSlopes } = this;
    const ownShift = SHIFT_AT_ONE_BLOCK / furthest;
    for (let bearing = first; bearing <= last; bearing++) {
      let least = slopes[bearing & BEARING_MASK];
      let nearest = distances[bearing & BEARING_MASK];
      for (let step = 1; (step - 0.5 + ownShift) * nearest <= SHIFT_AT_ONE_BLOCK; step++) {
        const left = (bearing - step) & BEARING_MASK;
        const right = (bearing + step) & BEARING_MASK;
        // `Math.min` is slower, for what it must do about NaN and −0.
        if (slopes[left] < least) least = slopes[left];
        if (slopes[right] < least) least = slopes[right];
        if (distances[left] < nearest) nearest = distances[left];
        if (distances[right] < nearest) nearest = distances[right];
      }
      hidingSlopes[bearing & BEARING_MASK] = least;
    }
  }
}
