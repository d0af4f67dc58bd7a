// Shares the tracing out among frames, so that none keeps the page waiting or trips a GPU's watchdog.
import { clamp } from '../../../core/math';

/** Pixels are shaded in groups, and those on a quad's diagonal twice. In a thin strip that would be most of them. */
export const PATCH_SIDE = 64;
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
  /** See `patches.vert.glsl`. */
  readonly sweeps = new Float32Array(SWEEPS_A_FRAME * 4);
  /** For each of this frame's sweeps: how many patches it traces, and whether those are its last. */
  readonly patchCounts = new Uint32Array(SWEEPS_A_FRAME);
  readonly completes = Array<boolean>(SWEEPS_A_FRAME).fill(false);
  private pixelsAFrame = LEAST_PIXELS;
  private patchCount = 1;
  private stride = 1;
  private patchesDone = 0;
  private lastPixels = 0;

  /** It has a fraction while a sweep is under way. */
  get samples(): number {
    return this.patchesDone / this.patchCount;
  }

  restart(width: number, height: number): void {
    this.patchCount = Math.ceil(width / PATCH_SIDE) * Math.ceil(height / PATCH_SIDE);
    this.stride = Math.ceil(this.patchCount * GOLDEN_SHARE);
    while (greatestCommonDivisor(this.stride, this.patchCount) > 1) this.stride++;
    this.patchesDone = 0;
    // The new view may cost far more than the last.
    this.pixelsAFrame /= 4;
    this.rest();
  }

  rest(): void {
    this.patchCounts.fill(0);
    this.completes.fill(false);
    this.lastPixels = 0;
  }

  /** Plans a frame. `lateness` is the time that the last one took, as a share of what a frame may. */
  plan(wantedSamples: number, lateness: number): void {
    const { patchCount } = this;
    if (this.lastPixels > 0) this.pixelsAFrame = this.lastPixels * clamp(1 / lateness, 0.1, MOST_GROWTH);
    this.rest();
    const before = this.patchesDone;
    const patches = Math.ceil(Math.max(this.pixelsAFrame, LEAST_PIXELS) / PATCH_SIDE ** 2);
    const end = Math.min(before + patches, wantedSamples * patchCount);
    for (let sweep = 0; sweep < SWEEPS_A_FRAME && this.patchesDone < end; sweep++) {
      const first = this.patchesDone % patchCount;
      this.sweeps.set([first, patchCount, this.stride, Math.floor(this.samples)], sweep * 4);
      this.patchCounts[sweep] = Math.min(patchCount - first, end - this.patchesDone);
      this.patchesDone += this.patchCounts[sweep];
      this.completes[sweep] = this.patchesDone % patchCount === 0;
    }
    // A last frame that is cut short says nothing of how much one can do.
    if (end < wantedSamples * patchCount) this.lastPixels = (this.patchesDone - before) * PATCH_SIDE ** 2;
  }
}
