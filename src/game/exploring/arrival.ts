import type { Landmark } from '../../api/world';
import { lookAt, type Pose } from '../../core/camera';
import { clamp } from '../../core/math';
import { EYE_HEIGHT } from '../../engine/physics/player-motion';

/** Someone who looked straight at a spire would see nothing but sky. */
const STEEPEST_PITCH = 15;

/** Standing at a landmark, and facing its top. */
export function poseBefore({ position: [x, y, z], top }: Pick<Landmark, 'position' | 'top'>): Pose {
  const pose = lookAt([Math.floor(x) + 0.5, y + EYE_HEIGHT, Math.floor(z) + 0.5], top);
  return { ...pose, pitch: clamp(pose.pitch / 2, -STEEPEST_PITCH, STEEPEST_PITCH) };
}
