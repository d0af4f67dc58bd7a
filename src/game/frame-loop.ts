import { lerp } from '../core/math';
import type { Viewer } from './viewer';

/** A denser screen would cost more than twice as much again, for nothing that the eye can see. */
const MAX_PIXEL_RATIO = 2;
/** Uploads get this share of a frame's time, so a slow frame takes more of them, and loading takes no longer. */
const UPLOAD_SHARE_OF_FRAME = 0.12;
const MIN_UPLOAD_COLUMNS = 4;
/** Behind a menu, a frame slower than this is followed by a rest several times as long, so that the menu stays quick. */
const SLOW_FRAME_MS = 60;
const REST_FACTOR = 5;

/** Draws a frame whenever the browser asks for one and the GPU has room for it. */
export class FrameLoop {
  /** The time between frames, smoothed. */
  frameMs = 0;
  /** While this is off the loop only uploads, which leaves the machine to the loading. */
  draws = false;
  isBehindMenu = false;
  private lastMs = performance.now();
  /** How long the last frame took, until the GPU had room again. */
  private lastCostMs: number | null = null;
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
      if (this.isTimeToDraw(nowMs)) this.runFrame(nowMs);
      requestAnimationFrame(this.onFrame);
    } catch (error) {
      this.onError(error);
    }
  };

  private isTimeToDraw(nowMs: number): boolean {
    const { display, renderer } = this.viewer;
    if (!display.canDraw || renderer.isBusy) return false;
    const costMs = (this.lastCostMs ??= nowMs - this.lastMs);
    const rests = this.isBehindMenu && this.draws && this.waiters.length === 0 && costMs > SLOW_FRAME_MS;
    return !rests || nowMs - this.lastMs > costMs * REST_FACTOR;
  }

  private runFrame(nowMs: number): void {
    const elapsedMs = Math.max(nowMs - this.lastMs, 0);
    this.lastMs = nowMs;
    this.frameMs = lerp(this.lastCostMs ?? 0, this.frameMs, Math.exp(-elapsedMs / 400));
    this.lastCostMs = null;
    this.viewer.scene.elapsedSeconds = elapsedMs / 1000;
    this.arrangeScene(nowMs);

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
