import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import { lerp } from '../../core/math';
import { EYE_HEIGHT, type PlayerBody, SNEAKING_EYE_HEIGHT } from '../../engine/physics/player-motion';

const SPRINT_FOV_FACTOR = 1.12;
/** The share of the way that an eased value goes each tick. */
const EASING = 0.45;
/** A sprint's speed, at which a stride is at its fullest. */
const FULL_STRIDE_BLOCKS_PER_TICK = 0.25;

/** How the player appears at one tick. A frame blends the last two. */
export interface Appearance {
  feet: Vec3;
  eyeHeight: number;
  fovFactor: number;
  /** Blocks walked, which drive the legs and the bob, and how hard those swing, from 0 to 1. */
  walked: number;
  stride: number;
}

export function createAppearance(feet: Vec3 = [0, 0, 0]): Appearance {
  return { feet, eyeHeight: EYE_HEIGHT, fovFactor: 1, walked: 0, stride: 0 };
}

/** A player's appearance at the last two ticks. */
export class AppearanceTrack {
  private current: Appearance;
  private previous: Appearance;

  constructor(feet: Vec3) {
    this.current = this.previous = createAppearance(feet);
  }

  /** `step` is how many blocks the body has moved over the ground in this tick. */
  tick(body: Pick<PlayerBody, 'feet' | 'onGround' | 'sneaking' | 'sprinting'>, step: number): void {
    const { current } = this;
    this.previous = current;
    this.current = {
      feet: body.feet,
      eyeHeight: lerp(current.eyeHeight, eyeHeightOf(body), EASING),
      fovFactor: lerp(current.fovFactor, body.sprinting ? SPRINT_FOV_FACTOR : 1, EASING),
      walked: current.walked + Math.min(step, FULL_STRIDE_BLOCKS_PER_TICK * 1.2),
      stride: lerp(current.stride, body.onGround ? Math.min(step / FULL_STRIDE_BLOCKS_PER_TICK, 1) : 0, EASING),
    };
  }

  /** `progress` runs from 0 at the tick before last to 1 at the last. */
  write(out: Appearance, progress: number): void {
    const { previous, current } = this;
    vec3.lerp(out.feet, previous.feet, current.feet, progress);
    out.eyeHeight = lerp(previous.eyeHeight, current.eyeHeight, progress);
    out.fovFactor = lerp(previous.fovFactor, current.fovFactor, progress);
    out.walked = lerp(previous.walked, current.walked, progress);
    out.stride = lerp(previous.stride, current.stride, progress);
  }
}

export function eyeHeightOf({ sneaking }: Pick<PlayerBody, 'sneaking'>): number {
  return sneaking ? SNEAKING_EYE_HEIGHT : EYE_HEIGHT;
}
