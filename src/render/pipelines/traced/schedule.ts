// Shares the tracing out among frames, so that none keeps the page waiting or trips a GPU's watchdog.
import { clamp } from '../../../core/math';

export const STRIP_ROWS = 4;
/** A sweep takes one sample of every pixel. A quick GPU makes up to this many in a frame. */
export const SWEEPS_A_FRAME = 8;
/** This takes even a software renderer a fraction of a second. With less, frames that are late anyway would get nowhere. */
const LEAST_PIXELS = 8192;
/** A GPU is a few frames behind, so the work may only grow slowly. */
const MOST_GROWTH = 1.25;
const GOLDEN_SHARE = 0.618;

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export class Schedule {
  /** See `strips.vert.glsl`. */
  readonly sweeps = new Float32Array(SWEEPS_A_FRAME * 4);
  /** For each of this frame's sweeps: how many strips it traces, and whether those are its last. */
  readonly stripCounts = new Uint32Array(SWEEPS_A_FRAME);
  readonly completes = Array<boolean>(SWEEPS_A_FRAME).fill(false);
  private pixelsAFrame = LEAST_PIXELS;
  private width = 1;
  private stripCount = 1;
  private stride = 1;
  private stripsDone = 0;
  private lastPixels = 0;

  /** It has a fraction while a sweep is under way. */
  get samples(): number {
    return this.stripsDone / this.stripCount;
  }

  restart(width: number, height: number): void {
    this.width = width;
    this.stripCount = Math.ceil(height / STRIP_ROWS);
    this.stride = Math.ceil(this.stripCount * GOLDEN_SHARE);
    while (greatestCommonDivisor(this.stride, this.stripCount) > 1) this.stride++;
    this.stripsDone = 0;
    // The new view may cost far more than the last.
    this.pixelsAFrame /= 4;
    this.rest();
  }

  rest(): void {
    this.stripCounts.fill(0);
    this.completes.fill(false);
    this.lastPixels = 0;
  }

  /** Plans a frame. `lateness` is the time that the last one took, as a share of what a frame may. */
  plan(wantedSamples: number, lateness: number): void {
    const { stripCount, width } = this;
    if (this.lastPixels > 0) this.pixelsAFrame = this.lastPixels * clamp(1 / lateness, 0.1, MOST_GROWTH);
    this.rest();
    const before = this.stripsDone;
    const strips = Math.ceil(Math.max(this.pixelsAFrame, LEAST_PIXELS) / width / STRIP_ROWS);
    const end = Math.min(before + strips, wantedSamples * stripCount);
    for (let sweep = 0; sweep < SWEEPS_A_FRAME && this.stripsDone < end; sweep++) {
      const first = this.stripsDone % stripCount;
      this.sweeps.set([first, stripCount, this.stride, Math.floor(this.samples)], sweep * 4);
      this.stripCounts[sweep] = Math.min(stripCount - first, end - this.stripsDone);
      this.stripsDone += this.stripCounts[sweep];
      this.completes[sweep] = this.stripsDone % stripCount === 0;
    }
    // A last frame that is cut short says nothing of how much one can do.
    if (end < wantedSamples * stripCount) this.lastPixels = (this.stripsDone - before) * STRIP_ROWS * width;
  }
}
