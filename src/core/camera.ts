import type { Vec3 } from './coordinates';
import { RADIANS_PER_DEGREE } from './math';

/** An eye and where it looks, in degrees: yaw 0 faces south and 90 west; positive pitch looks down. */
export interface Pose {
  position: Vec3;
  yaw: number;
  pitch: number;
  /** How far it leans to its right. Only a photo's camera does. */
  roll?: number;
}

export function createPose(): Pose {
  return { position: [0, 0, 0], yaw: 0, pitch: 0 };
}

export function lookDirection(yaw: number, pitch: number, out: Vec3 = [0, 0, 0]): Vec3 {
  const level = Math.cos(pitch * RADIANS_PER_DEGREE);
  out[0] = -Math.sin(yaw * RADIANS_PER_DEGREE) * level;
  out[1] = -Math.sin(pitch * RADIANS_PER_DEGREE);
  out[2] = Math.cos(yaw * RADIANS_PER_DEGREE) * level;
  return out;
}

export function lookAt(position: Vec3, target: Vec3): Pose {
  const [x, y, z] = target.map((value, axis) => value - position[axis]);
  return {
    position,
    yaw: Math.atan2(-x, z) / RADIANS_PER_DEGREE,
    pitch: Math.atan2(-y, Math.hypot(x, z)) / RADIANS_PER_DEGREE,
  };
}

/** In pixels. */
export const MAX_PICTURE_SIDE = 8192;
export const MAX_FILM_SECONDS = 600;
