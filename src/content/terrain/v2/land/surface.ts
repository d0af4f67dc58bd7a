import { lerp } from '../../../../core/math';
import { SIDES } from '../../common/waters';
import { Arches } from './arches';
import type { Geography } from './geography';
import type { Landscape } from './landscape';
import { Field, Lattice } from './lattice';
import { BANK_BLOCKS } from './point';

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
  readonly lattice: Lattice;

  constructor(seed: number, geography: Geography, landscape: Landscape) {
    this.arches = new Arches(seed, geography, landscape);
    this.lattice = new Lattice(landscape);
  }

  /** Gives `Lattice.pointAt` there. */
  sample(x: number, z: number): number {
    const { numbers } = this.lattice;
    const here = this.lattice.pointAt(x, z);
    this.fallY = 0;
    if (numbers[here + Field.edge] >= 2 * BANK_BLOCKS) this.interpolate(here, x, z);
    else this.holdWater(here, x, z);
    return here;
  }

  /**
   * Where the water's level changes, dry ground rises to hold the higher water, and that water spills over a lip one
   * block deep. Levels differ by two or more, so the fluid rules make no new source under a fall.
   */
  private holdWater(here: number, x: number, z: number): void {
    const { numbers } = this.lattice;
    const waterY = numbers[here + Field.waterY] | 0;
    let highest = 0;
    let lowest = waterY;
    for (const side of SIDES) {
      const besideX = x + side[0];
      const besideZ = z + side[1];
      const beside = this.lattice.pointAt(besideX, besideZ);
      const level = numbers[beside + Field.waterY] | 0;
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

  private interpolate(here: number, x: number, z: number): void {
    const { numbers } = this.lattice;
    const acrossX = (x - (Math.floor(x) & ~1)) / 2;
    const acrossZ = (z - (Math.floor(z) & ~1)) / 2;
    const east = acrossX > 0 ? this.lattice.pointAt(x + 2, z) : here;
    const south = acrossZ > 0 ? this.lattice.pointAt(x, z + 2) : here;
    const far = acrossX > 0 && acrossZ > 0 ? this.lattice.pointAt(x + 2, z + 2) : acrossX > 0 ? east : south;
    const waterY = numbers[here + Field.waterY];
    this.hollowBottom = this.hollowTop = 0;
    this.elevation = numbers[here + Field.elevation];
    // A bed that sloped from one level to the next would dam the fall between them.
    if (
      numbers[here + Field.elevation] < waterY &&
      (numbers[east + Field.waterY] !== waterY ||
        numbers[south + Field.waterY] !== waterY ||
        numbers[far + Field.waterY] !== waterY)
    )
      return;
    const elevation = (this.elevation = lerp(
      lerp(numbers[here + Field.elevation], numbers[east + Field.elevation], acrossX),
      lerp(numbers[south + Field.elevation], numbers[far + Field.elevation], acrossX),
      acrossZ,
    ));
    if (numbers[here + Field.edge] < 2 * BANK_BLOCKS) return;
    const { arches } = this;
    if (arches.sample(x, z, elevation))
      return this.openUnder(arches.top, Math.floor(elevation) + 1, arches.roof, elevation);
    const hollow = lerp(
      lerp(numbers[here + Field.hollow], numbers[east + Field.hollow], acrossX),
      lerp(numbers[south + Field.hollow], numbers[far + Field.hollow], acrossX),
      acrossZ,
    );
    if (hollow < LEAST_HOLLOW_BLOCKS) return;
    let deepest = numbers[here + Field.hollow] > numbers[east + Field.hollow] ? here : east;
    if (numbers[south + Field.hollow] > numbers[deepest + Field.hollow]) deepest = south;
    if (numbers[far + Field.hollow] > numbers[deepest + Field.hollow]) deepest = far;
    const bottom = Math.floor(numbers[deepest + Field.hollowY]);
    const roofY = bottom + hollow + ROOF_BLOCKS;
    if (elevation >= roofY && !this.isHeldUp(x, z, roofY)) return;
    this.openUnder(elevation, bottom, bottom + hollow, Math.min(elevation, bottom - 0.5));
  }

  /** Whether rock this high leads to rock that is not undercut. A thin stack would otherwise hang in the air. */
  private isHeldUp(x: number, z: number, roofY: number): boolean {
    const { numbers } = this.lattice;
    for (const [east, south] of SIDES) {
      for (let step = 2; step <= OVERHANG_BLOCKS; step += 2) {
        const point = this.lattice.pointAt(x + step * east, z + step * south);
        if (numbers[point + Field.elevation] < roofY) break;
        if (numbers[point + Field.hollow] < LEAST_HOLLOW_BLOCKS) return true;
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
