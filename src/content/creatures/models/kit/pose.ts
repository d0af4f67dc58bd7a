import type { Vec3 } from '../../../../api/common';
import { RADIANS_PER_DEGREE } from '../../../../core/math';
import type { Part } from './shape';

interface Joint {
  part: Part;
  parent: Joint | undefined;
  /** Degrees about x, then y, then z. */
  rotation: Vec3;
  /** In pixels. */
  offset: Vec3;
}

function rotate(point: Vec3, degrees: Vec3): void {
  for (let axis = 0; axis < 3; axis++) {
    if (degrees[axis] === 0) continue;
    const first = (axis + 1) % 3;
    const second = (axis + 2) % 3;
    const sine = Math.sin(degrees[axis] * RADIANS_PER_DEGREE);
    const cosine = Math.cos(degrees[axis] * RADIANS_PER_DEGREE);
    const turned = point[first] * cosine - point[second] * sine;
    point[second] = point[first] * sine + point[second] * cosine;
    point[first] = turned;
  }
}

/**
 * One keyframe, which can say where its parts have got to. So an animation puts a foot on the ground by measuring, and
 * fits any build of animal. Turning or moving a part that the animal lacks does nothing.
 */
export class Pose {
  readonly joints = new Map<string, Joint>();

  constructor(parts: readonly Part[]) {
    for (const part of parts) {
      const parent = this.joints.get(part.parent ?? '');
      this.joints.set(part.name, { part, parent, rotation: [...(part.tilt ?? [0, 0, 0])], offset: [0, 0, 0] });
    }
  }

  joint(name: string): Joint {
    return this.joints.get(name) as Joint;
  }

  /** A positive x nods the head, and swings a leg back. */
  turn(name: string, x: number, y = 0, z = 0): this {
    return this.add(name, 'rotation', [x, y, z]);
  }

  /** Turns `leftName`, and `rightName` as its mirror image. */
  turnBoth(name: string, x: number, y = 0, z = 0): this {
    return this.turn(`left${name}`, x, y, z).turn(`right${name}`, x, -y, -z);
  }

  move(name: string, x: number, y: number, z = 0): this {
    return this.add(name, 'offset', [x, y, z]);
  }

  /** Where a point of a part is now. */
  place(name: string, designed: Vec3 = this.joint(name).part.pivot): Vec3 {
    const point: Vec3 = [...designed];
    for (let joint = this.joints.get(name); joint; joint = joint.parent) {
      const { pivot } = joint.part;
      for (let axis = 0; axis < 3; axis++) point[axis] -= pivot[axis];
      rotate(point, joint.rotation);
      for (let axis = 0; axis < 3; axis++) point[axis] += pivot[axis] + joint.offset[axis];
    }
    return point;
  }

  /** The height of the lowest corner of these parts. */
  lowest(...names: string[]): number {
    let lowest = Infinity;
    for (const name of names) {
      const origin = this.place(name, [0, 0, 0])[1];
      const slopes = UNIT_STEPS.map((step) => this.place(name, step)[1] - origin);
      for (const { bounds } of this.joints.get(name)?.part.boxes ?? []) {
        let height = origin;
        for (let axis = 0; axis < 3; axis++) height += slopes[axis] * bounds[slopes[axis] > 0 ? axis : axis + 3];
        lowest = Math.min(lowest, height);
      }
    }
    return lowest;
  }

  /** Moves a part straight up, however its parents are turned. */
  raise(name: string, pixels: number): this {
    const parent = this.joint(name).part.parent ?? '';
    const origin = this.place(parent, [0, 0, 0])[1];
    const [x, y, z] = UNIT_STEPS.map((step) => (this.place(parent, step)[1] - origin) * pixels);
    return this.move(name, x, y, z);
  }

  /** Raises or lowers a part until it, or one of `others` that hang from it, just touches the ground. */
  ground(name: string, ...others: string[]): this {
    return this.raise(name, -this.lowest(name, ...others));
  }

  /** As `ground`, but it never lowers the part. */
  keepAboveGround(name: string, ...others: string[]): this {
    return this.raise(name, Math.max(0, -this.lowest(name, ...others)));
  }

  /** Turns a part about x, by steps of `degrees`, for as long as the condition holds and at most half a turn. */
  turnWhile(name: string, degrees: number, condition: () => boolean): this {
    for (let left = 180; left > 0 && condition(); left -= Math.abs(degrees)) this.turn(name, degrees);
    return this;
  }

  private add(name: string, key: 'rotation' | 'offset', change: Vec3): this {
    const values = this.joints.get(name)?.[key];
    if (values) for (let axis = 0; axis < 3; axis++) values[axis] += change[axis];
    return this;
  }
}

const UNIT_STEPS: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
