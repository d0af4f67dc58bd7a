import { wrap } from '../../core/math';

/** Where in its pixel each TAA frame samples, in sixteenths: the eight-rooks pattern of 8× MSAA. */
const ROOKS = [
  [1, -3],
  [-1, 3],
  [5, 1],
  [-3, -5],
  [-5, 5],
  [-7, -1],
  [3, 7],
  [7, -7],
];
export const JITTER_COUNT = ROOKS.length;

/** The steps of the R2 sequence, whose points are spread evenly however many of them are taken. */
const R2_STEPS = [0.7548776662, 0.569840291];

/** From −0.5 to 0.5. Upscaling has several pixels to fill from each that is drawn, so its pattern never repeats. */
export function jitterOf(frame: number, axis: number, isUpscaled: boolean): number {
  return isUpscaled ? wrap(frame * R2_STEPS[axis] + 0.5, 1) - 0.5 : ROOKS[frame % JITTER_COUNT][axis] / 16;
}
