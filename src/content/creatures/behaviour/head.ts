import type { Vec3 } from '../../../api/common';
import { distanceAcross } from '../../../core/coordinates';
import { clamp, RADIANS_PER_DEGREE, turnBetween } from '../../../core/math';
import { type Body, yawToward } from './body';

/** In degrees. */
export const MAX_HEAD_YAW = 55;
const MAX_PITCH = 30;
/** It turns by this many times what is left, each second. */
const EAGERNESS = 6;

function eased(from: number, to: number, seconds: number): number {
  // It does arrive, so that a creature at rest need not be told of in every tick.
  return Math.abs(to - from) < 0.5 ? to : from + (to - from) * Math.min(EAGERNESS * seconds, 1);
}

/** Where a creature looks, in degrees from straight ahead. */
export class Head {
  yaw = 0;
  pitch = 0;
  /** It may move. */
  private target: Vec3 | null = null;
  private glanceYaw = 0;
  private seconds = 0;

  watch(target: Vec3, seconds: number): void {
    this.target = target;
    this.seconds = seconds;
  }

  /** Unless it is watching something. */
  glance(yaw: number, seconds: number): void {
    if (this.target && this.seconds > 0) return;
    this.target = null;
    this.glanceYaw = yaw;
    this.seconds = seconds;
  }

  lookAhead(): void {
    this.seconds = 0;
  }

  advance(seconds: number, { position, yaw: bodyYaw }: Body, height: number): void {
    const { target } = this;
    const isLooking = (this.seconds -= seconds) > 0;
    let yaw = isLooking && !target ? this.glanceYaw : 0;
    let pitch = 0;
    if (isLooking && target) {
      const turn = turnBetween(bodyYaw, yawToward(position, target[0], target[2]));
      const drop = position[1] + height * 0.85 - target[1];
      // What is behind it would make its head swing from side to side.
      if (Math.abs(turn) < 120) {
        yaw = clamp(turn, -MAX_HEAD_YAW, MAX_HEAD_YAW);
        pitch = clamp(Math.atan2(drop, distanceAcross(position, target)) / RADIANS_PER_DEGREE, -MAX_PITCH, MAX_PITCH);
      }
    }
    this.yaw = eased(this.yaw, yaw, seconds);
    this.pitch = eased(this.pitch, pitch, seconds);
  }
}
