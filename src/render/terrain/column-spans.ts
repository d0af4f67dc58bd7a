import { halfRowAt, type Vec3 } from '../../core/coordinates';
import { SECTION_REACH } from '../../engine/meshing/sightlines';
import type { Frustum } from './frustum';

/**
 * Which sections of a column may be in view, or in a shadow layer. Each side of those cuts a column at one height, so those sections lie
 * together, and four divisions stand for a test of each.
 */
export class ColumnSpans {
  /** The span that was last found, in sections. It is empty if `lowest` is above `highest`. */
  lowest = 0;
  highest = 0;
  /** The columns that `findRow` last found, in the same way. */
  westmost = 0;
  eastmost = 0;
  /** The planes that bound it, over sections' coordinates from the column at the origin. */
  private readonly planes = new Float64Array(32);
  private planeCount = 0;
  private originX = 0;
  private originZ = 0;

  /** Takes every bound away. Columns are then given from this one. */
  start(originX: number, originZ: number): void {
    this.planeCount = 0;
    this.originX = originX;
    this.originZ = originZ;
  }

  /**
   * Adds four planes, given from `eye`. With `sweep`, a section counts if it is inside them anywhere along that
   * direction. So does one that is less than `slack` blocks outside.
   */
  bound({ planes }: Pick<Frustum, 'planes'>, eye: Vec3, sweep?: Vec3, slack = 0): void {
    const { originX, originZ } = this;
    for (let at = 0; at < 16; at += 4) {
      const x = planes[at];
      const y = planes[at + 1];
      const z = planes[at + 2];
      if (sweep && sweep[0] * x + sweep[1] * y + sweep[2] * z > 0) continue;
      const to = this.planeCount++ * 4;
      const atOrigin = x * (originX * 16 + 8 - eye[0]) + y * (8 - eye[1]) + z * (originZ * 16 + 8 - eye[2]);
      this.planes[to] = x * 16;
      this.planes[to + 1] = y * 16;
      this.planes[to + 2] = z * 16;
      this.planes[to + 3] =
        atOrigin + planes[at + 3] + (SECTION_REACH + slack) * (Math.abs(x) + Math.abs(y) + Math.abs(z));
    }
  }

  /** Finds the columns of a row, within the view distance, that may have a span between those heights. */
  findRow(z: number, viewDistance: number, lowest: number, highest: number): void {
    const { planes } = this;
    let east = halfRowAt(z, viewDistance);
    let west = -east;
    for (let at = 0; at < this.planeCount * 4; at += 4) {
      const inside = z * planes[at + 2] + planes[at + 3] + planes[at + 1] * (planes[at + 1] > 0 ? highest : lowest);
      if (planes[at] > 0) west = Math.max(west, -inside / planes[at]);
      else if (planes[at] < 0) east = Math.min(east, -inside / planes[at]);
      else if (inside < 0) west = Infinity;
    }
    this.westmost = Math.ceil(Math.min(west, viewDistance + 1)) | 0;
    this.eastmost = Math.floor(Math.max(east, -viewDistance - 1)) | 0;
  }

  /** Keeps within `lowest` and `highest`. */
  find(x: number, z: number, lowest: number, highest: number): void {
    const { planes } = this;
    let low = lowest;
    let high = highest;
    for (let at = 0; at < this.planeCount * 4; at += 4) {
      const inside = x * planes[at] + z * planes[at + 2] + planes[at + 3];
      const rise = planes[at + 1];
      if (rise > 0) low = Math.max(low, -inside / rise);
      else if (rise < 0) high = Math.min(high, -inside / rise);
      else if (inside < 0) low = Infinity;
    }
    this.lowest = Math.ceil(Math.min(low, highest + 1)) | 0;
    this.highest = Math.floor(Math.max(high, lowest - 1)) | 0;
  }
}
