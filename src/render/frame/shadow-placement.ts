import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import { SECTION_REACH } from '../../engine/meshing/sightlines';
import { ORBIT_AXIS } from './daylight';

/** The middle of a layer, where none of the next is blended in. */
export const UNBLENDED_SHARE = 0.845;

const step: Vec3 = [0, 0, 0];

/**
 * Where one shadow layer lies: a square round the eye, facing the light, so turning the head changes nothing.
 *
 * Its centre follows the eye in whole texels from where it last was. Snapping to a grid fixed at the world's origin
 * would also hold still for a moving eye, but as the sun turns that grid, it sweeps past a far-off player at speed.
 */
export class ShadowPlacement {
  readonly right: Vec3 = [0, 0, 0];
  readonly up: Vec3 = [0, 0, 0];
  readonly lightTravel: Vec3 = [0, 0, 0];
  readonly centre: Vec3 = [0, 0, 0];
  /** Its four sides, with its centre as the origin. */
  readonly planes = new Float64Array(16);

  /** In blocks: half the square's side, and a texel's. */
  constructor(
    readonly radius: number,
    readonly texel: number,
  ) {}

  /** Its texels line up with `lastCentre`. */
  place(eye: Vec3, lightDirection: Vec3, lastCentre = this.centre): void {
    const { right, up, centre, planes, texel } = this;
    vec3.negate(this.lightTravel, lightDirection);
    // The light circles this axis, so with it as "up" the map never rolls.
    vec3.cross(right, ORBIT_AXIS, lightDirection);
    // A photo may put the sun on the axis itself.
    if (vec3.length(right) < 1e-6) vec3.set(right, 1, 0, 0);
    vec3.normalize(right, right);
    vec3.cross(up, lightDirection, right);

    vec3.subtract(step, eye, lastCentre);
    const offsetRight = Math.round(vec3.dot(step, right) / texel) * texel - vec3.dot(step, right);
    const offsetUp = Math.round(vec3.dot(step, up) / texel) * texel - vec3.dot(step, up);
    vec3.scaleAndAdd(centre, vec3.scaleAndAdd(centre, eye, right, offsetRight), up, offsetUp);
    for (let side = 0; side < 4; side++) {
      for (let axis = 0; axis < 3; axis++)
        planes[side * 4 + axis] = (side < 2 ? right : up)[axis] * (side & 1 ? -1 : 1);
      planes[side * 4 + 3] = this.radius;
    }
  }

  /** Whether all of a section's shadow falls in the middle of the square, with `margin` blocks to spare. */
  covers(section: Vec3, margin: number): boolean {
    const { right, up, centre } = this;
    let alongRight = 0;
    let alongUp = 0;
    let reachRight = 0;
    let reachUp = 0;
    for (let axis = 0; axis < 3; axis++) {
      const offset = section[axis] * 16 + 8 - centre[axis];
      alongRight += offset * right[axis];
      alongUp += offset * up[axis];
      reachRight += SECTION_REACH * Math.abs(right[axis]);
      reachUp += SECTION_REACH * Math.abs(up[axis]);
    }
    const furthest = Math.max(Math.abs(alongRight) + reachRight, Math.abs(alongUp) + reachUp);
    return furthest + margin < this.radius * UNBLENDED_SHARE;
  }

  /** Writes the three rows of a matrix: from places along the axes of `now`, counted from the eye, to its clip space. */
  writeRows(rows: Float32Array, at: number, now: ShadowPlacement, eye: Vec3, depthBlocks: number): void {
    vec3.subtract(step, eye, this.centre);
    for (let row = 0, to = at; row < 3; row++, to += 4) {
      const axis = row === 0 ? this.right : row === 1 ? this.up : this.lightTravel;
      const reach = row < 2 ? this.radius : depthBlocks / 2;
      rows[to] = vec3.dot(axis, now.right) / reach;
      rows[to + 1] = vec3.dot(axis, now.up) / reach;
      rows[to + 2] = vec3.dot(axis, now.lightTravel) / reach;
      rows[to + 3] = vec3.dot(axis, step) / reach;
    }
  }
}
