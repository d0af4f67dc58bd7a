import { lerp } from '../core/math';
import type { Viewer } from './viewer';

/** A denser screen would cost more than twice as much again, for nothing that the eye can see. */
const MAX_PIXEL_RATIO = 2;
/** Uploads get this share of a frame's time, so a slow frame takes more of them, and loading takes no longer. */
const UPLOAD_SHARE_OF_FRAME = 0.12;
const MIN_UPLOAD_COLUMNS = 4;

/** Draws a frame whenever the browser asks for one. */
export class FrameLoop {
  /** The time between frames, smoothed. */
  frameMs = 0;
  /** While this is off the loop only uploads, which leaves the machine to the loading. */
  draws = false;
  private lastMs = performance.now();
  private waiters: { isDone: () => boolean; resolve: () => void }[] = [];

  constructor(
    private readonly viewer: Viewer,
    private readonly arrangeScene: (nowMs: number) => void,
    private readonly onError: (error: unknown) => void,
    private readonly signal: AbortSignal,
  ) {
    requestAnimationFrame(this.onFrame);
  }

  /** Resolves after the first frame at whose end the condition holds. */
  until(isDone: () => boolean): Promise<void> {
    return new Promise((resolve) => this.waiters.push({ isDone, resolve }));
  }

  /** The picture can be read from the canvas until this task ends. */
  drawNow(): void {
    const { display } = this.viewer;
    const toPixels = (length: number): number =>
      Math.max(Math.round(length * Math.min(devicePixelRatio, MAX_PIXEL_RATIO)), 1);
    display.resize(toPixels(display.canvas.clientWidth), toPixels(display.canvas.clientHeight));
    this.viewer.draw();
  }

  private readonly onFrame = (nowMs: number): void => {
    if (this.signal.aborted) return;
    try {
      this.runFrame(nowMs);
      requestAnimationFrame(this.onFrame);
    } catch (error) {
      this.onError(error);
    }
  };

  private runFrame(nowMs: number): void {
    const elapsedMs = Math.max(nowMs - this.lastMs, 0);
    this.lastMs = nowMs;
    this.frameMs = lerp(elapsedMs, this.frameMs, Math.exp(-elapsedMs / 400));
    this.viewer.scene.elapsedSeconds = elapsedMs / 1000;
    this.arrangeScene(nowMs);
    if (!this.viewer.display.canDraw) return;

    const { uploads } = this.viewer.renderer;
    const deadline = performance.now() + elapsedMs * (this.draws ? UPLOAD_SHARE_OF_FRAME : 0.5);
    uploads.uploadSome(MIN_UPLOAD_COLUMNS);
    while (!uploads.isEmpty && performance.now() < deadline) uploads.uploadSome(1);
    if (this.draws) this.drawNow();

    this.waiters = this.waiters.filter(({ isDone, resolve }) => {
      if (!isDone()) return true;
      resolve();
      return false;
    });
  }
}
