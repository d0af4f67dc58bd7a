import { vec3 } from 'gl-matrix';
import type { CameraPose } from '../../api/camera';
import { lookDirection } from '../../core/camera';
import { sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { clamp } from '../../core/math';
import type { Outline } from '../../protocol/subject';
import type { Frustum } from '../photo/framing';

const MARGIN = 1.06;
const CIRCLE_CHORDS = 24;
const PITCH_STEP = 8;
const STEEPEST_PITCH = 60;
const FURTHEST_TARGET_BLOCKS = 96;
const USUAL_RADIUS_BLOCKS = 32;

/** A camera's circle about an upright axis, and where on it the camera starts. */
export interface Orbit extends Omit<CameraPose, 'position'> {
  target: Vec3;
}

/** How far a ray goes before it meets a block, or null if it meets none. */
export type Probe = (origin: Vec3, direction: Vec3, reach: number) => Promise<number | null>;

/** `turns` is from 0 to 1. */
export function poseOn({ target, yaw: firstYaw, pitch, distance }: Orbit, turns: number): CameraPose {
  const yaw = firstYaw + turns * 360;
  const position = vec3.scaleAndAdd([0, 0, 0], target, lookDirection(yaw, pitch), -distance) as Vec3;
  return { position, yaw, pitch, distance };
}

/** The one target and distance that keep all of a build in view at every yaw, so that the picture does not pump. */
export function fitAllRound(subject: Outline, view: Frustum): Pick<Orbit, 'target' | 'distance'> {
  const [width, , depth] = sizeOfBounds(subject);
  const [x, z] = [subject.low[0] + width / 2, subject.low[2] + depth / 2];
  // As it turns, each part sweeps a cylinder.
  const cylinders = subject.parts.map(({ low, high }) => ({
    radius: Math.hypot(Math.max(x - low[0], high[0] + 1 - x), Math.max(z - low[2], high[2] + 1 - z)),
    heights: [low[1], high[1] + 1],
  }));
  // A point p is within a side of the view if normal · (p - target) ≤ slope × distance.
  const sides = [1, 0].flatMap((axis) =>
    [1, -1].map((sign) => {
      const slope = (view.slope * (axis === 0 ? view.aspect : 1)) / MARGIN;
      const normal = vec3.scale([0, 0, 0], view.axes[axis], sign);
      if (!view.isOrthographic) vec3.scaleAndAdd(normal, normal, view.axes[2], -slope);
      const [level, rise] = [Math.hypot(normal[0], normal[2]), normal[1]];
      const reach = cylinders.reduce(
        (most, { radius, heights }) => Math.max(most, radius * level + heights[rise > 0 ? 1 : 0] * rise),
        -Infinity,
      );
      return { slope, rise, reach };
    }),
  );
  const [top, bottom] = sides;
  // There is as much room above as below. From straight above, any height gives that.
  const y = clamp((top.reach - bottom.reach) / (top.rise - bottom.rise) || 0, subject.low[1], subject.high[1] + 1);
  return {
    target: [x, y, z],
    distance: Math.max(...sides.map(({ slope, rise, reach }) => (reach - y * rise) / slope)),
  };
}

/**
 * A circle about what the camera looks at, as low as it can go without passing through blocks. Where there is no room
 * for one, as indoors, the camera turns where it stands. With `findsTarget`, the pose's `distance` means nothing.
 */
export async function clearOrbit(pose: CameraPose, findsTarget: boolean, probe: Probe): Promise<Orbit> {
  const { position, yaw, pitch } = pose;
  const ahead = lookDirection(yaw, pitch);
  const distance = findsTarget
    ? Math.max((await probe(position, ahead, FURTHEST_TARGET_BLOCKS)) ?? USUAL_RADIUS_BLOCKS, 2)
    : pose.distance;
  const target = vec3.scaleAndAdd([0, 0, 0], position, ahead, distance) as Vec3;

  async function isClear(orbit: Orbit): Promise<boolean> {
    let from = position;
    for (let chord = 0; chord <= CIRCLE_CHORDS; chord++) {
      const to = poseOn(orbit, chord / CIRCLE_CHORDS).position;
      const [way, length] = [vec3.subtract([0, 0, 0], to, from), vec3.distance(from, to)];
      if (length > 1e-6 && (await probe(from, vec3.normalize(way, way) as Vec3, length)) !== null) return false;
      from = to;
    }
    return true;
  }

  for (let tried = pitch; tried <= Math.max(pitch, STEEPEST_PITCH); tried += PITCH_STEP) {
    const orbit = { target, yaw, pitch: tried, distance };
    if (await isClear(orbit)) return orbit;
  }
  return { target: position, yaw, pitch, distance: 0 };
}
