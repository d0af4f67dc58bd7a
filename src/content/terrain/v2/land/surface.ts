import { lerp } from '../../../../core/math';
import { SIDES } from '../../common/waters';
import { Arches } from './arches';
import type { Geography } from './geography';
import type { Landscape } from './landscape';
import { BANK_BLOCKS, Point } from './point';

/** The landscape is shaped at every second block. Points are kept for a square of this many each way, which wraps round. */
const KEPT_SIDE = 32;

/** Rock that would be thinner than this over a hollow has fallen. */
const ROOF_BLOCKS = 5;
const OVERHANG_BLOCKS = 8;
const LEAST_HOLLOW_BLOCKS = 1.5;

/** Interpolates the landscape to blocks, and makes its water lie still there. */
export class Surface {
  // `sample` leaves these, which are as in `Site`. V8 would box a number that it returned.
  elevation = 0.5;
  fallY = 0;
  hollowBottom = 0;
  hollowTop = 0;

  readonly arches: Arches;

  private readonly points = new Array<Point | undefined>(KEPT_SIDE * KEPT_SIDE).fill(undefined);
  /** The x and z of each. No point's are odd. */
  private readonly places = new Int32Array(2 * KEPT_SIDE * KEPT_SIDE).fill(1);

  constructor(
    seed: number,
    geography: Geography,
    private readonly landscape: Landscape,
  ) {
    this.arches = new Arches(seed, geography, landscape);
  }

  /** The point at a block, or just north-west of it. */
  pointAt(x: number, z: number): Point {
    const west = Math.floor(x) & ~1;
    const north = Math.floor(z) & ~1;
    const slot = ((north >> 1) & (KEPT_SIDE - 1)) * KEPT_SIDE + ((west >> 1) & (KEPT_SIDE - 1));
    const isKept = this.places[2 * slot] === west && this.places[2 * slot + 1] === north;
    return isKept ? (this.points[slot] as Point) : this.shapePoint(slot, west, north);
  }

  /** Gives `pointAt` there. */
  sample(x: number, z: number): Point {
    const here = this.pointAt(x, z);
    this.fallY = 0;
    if (here.edge >= 2 * BANK_BLOCKS) this.interpolate(here, x, z);
    else this.holdWater(here, x, z);
    return here;
  }

  private shapePoint(slot: number, x: number, z: number): Point {
    this.places[2 * slot] = x;
    this.places[2 * slot + 1] = z;
    return this.landscape.shape(x, z, (this.points[slot] ??= new Point()));
  }

  /**
   * Where the water's level changes, dry ground rises to hold the higher water, and that water spills over a lip one
   * block deep. Levels differ by two or more, so the fluid rules make no new source under a fall.
   */
  private holdWater(here: Point, x: number, z: number): void {
    const { waterY } = here;
    let highest = 0;
    let lowest = waterY;
    for (const side of SIDES) {
      const besideX = x + side[0];
      const besideZ = z + side[1];
      const beside = this.pointAt(besideX, besideZ);
      const level = beside.waterY;
      if (level === waterY) continue;
      this.interpolate(beside, besideX, besideZ);
      if (this.elevation >= level) continue;
      highest = Math.max(highest, level);
      lowest = Math.min(lowest, level);
    }
    this.interpolate(here, x, z);
    if (this.elevation >= waterY) {
      this.elevation = Math.max(this.elevation, highest);
      return;
    }
    if (highest > waterY) this.fallY = highest;
    if (lowest === waterY) return;
    this.fallY ||= waterY;
    this.elevation = Math.max(this.elevation, waterY - 1);
  }

  private interpolate(here: Point, x: number, z: number): void {
    const acrossX = (x - (Math.floor(x) & ~1)) / 2;
    const acrossZ = (z - (Math.floor(z) & ~1)) / 2;
    const east = acrossX > 0 ? this.pointAt(x + 2, z) : here;
    const south = acrossZ > 0 ? this.pointAt(x, z + 2) : here;
    const far = acrossX > 0 && acrossZ > 0 ? this.pointAt(x + 2, z + 2) : acrossX > 0 ? east : south;
    const { waterY } = here;
    this.hollowBottom = this.hollowTop = 0;
    this.elevation = here.elevation;
    // A bed that sloped from one level to the next would dam the fall between them.
    if (here.elevation < waterY && (east.waterY !== waterY || south.waterY !== waterY || far.waterY !== waterY)) return;
    const elevation = (this.elevation = lerp(
      lerp(here.elevation, east.elevation, acrossX),
      lerp(south.elevation, far.elevation, acrossX),
      acrossZ,
    ));
    if (here.edge < 2 * BANK_BLOCKS) return;
    const { arches } = this;
    if (arches.sample(x, z, elevation))
      return this.openUnder(arches.top, Math.floor(elevation) + 1, arches.roof, elevation);
    const hollow = lerp(lerp(here.hollow, east.hollow, acrossX), lerp(south.hollow, far.hollow, acrossX), acrossZ);
    if (hollow < LEAST_HOLLOW_BLOCKS) return;
    let deepest = here.hollow > east.hollow ? here : east;
    if (south.hollow > deepest.hollow) deepest = south;
    if (far.hollow > deepest.hollow) deepest = far;
    const bottom = Math.floor(deepest.hollowY);
    const roofY = bottom + hollow + ROOF_BLOCKS;
    if (elevation >= roofY && !this.isHeldUp(x, z, roofY)) return;
    this.openUnder(elevation, bottom, bottom + hollow, Math.min(elevation, bottom - 0.5));
  }

  /** Whether rock this high leads to rock that is not undercut. A thin stack would otherwise hang in the air. */
  private isHeldUp(x: number, z: number, roofY: number): boolean {
    for (const [east, south] of SIDES) {
      for (let step = 2; step <= OVERHANG_BLOCKS; step += 2) {
        const { elevation, hollow } = this.pointAt(x + step * east, z + step * south);
        if (elevation < roofY) break;
        if (hollow < LEAST_HOLLOW_BLOCKS) return true;
      }
    }
    return false;
  }

  /** Leaves `elevation` with a hollow under it, or `floor` if too little rock would be left to roof one. */
  private openUnder(elevation: number, bottom: number, top: number, floor: number): void {
    this.elevation = elevation;
    if (top < bottom + 1) return;
    if (elevation - top < ROOF_BLOCKS) this.elevation = floor;
    else [this.hollowBottom, this.hollowTop] = [bottom | 0, Math.floor(top) | 0];
  }
}
