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
  // `sample` leaves these, which are as in `Site`.
  fallY = 0;
  hollowBottom = 0;
  hollowTop = 0;

  readonly arches: Arches;

  private readonly points = new Array<Point | undefined>(KEPT_SIDE * KEPT_SIDE).fill(undefined);

  constructor(
    seed: number,
    geography: Geography,
    private readonly landscape: Landscape,
  ) {
    this.arches = new Arches(seed, geography, landscape);
  }

  /** The point at a block, or just north-west of it. */
  pointAt(x: number, z: number): Point {
    const column = Math.floor(x) >> 1;
    const row = Math.floor(z) >> 1;
    const point = (this.points[(row & (KEPT_SIDE - 1)) * KEPT_SIDE + (column & (KEPT_SIDE - 1))] ??= new Point());
    return point.x === column * 2 && point.z === row * 2 ? point : this.landscape.shape(column * 2, row * 2, point);
  }

  /**
   * Gives the elevation. Where the water's level changes, dry ground rises to hold the higher water, and that water
   * spills over a lip one block deep. Levels differ by two or more, so the fluid rules make no new source under a fall.
   */
  sample(x: number, z: number): number {
    const here = this.pointAt(x, z);
    const { waterY, edge } = here;
    this.fallY = 0;
    if (edge >= 2 * BANK_BLOCKS) return this.interpolate(here, x, z);
    let highest = 0;
    let lowest = waterY;
    for (const side of SIDES) {
      const besideX = x + side[0];
      const besideZ = z + side[1];
      const beside = this.pointAt(besideX, besideZ);
      const level = beside.waterY;
      if (level === waterY || this.interpolate(beside, besideX, besideZ) >= level) continue;
      highest = Math.max(highest, level);
      lowest = Math.min(lowest, level);
    }
    const elevation = this.interpolate(here, x, z);
    if (elevation >= waterY) return Math.max(elevation, highest);
    if (highest > waterY) this.fallY = highest;
    if (lowest === waterY) return elevation;
    this.fallY ||= waterY;
    return Math.max(elevation, waterY - 1);
  }

  private interpolate(here: Point, x: number, z: number): number {
    const acrossX = (x - here.x) / 2;
    const acrossZ = (z - here.z) / 2;
    const east = acrossX > 0 ? this.pointAt(x + 2, z) : here;
    const south = acrossZ > 0 ? this.pointAt(x, z + 2) : here;
    const far = acrossX > 0 && acrossZ > 0 ? this.pointAt(x + 2, z + 2) : acrossX > 0 ? east : south;
    const { waterY } = here;
    this.hollowBottom = this.hollowTop = 0;
    // A bed that sloped from one level to the next would dam the fall between them.
    if (here.elevation < waterY && (east.waterY !== waterY || south.waterY !== waterY || far.waterY !== waterY))
      return here.elevation;
    const elevation = lerp(
      lerp(here.elevation, east.elevation, acrossX),
      lerp(south.elevation, far.elevation, acrossX),
      acrossZ,
    );
    const hollow = lerp(lerp(here.hollow, east.hollow, acrossX), lerp(south.hollow, far.hollow, acrossX), acrossZ);
    if (here.edge < 2 * BANK_BLOCKS) return elevation;
    const { arches } = this;
    if (arches.sample(x, z, elevation))
      return this.openUnder(arches.top, Math.floor(elevation) + 1, arches.roof, elevation);
    if (hollow < LEAST_HOLLOW_BLOCKS) return elevation;
    let deepest = here.hollow > east.hollow ? here : east;
    if (south.hollow > deepest.hollow) deepest = south;
    if (far.hollow > deepest.hollow) deepest = far;
    const bottom = Math.floor(deepest.hollowY);
    const roofY = bottom + hollow + ROOF_BLOCKS;
    if (elevation >= roofY && !this.isHeldUp(x, z, roofY)) return elevation;
    return this.openUnder(elevation, bottom, bottom + hollow, Math.min(elevation, bottom - 0.5));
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

  /** Gives `elevation` with a hollow under it, or `floor` if too little rock would be left to roof one. */
  private openUnder(elevation: number, bottom: number, top: number, floor: number): number {
    if (top < bottom + 1) return elevation;
    if (elevation - top < ROOF_BLOCKS) return floor;
    this.hollowBottom = bottom | 0;
    this.hollowTop = Math.floor(top) | 0;
    return elevation;
  }
}
