import type { ReadonlyMat4 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';

/** The four side planes of the view, with the eye as the origin. */
export class Frustum {
  readonly planes = new Float64Array(16);

  /** For each plane: how far across it a cube of half side 1 reaches. */
  private readonly reaches = new Float64Array(4);

  update(viewProjection: ReadonlyMat4): void {
    for (let plane = 0; plane < 4; plane++) {
      const sign = plane & 1 ? -1 : 1;
      for (let axis = 0; axis < 4; axis++) {
        this.planes[plane * 4 + axis] = viewProjection[axis * 4 + 3] + sign * viewProjection[axis * 4 + (plane >> 1)];
      }
      this.reaches[plane] = 0;
      for (let axis = 0; axis < 3; axis++) this.reaches[plane] += Math.abs(this.planes[plane * 4 + axis]);
    }
  }

  /** Whether a cube, by its centre and half its side, may be in view. With `sweep`, anywhere along that direction. */
  mayContain(x: number, y: number, z: number, halfSide: number, sweep?: Vec3): boolean {
    const { planes } = this;
    for (let at = 0; at < 16; at += 4) {
      const reach = halfSide * this.reaches[at >> 2];
      if (x * planes[at] + y * planes[at + 1] + z * planes[at + 2] + planes[at + 3] + reach >= 0) continue;
      if (!sweep || sweep[0] * planes[at] + sweep[1] * planes[at + 1] + sweep[2] * planes[at + 2] <= 0) return false;
    }
    return true;
  }

  /** Of a box with a square foot. */
  mayContainBox(x: number, y: number, z: number, halfSide: number, halfHeight: number): boolean {
    const { planes } = this;
    for (let at = 0; at < 16; at += 4) {
      const reach =
        halfSide * (Math.abs(planes[at]) + Math.abs(planes[at + 2])) + halfHeight * Math.abs(planes[at + 1]);
      if (x * planes[at] + y * planes[at + 1] + z * planes[at + 2] + planes[at + 3] + reach < 0) return false;
    }
    return true;
  }
}
