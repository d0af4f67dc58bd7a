// An animation is written as a function of its phase, which runs from 0 to 1, and is sampled into keyframes.
import type { Vec3 } from '../../../../api/common';
import type { ModelAnimation } from '../../../../api/models';
import { clamp, RADIANS_PER_DEGREE, smoothstep, wrap } from '../../../../core/math';
import { Pose } from './pose';
import { type Part, PIXELS_PER_BLOCK } from './shape';

export interface Motion {
  seconds: number;
  keyframes: number;
  /** How fast it carries the creature, in pixels a second. */
  speed?: number;
  arrange(pose: Pose, phase: number): void;
}

export type Motions = Record<'idle' | 'walk' | 'run' | 'graze' | 'swim' | 'rest', Motion> & Record<string, Motion>;

/** A creature's parts, and how they move. The motions are made to fit the parts, which may have been shrunk by then. */
export interface Design {
  parts: Part[];
  motions(parts: Part[]): Motions;
}

/** A sine that goes round once as the phase goes from 0 to 1. */
export const wave = (phase: number): number => Math.sin(2 * Math.PI * phase);

/** Rises to 1 and falls again between two phases, and takes `ease` over each. By default it does not stay up. */
export function pulse(phase: number, from: number, to: number, ease = (to - from) / 2): number {
  return smoothstep(from, from + ease, phase) * smoothstep(to, to - ease, phase);
}

export interface Gait {
  seconds: number;
  /** The duty factor: the share of the time that a foot is down. */
  duty: number;
  /** How far a leg swings each way. */
  degrees: number;
  /** How high a foot is lifted, as a share of the leg's length. */
  lift: number;
}

/** How far a leg may be drawn out of the body to reach the ground, in pixels. Hips lie deeper than this. */
const MAX_STRETCH = 1;

const legLength = (pose: Pose, leg: string): number => pose.joint(leg).part.pivot[1];

/** The length of ground that passes under a foot while it is down. All legs take it from one, so that they agree. */
export function strideOf(parts: Part[], leg: string, gait: Gait): { length: number; speed: number } {
  const length = 2 * legLength(new Pose(parts), leg) * Math.sin(gait.degrees * RADIANS_PER_DEGREE);
  return { length, speed: length / (gait.duty * gait.seconds) };
}

/** Points a leg at a spot `ahead` of where it stands, and slides it until the foot is at `height`. `bend` folds its shin. */
export function placeFoot(pose: Pose, leg: string, ahead = 0, height = 0, bend = 0): void {
  const { part, parent } = pose.joint(leg);
  const reach = clamp((part.pivot[2] + ahead - pose.place(leg)[2]) / legLength(pose, leg), -0.9, 0.9);
  pose.turn(leg, -Math.asin(reach) / RADIANS_PER_DEGREE - (parent?.rotation[0] ?? 0) - bend / 2);
  pose.turn(`${leg}Shin`, bend);
  pose.raise(leg, Math.max(height - pose.lowest(leg, `${leg}Shin`), -MAX_STRETCH));
}

/** A foot goes back at a steady speed while it is down, so that it does not slide, and then swings forward. */
export function step(pose: Pose, leg: string, phase: number, gait: Gait, stride: number, bend = 0): void {
  const time = wrap(phase, 1);
  if (time <= gait.duty) return placeFoot(pose, leg, stride * (0.5 - time / gait.duty));
  const swing = (time - gait.duty) / (1 - gait.duty);
  const arc = Math.sin(Math.PI * swing);
  placeFoot(pose, leg, stride * (smoothstep(0, 1, swing) - 0.5), arc * gait.lift * legLength(pose, leg), arc * bend);
}

export function poseAt(parts: Part[], motion: Motion, phase: number): Pose {
  const pose = new Pose(parts);
  motion.arrange(pose, phase);
  return pose;
}

/** A saved creature's model is saved with it, so numbers are kept short, and a track says no more than it must. */
function trackOf(values: Vec3[], unit: number, precision: number): Vec3[] | undefined {
  const keys = values.map((key) => key.map((it) => Math.round((it / unit) * precision) / precision) as Vec3);
  if (keys.some((key) => key.some((value, axis) => value !== keys[0][axis]))) return keys;
  return keys[0].some(Boolean) ? [keys[0]] : undefined;
}

function toAnimation(parts: Part[], motion: Motion): ModelAnimation {
  const poses = Array.from({ length: motion.keyframes }, (_, key) => poseAt(parts, motion, key / motion.keyframes));
  const tracks = parts.map(({ name }) => {
    const joints = poses.map((pose) => pose.joint(name));
    const [rotations, offsets] = [joints.map((it) => it.rotation), joints.map((it) => it.offset)];
    return [name, { rotation: trackOf(rotations, 1, 10), offset: trackOf(offsets, PIXELS_PER_BLOCK, 1000) }] as const;
  });
  return { seconds: motion.seconds, parts: Object.fromEntries(tracks) };
}

export function toAnimations(parts: Part[], motions: Motions): Record<string, ModelAnimation> {
  return Object.fromEntries(Object.entries(motions).map(([name, motion]) => [name, toAnimation(parts, motion)]));
}
