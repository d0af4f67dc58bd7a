import { toSection, type Vec3 } from '../../core/coordinates';
import { ALL_FACES } from '../../core/faces';
import { clamp, lowestBit } from '../../core/math';
import type { VerticalRange } from '../world/column';
import { ALL_CONNECTED, exitsFrom } from './connectivity';

/** Half a section's side, plus the most that wind and a plant's shift can move a vertex out of it. */
export const SECTION_REACH = 8 + 1;
/** Steeper than any line of sight need be told apart. */
const STEEPEST = 1e6;

/** Steps outward from 0 on both sides: 0, −1, 1, −2, 2 and so on. */
export const nextOutward = (offset: number): number => (offset < 0 ? -offset : -offset - 1);

/** Numbers a span in an order that leads away from `origin`: first down from it, and then up. */
export function outwardAt(order: number, origin: number, lowest: number, highest: number): number {
  const down = Math.min(origin, highest) - order;
  return down >= lowest ? down : lowest + order;
}

/** The face that leads away from the eye along an axis, as a bit, by a section's offset on it. None if that is 0. */
const outwardFace = (offset: number, axis: number): number => (offset === 0 ? 0 : (offset < 0 ? 1 : 2) << (axis * 2));

/**
 * Finds the sections that may be seen, by sweeping outward from the eye's through faces that see each other.
 *
 * A line of sight never turns back along any axis, and nor does the sweep, so every way into a section is known when
 * the sweep comes to it. Nor does a line of sight bend: each section passes on only the slopes and bearings that both
 * reached it and pass through it, so sight that enters a cave's mouth does not follow the tunnel down.
 *
 * A **layer** is a section's place in its column, counted from 1. One more at each end stands for all that lies outside.
 */
export class Sightlines {
  /** The layers that the last column swept may be seen in, each after all that could hide it. */
  readonly reached: number[] = [];
  eyeLayer = 0;
  layerCount = 0;
  radius = 0;

  /** For each section, column after column: the faces that sight leaves it by. */
  private exits = new Uint8Array(0);
  /** Likewise, the least and the greatest slope of that sight, and then of its bearing. */
  private cones = new Float32Array(0);
  private occludes = true;
  /** In blocks: from the eye to the middles of its column and of layer 0, and how far either side of a middle counts. */
  private readonly toOrigin = new Float64Array(3);
  private reach = 0;

  /** The eye may be anywhere within `slack` blocks on each axis. Columns up to `radius` from its own can then be swept. */
  start(eye: Vec3, slack: number, radius: number, { minSection, sectionCount }: VerticalRange, occludes = true): void {
    this.radius = radius;
    this.occludes = occludes;
    this.reach = SECTION_REACH + slack;
    this.layerCount = sectionCount + 2;
    this.eyeLayer = clamp(toSection(eye[1]) - minSection + 1, 0, sectionCount + 1);
    for (let axis = 0; axis < 3; axis++)
      this.toOrigin[axis] = (axis === 1 ? minSection - 1 : toSection(eye[axis])) * 16 + 8 - eye[axis];
    const cellCount = (radius * 2 + 1) ** 2 * this.layerCount;
    if (this.exits.length === cellCount) return void this.exits.fill(0);
    this.exits = new Uint8Array(cellCount);
    this.cones = new Float32Array(cellCount * 4);
  }

