/** When a change starts to show, in seconds on the scene's clock, and how long it takes. */
export interface Timing {
  startSeconds: number;
  seconds: number;
}

export const AT_ONCE: Timing = { startSeconds: 0, seconds: 0 };

const FROM = 0;
const TARGET = 4;
const START_SECONDS = 8;
const SHARE_PER_SECOND = 9;

/**
 * Up to four numbers that move steadily toward a target. Fractions go in and out by arrays and objects, never as arguments,
 * since V8 makes an object of each that is passed to a function which it has not inlined.
 */
export class Glide {
  private readonly numbers = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

  constructor(target: readonly number[]) {
    this.moveTo(target, AT_ONCE);
  }

  /** It sets off from wherever it is at the start, so it never jumps unless it is given no time. */
  moveTo(target: readonly number[], timing: Timing): void {
    const { numbers } = this;
    const elapsed = (timing.startSeconds - numbers[START_SECONDS]) * numbers[SHARE_PER_SECOND];
    const share = Math.min(Math.max(elapsed, 0), 1);
    for (let axis = 0; axis < target.length; axis++) {
      const now = numbers[FROM + axis] + (numbers[TARGET + axis] - numbers[FROM + axis]) * share;
      numbers[FROM + axis] = timing.seconds > 0 ? now : target[axis];
      numbers[TARGET + axis] = target[axis];
    }
    numbers[START_SECONDS] = timing.startSeconds;
    numbers[SHARE_PER_SECOND] = timing.seconds > 0 ? 1 / timing.seconds : 0;
  }

  /** Where it is by this clock or, for a still picture, where it is going. */
  write(out: number[], clock: { animationSeconds: number; isStill: boolean }): void {
    const { numbers } = this;
    const elapsed = (clock.animationSeconds - numbers[START_SECONDS]) * numbers[SHARE_PER_SECOND];
    const left = clock.isStill ? 0 : 1 - Math.min(Math.max(elapsed, 0), 1);
    for (let axis = 0; axis < out.length; axis++)
      out[axis] = numbers[TARGET + axis] + (numbers[FROM + axis] - numbers[TARGET + axis]) * left;
  }
}
