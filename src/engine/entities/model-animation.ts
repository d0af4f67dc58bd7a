// Turns keyframes and joints into whole poses, once, so that a vertex shader need only interpolate between two.
import { quat, vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import { type BakedAnimation, POSE_FLOATS, POSE_PIVOT } from './model';
import type { AnimationDefinition, PartDefinition } from './model-definition';

/** Between two poses a pivot moves in a straight line. Over this angle that is within 0.4% of its arc. */
const DEGREES_PER_STEP = 10;
/** Enough that a keyframe which falls between two steps is not missed by much. */
const MIN_STEPS = 24;
const MAX_STEPS = 256;

/** The keyframes of a loop, with one more that closes it. */
function closed(keys: Vec3[], areAngles: boolean): Vec3[] {
  const [first, last] = [keys[0], keys[keys.length - 1]];
  if (!areAngles) return [...keys, first];
  const turns = first.map((degrees, axis) => (last[axis] - degrees) / 360);
  if (turns.every(Number.isInteger) && turns.some(Boolean)) return keys;
  // Two keyframes are a swing. More may be going round, as 0, 120 and 240 are, and then they carry on.
  return [
    ...keys,
    first.map((degrees, axis) => degrees + (keys.length > 2 ? Math.round(turns[axis]) * 360 : 0)) as Vec3,
  ];
}

function valueAt(keys: Vec3[], share: number): vec3 {
  const place = share * (keys.length - 1);
  return vec3.lerp([0, 0, 0], keys[Math.floor(place)], keys[Math.ceil(place)], place % 1);
}

/** Of the fastest turn between two of its keyframes, kept up for the whole animation. */
function degreesOf(keys: Vec3[]): number {
  return Math.max(0, ...keys.slice(1).map((key, index) => vec3.distance(key, keys[index]))) * (keys.length - 1);
}

export function restPoseOf(parts: PartDefinition[]): Float32Array {
  return Float32Array.from(parts.flatMap(({ pivot }) => [0, 0, 0, 1, ...pivot, 0]));
}

export function bakeAnimation(
  parts: PartDefinition[],
  { seconds, loops, tracks }: AnimationDefinition,
): BakedAnimation {
  const rotations = tracks.map(({ rotation }) => (loops ? closed(rotation, true) : rotation));
  const offsets = tracks.map(({ offset }) => (loops ? closed(offset, false) : offset));
  const spans = Math.max(1, ...[...rotations, ...offsets].map((keys) => keys.length - 1));
  const wanted = Math.max(MIN_STEPS, ...rotations.map((keys) => degreesOf(keys) / DEGREES_PER_STEP));
  // Every keyframe of the longest track falls on a step.
  const steps = spans * Math.min(Math.ceil(wanted / spans), Math.floor(MAX_STEPS / spans));

  const poses = new Float32Array((steps + 1) * parts.length * POSE_FLOATS);
  for (let step = 0; step <= steps; step++) {
    const poseOf = (part: number): [turn: Float32Array, place: Float32Array] => {
      const at = (step * parts.length + part) * POSE_FLOATS;
      return [poses.subarray(at, at + POSE_PIVOT), poses.subarray(at + POSE_PIVOT, at + POSE_PIVOT + 3)];
    };
    parts.forEach(({ parent, pivot }, part) => {
      const [turn, place] = poseOf(part);
      const degrees = valueAt(rotations[part], step / steps);
      quat.fromEuler(turn, degrees[0], degrees[1], degrees[2]);
      vec3.add(place, pivot, valueAt(offsets[part], step / steps));
      if (parent < 0) return;
      const [parentTurn, parentPlace] = poseOf(parent);
      vec3.transformQuat(place, vec3.subtract(place, place, parts[parent].pivot), parentTurn);
      vec3.add(place, place, parentPlace);
      quat.multiply(turn, parentTurn, turn);
    });
  }
  return { seconds, loops, poses };
}