  /**
   * Sweeps some layers of the column at an offset from the eye's, and returns how many of `reached` it has filled. It
   * must follow those that lie between it and the eye. With no `connectivity`, it hides nothing.
   */
  sweepColumn(x: number, z: number, connectivity: Int32Array | null, lowest: number, highest: number): number {
    const { exits, cones, radius, layerCount, eyeLayer, reach, toOrigin, reached } = this;
    const side = radius * 2 + 1;
    const start = ((z + radius) * side + x + radius) * layerCount;
    const stepX = Math.sign(x) * layerCount;
    const stepZ = Math.sign(z) * side * layerCount;
    const outwardX = outwardFace(x, 0);
    const outwardZ = outwardFace(z, 2);

    const alongX = Math.abs(x * 16 + toOrigin[0]);
    const alongZ = Math.abs(z * 16 + toOrigin[2]);
    const nearX = Math.max(alongX - reach, 0);
    const nearZ = Math.max(alongZ - reach, 0);
    const farX = alongX + reach;
    const farZ = alongZ + reach;
    const overNearest = Math.min(1 / Math.sqrt(nearX * nearX + nearZ * nearZ), STEEPEST);
    const overFurthest = 1 / Math.sqrt(farX * farX + farZ * farZ);
    // A bearing is z's share of a ray's run along x and z, which rises with its angle.
    const leastBearing = nearZ / (farX + nearZ);
    const mostBearing = farZ / (nearX + farZ);

    let count = 0;
    for (let order = 0; order <= highest - lowest; order++) {
      const layer = outwardAt(order, eyeLayer, lowest, highest);
      const at = start + layer;
      const y = layer - eyeLayer;
      const isEye = (x | y | z) === 0;
      const stepY = Math.sign(y);
      const ways =
        (exits[at - stepX] & outwardX) | (exits[at - stepY] & outwardFace(y, 1)) | (exits[at - stepZ] & outwardZ);
      exits[at] = 0;
      if (ways === 0 && !isEye) continue;

      const floor = layer === 0 ? -STEEPEST : layer * 16 + toOrigin[1] - reach;
      const ceiling = layer === layerCount - 1 ? STEEPEST : layer * 16 + toOrigin[1] + reach;
      const leastSlope = floor * (floor < 0 ? overNearest : overFurthest);
      const mostSlope = ceiling * (ceiling > 0 ? overNearest : overFurthest);
      const joins = connectivity && this.occludes && layer > 0 && layer < layerCount - 1;
      const faces = joins ? connectivity[layer - 1] & ALL_CONNECTED : ALL_CONNECTED;
      let leaves = isEye ? ALL_FACES : 0;
      let isReached = isEye;
      let lowSlope = isEye ? -Infinity : Infinity;
      let highSlope = -lowSlope;
      let lowBearing = lowSlope;
      let highBearing = highSlope;
      for (let left = ways; left !== 0; left &= left - 1) {
        const face = lowestBit(left);
        const from = (at - (face < 2 ? stepX : face < 4 ? stepY : stepZ)) * 4;
        if (cones[from] > mostSlope || cones[from + 1] < leastSlope) continue;
        if (cones[from + 2] > mostBearing || cones[from + 3] < leastBearing) continue;
        isReached = true;
        const onward = faces === ALL_CONNECTED ? ALL_FACES : exitsFrom(faces, face ^ 1);
        if (onward === 0) continue;
        leaves |= onward;
        if (cones[from] < lowSlope) lowSlope = cones[from];
        if (cones[from + 1] > highSlope) highSlope = cones[from + 1];
        if (cones[from + 2] < lowBearing) lowBearing = cones[from + 2];
        if (cones[from + 3] > highBearing) highBearing = cones[from + 3];
      }
      if (isReached) reached[count++] = layer;
      if (leaves === 0) continue;
      exits[at] = leaves;
      cones[at * 4] = lowSlope > leastSlope ? lowSlope : leastSlope;
      cones[at * 4 + 1] = highSlope < mostSlope ? highSlope : mostSlope;
      cones[at * 4 + 2] = lowBearing > leastBearing ? lowBearing : leastBearing;
      cones[at * 4 + 3] = highBearing < mostBearing ? highBearing : mostBearing;
    }
    return count;
  }

  /** The least slope of the sight that comes out of a column, or Infinity if none does. */
  leastSlopeThrough(x: number, z: number): number {
    const { exits, cones, radius, layerCount } = this;
    const start = ((z + radius) * (radius * 2 + 1) + x + radius) * layerCount;
    let least = Infinity;
    for (let at = start; at < start + layerCount; at++) if (exits[at] !== 0) least = Math.min(least, cones[at * 4]);
    return least;
  }
}
