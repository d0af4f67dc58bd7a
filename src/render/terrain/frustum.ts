import type { ReadonlyMat4 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';

/** The four side planes of the view. They meet at the eye, which is the origin, so a normal is all that each needs. */
export class Frustum {
  private readonly normals = new Float64Array(12);

  update(viewProjection: ReadonlyMat4): void {
    for (let plane = 0; plane < 4; plane++) {
      const sign = plane & 1 ? -1 : 1;
      for (let axis = 0; axis < 3; axis++) {
        this.normals[plane * 3 + axis] = viewProjection[axis * 4 + 3] + sign * viewProjection[axis * 4 + (plane >> 1)];
      }
    }
  }

  /** Whether a cube, by its centre and half its side, may be in view. With `sweep`, anywhere along that direction. */
  mayContain(x: number, y: number, z: number, halfSide: number, sweep?: Vec3): boolean {
    const { normals } = this;
    for (let at = 0; at < 12; at += 3) {
      const reach = halfSide * (Math.abs(normals[at]) + Math.abs(normals[at + 1]) + Math.abs(normals[at + 2]));
      if (x * normals[at] + y * normals[at + 1] + z * normals[at + 2] + reach >= 0) continue;
      if (!sweep || sweep[0] * normals[at] + sweep[1] * normals[at + 1] + sweep[2] * normals[at + 2] <= 0) return false;
    }
    return true;
  }
}

/** Half a section's side, plus the most that wind and a plant's shift can move a vertex out of it. */
export const SECTION_REACH = 8 + 1;
