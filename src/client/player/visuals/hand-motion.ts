import { AIR } from '../../../engine/blocks/states';
import { lerp } from '../../../core/math';

const SWING_TICKS = 6;
/** How far the hand sinks or rises in a tick while it changes what it holds. */
const CHANGE_PER_TICK = 0.5;

export interface HandPose {
  state: number;
  /** Each from 0 to 1: how far through a swing it is, and how far it has sunk out of view. */
  swing: number;
  lowered: number;
}

/** The hand's swing, and its dip to fetch another block. */
export class HandMotion {
  /** How many it has begun. */
  swings = 0;
  private state = AIR;
  private swingTicks = SWING_TICKS;
  private lowered = 1;
  private wasLowered = 1;

  swing(): void {
    if (this.swingTicks < SWING_TICKS / 2) return;
    this.swingTicks = 0;
    this.swings++;
  }

  tick(wantedState: number): void {
    this.swingTicks++;
    this.wasLowered = this.lowered;
    if (this.lowered === 1) this.state = wantedState;
    this.lowered =
      this.state === wantedState
        ? Math.max(this.lowered - CHANGE_PER_TICK, 0)
        : Math.min(this.lowered + CHANGE_PER_TICK, 1);
  }

  writePose(out: HandPose, progress: number): void {
    const swing = (this.swingTicks + progress) / SWING_TICKS;
    out.state = this.state;
    out.swing = swing < 1 ? swing : 0;
    out.lowered = lerp(this.wasLowered, this.lowered, progress);
  }
}
