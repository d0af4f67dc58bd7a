import { vec3 } from 'gl-matrix';
import type { CameraPose } from '../../api/camera';
import type { CameraPath, Keyframe } from '../../api/film';
import { lookAt, lookDirection } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { clamp, turnBetween, wrap } from '../../core/math';
import { parseTime } from '../../core/parse';
import type { Move, Shot } from './move';
import { type Knot, spline } from './spline';

export type TimedKeyframe = Keyframe & { at: number };
export type TimedPath = Omit<CameraPath, 'keyframes'> & { keyframes: TimedKeyframe[] };

/** In spacing keyframes, a turn of this many degrees takes as long as a move of one block. */
const DEGREES_A_BLOCK = 6;
/** A time a little before the last is a correction, and not a wish to see a whole day go by. */
const MOST_HOURS_BACK = 3;

function hoursBetween(from: number, to: number): number {
  return wrap(to - from + MOST_HOURS_BACK, 24) - MOST_HOURS_BACK;
}

/** Replaces `lookAt` with what it stands for. */
function aimed<Frame extends Keyframe>(keyframe: Frame): Frame {
  const { position, lookAt: target } = keyframe;
  return target ? { ...keyframe, ...lookAt(position, target), distance: vec3.distance(position, target) } : keyframe;
}

/** Gives every keyframe its `at`, so that the last is at `duration`. */
export function timePath(path: CameraPath, duration: number): TimedPath {
  const keyframes = path.keyframes.map(aimed);
  let effort = 0;
  const times = keyframes.map(({ at, position, yaw, pitch }, index) => {
    if (at !== undefined || index === 0) return at ?? 0;
    const last = keyframes[index - 1];
    const turns = [turnBetween(last.yaw ?? NaN, yaw ?? NaN) || 0, (pitch ?? NaN) - (last.pitch ?? NaN) || 0];
    return (effort += Math.max(vec3.distance(position, last.position), Math.hypot(...turns) / DEGREES_A_BLOCK, 1));
  });
  const end = times[times.length - 1] || 1;
  return { ...path, keyframes: path.keyframes.map((it, index) => ({ ...it, at: (times[index] * duration) / end })) };
}

/** Height has a spline of its own, so that a camera that comes down to the ground does not dip into it. */
function pointSpline(knots: Knot[], eases: boolean): (at: number) => Vec3 {
  const [level, height] = [[0, 2], [1]].map((axes) =>
    spline(
      knots.map(({ at, value }) => ({ at, value: axes.map((axis) => value[axis]) })),
      eases,
    ),
  );
  return (at) => {
    const [x, z] = level(at);
    return [x, height(at)[0], z];
  };
}

function along(point: Vec3, { yaw, pitch }: Pick<CameraPose, 'yaw' | 'pitch'>, distance: number): Vec3 {
  return vec3.scaleAndAdd([0, 0, 0], point, lookDirection(yaw, pitch), distance) as Vec3;
}

/** What no keyframe gives comes from `start`. */
export function pathMove(
  path: TimedPath,
  duration: number,
  start: Pick<Shot, 'pose' | 'hours'>,
  passingHours: number,
): Move {
  const { camera: kind = 'free', eases = true } = path;
  const keyframes = path.keyframes.map(aimed);

  /** `step` is the way from one value to the next, for those that wrap. */
  function channel(
    valueOf: (keyframe: Keyframe) => number | undefined,
    step = (from: number, to: number) => to - from,
    isEased = eases,
  ): (at: number) => number | undefined {
    const knots: Knot[] = [];
    for (const keyframe of keyframes) {
      const [value, last] = [valueOf(keyframe), knots.at(-1)?.value[0]];
      if (value !== undefined)
        knots.push({ at: keyframe.at, value: [last === undefined ? value : last + step(last, value)] });
    }
    const curve = knots.length > 0 ? spline(knots, isEased) : null;
    return (at) => curve?.(at)[0];
  }

  /** For what is seen to change by its ratio, such as a zoom. */
  function ratios(key: 'distance' | 'lens' | 'aperture' | 'focus'): (at: number) => number | undefined {
    const logarithm = channel((keyframe) => keyframe[key] && Math.log(keyframe[key]));
    return (at) => Math.exp(logarithm(at) ?? NaN) || undefined;
  }

  const [yaw, pitch, distance] = [channel((it) => it.yaw, turnBetween), channel((it) => it.pitch), ratios('distance')];
  const aimAt = (at: number): Omit<CameraPose, 'position'> => ({
    yaw: yaw(at) ?? start.pose.yaw,
    pitch: pitch(at) ?? start.pose.pitch,
    distance: distance(at) ?? start.pose.distance,
  });
  const eyes = pointSpline(
    keyframes.map(({ at, position }) => ({ at, value: position })),
    eases,
  );
  const targets = pointSpline(
    keyframes.map(({ at, position }) => ({ at, value: along(position, aimAt(at), aimAt(at).distance) })),
    eases,
  );
  const facesTargets = keyframes.every((keyframe) => keyframe.lookAt);

  function poseAt(at: number): CameraPose {
    const aim = aimAt(at);
    if (kind !== 'free') return { ...aim, position: along(targets(at), aim, -aim.distance) };
    const position = eyes(at);
    const [target, isAbove] = [targets(at), Math.abs(aim.pitch) > 89];
    // From straight above, any yaw faces the target.
    return { ...aim, position, ...(facesTargets && lookAt(position, target)), ...(isAbove && { yaw: aim.yaw }) };
  }

  const roll = channel((it) => it.roll, turnBetween);
  const looks = Object.entries({
    lens: ratios('lens'),
    aperture: ratios('aperture'),
    focus: ratios('focus'),
    exposure: channel((it) => it.exposure),
    roll: (at: number) => (roll(at) === undefined ? undefined : turnBetween(0, Number(roll(at)))),
  }).filter(([, valueAt]) => valueAt(0) !== undefined);
  // The sun does not slow down with the camera.
  const hours = channel(({ time }) => (time === undefined ? time : parseTime('time', time)), hoursBetween, false);

  return {
    isLoop: false,
    shotAt(share) {
      const at = clamp(share, 0, 1) * duration;
      return {
        pose: poseAt(at),
        look: { kind, ...Object.fromEntries(looks.map(([key, valueAt]) => [key, valueAt(at)])) },
        hours: hours(at) ?? start.hours + share * passingHours,
      };
    },
  };
}
