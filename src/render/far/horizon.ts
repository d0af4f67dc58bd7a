import type { Vec3 } from '../../core/coordinates';
import { NO_LAND, OCCLUDER_CELLS } from '../../engine/meshing/far/far-record';
import { cellBlocks, distanceTo, furthestFrom, TILE_CELLS } from '../../engine/world/far-tiles';
import type { ResidentTile } from './far-store';
import { Skyline } from './skyline';

export type HorizonTile = Pick<ResidentTile, 'level' | 'x' | 'z' | 'occluders' | 'hiddenBelow' | 'seenFrom'>;

/** What a sweep finds holds for an eye that has since moved this far sideways, or risen this far. */
const SIDEWAYS_BLOCKS = 8;
const RISE_BLOCKS = 3;
/** The next begins when the eye has gone this share of the way, so that it is done in time for someone who runs. */
const RENEWED_AT = 0.4;
/** Anything nearer would shift too far against the horizon as the eye moves. */
const NEAREST_OCCLUDER_BLOCKS = 128;
/** An occluder is taken for a disc of this many times its side across. Any less would leave gaps in a diagonal row. */
const OCCLUDER_WIDTH = 1.2;

/** Whether the eye has gone no more than a share of the way, even after it has moved by `slack` blocks more. */
function isWithin(eye: Vec3, from: Vec3, share: number, slack = 0): boolean {
  const east = eye[0] - from[0];
  const south = eye[2] - from[2];
  const sideways = Math.sqrt(east * east + south * south);
  return sideways + slack <= SIDEWAYS_BLOCKS * share && eye[1] - from[1] + slack <= RISE_BLOCKS * share;
}

/** A tile, with its least and greatest distance from where a sweep began. */
interface Ranged {
  tile: HorizonTile;
  nearest: number;
  furthest: number;
}

/**
 * Finds the height below which nearer hills hide each far tile. From the ground that is most of far terrain.
 *
 * A sweep goes outward from the eye, and keeps the steepest slope to solid land on each bearing. It does not depend on
 * where the eye looks, so it is spread over many frames.
 */
export class Horizon {
  private readonly skyline = new Skyline();
  private from: Vec3 = [NaN, NaN, NaN];
  /** What is left of each. The nearest is last. */
  private targets: Ranged[] = [];
  private occluders: Ranged[] = [];

  get isSweeping(): boolean {
    return this.targets.length > 0;
  }

  isDueFor(eye: Vec3): boolean {
    return !isWithin(eye, this.from, RENEWED_AT) || eye[1] < this.from[1] - RISE_BLOCKS;
  }

  /** Whether a tile's `hiddenBelow` is true for this eye, and for any within `slack` blocks of it. */
  holdsFor(tile: HorizonTile, eye: Vec3, slack: number): boolean {
    return tile.seenFrom !== null && isWithin(eye, tile.seenFrom, 1, slack);
  }

  /** `tiles` must be drawn whole, since they hide each other. */
  begin(eye: Vec3, tiles: HorizonTile[]): void {
    this.from = [...eye];
    this.skyline.fill(-Infinity);
    Object.assign(this.skyline, {
      from: [eye[0], eye[1] + RISE_BLOCKS, eye[2]],
      slack: SIDEWAYS_BLOCKS,
      nearestOccluder: Infinity,
    });
    this.targets = tiles
      .map((tile) => ({
        tile,
        nearest: distanceTo(tile, eye[0], eye[2]),
        furthest: furthestFrom(tile, eye[0], eye[2]),
      }))
      .sort((a, b) => b.nearest - a.nearest);
    this.occluders = this.targets
      .filter(({ nearest }) => nearest >= NEAREST_OCCLUDER_BLOCKS)
      .sort((a, b) => b.furthest - a.furthest);
  }

  sweep(tileCount: number): void {
    const { targets, occluders } = this;
    for (let count = 0; count < tileCount && targets.length > 0; count++) {
      const { tile, nearest } = targets.pop() as Ranged;
      while (occluders.length > 0 && occluders[occluders.length - 1].furthest <= nearest)
        this.raise(occluders.pop() as Ranged);
      tile.hiddenBelow = this.skyline.hiddenBelow(tile);
      tile.seenFrom = this.from;
    }
  }

  private raise({ tile, nearest }: Ranged): void {
    const { from } = this;
    const side = TILE_CELLS / OCCLUDER_CELLS;
    const blocks = cellBlocks(tile.level) * OCCLUDER_CELLS;
    this.skyline.nearestOccluder = Math.min(this.skyline.nearestOccluder, nearest);
    for (let at = 0; at < side * side; at++) {
      if (tile.occluders[at] === NO_LAND) continue;
      const east = (tile.x * side + (at % side) + 0.5) * blocks - from[0];
      const south = (tile.z * side + Math.floor(at / side) + 0.5) * blocks - from[2];
      const distance = Math.sqrt(east * east + south * south);
      const rise = tile.occluders[at] - from[1] - RISE_BLOCKS;
      const slope = rise / (distance + Math.sign(rise) * (SIDEWAYS_BLOCKS + blocks / 2));
      this.skyline.raise(east, south, (OCCLUDER_WIDTH * blocks) / 2 / distance, slope);
    }
  }
}
