import { Emitter } from '../../core/emitter';
import { lerp } from '../../core/math';
import type { ViewSettings } from '../../render/settings';
import { AutoScale, type FrameReport } from './auto-scale';
import { toPixels } from './display';
import type { Viewer } from './viewer';

/** Uploads get this share of a frame's time, so a slow frame takes more of them, and loading takes no longer. */
const UPLOAD_SHARE_OF_FRAME = 0.12;
const MIN_UPLOAD_COLUMNS = 2;
/** A shorter queue gets less of that share, so the row of columns that each step of a flight brings is spread out. */
const LONG_QUEUE = 64;
/** Behind a menu, a frame slower than this is followed by a rest several times as long, so that the menu stays quick. */
const SLOW_FRAME_MS = 60;
const REST_FACTOR = 5;
/** With less of the view than this loaded, the machine is too busy for its frames to be judged. */
const LOADED_SHARE = 0.75;
/** That share takes a look at every column, so it is counted only this often. */
const FRAMES_BETWEEN_COUNTS = 8;

/** Draws some frames in place of the viewer. */
export interface Painter {
  /** Returns whether it took this frame. Unless it `mustShow` a picture, it may take it and leave the canvas as it is. */
  draw(mustShow: boolean): boolean;
  end(): void;
}

/** Draws a frame whenever the browser asks for one and the GPU has room for it. */
export class FrameLoop {
  /** The time between frames, smoothed. */
  frameMs = 0;
  /** While this is off the loop only uploads, which leaves the machine to the loading. */
  draws = false;
  isBehindMenu = false;
  /** The last frame was not drawn by the viewer's settings, since their shaders were not ready. */
  isCompiling = false;
  /** `tooSlow` comes when even the lowest scale does not hold the frame rate. `drawn` gives a frame's time on the page. */
  readonly events = new Emitter<{ tooSlow: null; drawn: number }>();
  /** At rest, each frame smooths the edges of the last picture, where it would otherwise start a new one. */
  refines = false;
  private currentPainter: Painter | null = null;
  private wasPainted = false;
  private isAtRest = false;
  private isAsleep = false;
  private lastMs = performance.now();
  /** Its `frameMs` runs until the GPU has room again, and is negative until then. */
  private readonly last: FrameReport = { frameMs: -1, pageMs: 0, gpuWasLate: false };
  private autoScale = new AutoScale();
  private scaledSettings: unknown;
  private framesJudged = 0;
  private isLoaded = false;
  private waiters: { isDone: () => boolean; resolve: () => void }[] = [];

  constructor(
    private readonly viewer: Viewer,
    private readonly arrangeScene: (nowMs: number) => void,
    private readonly onError: (error: unknown) => void,
    private readonly signal: AbortSignal,
  ) {
    requestAnimationFrame(this.onFrame);
    signal.addEventListener('abort', () => (this.painter = null));
  }

  /** The share of the chosen render scale that the loop draws at. */
  get scale(): number {
    return this.autoScale.scale;
  }

  /** The one before it is ended. */
  set painter(painter: Painter | null) {
    this.currentPainter?.end();
    this.currentPainter = painter;
  }

  /** Resolves after the first frame at whose end the condition holds. */
  until(isDone: () => boolean): Promise<void> {
    this.wake();
    return new Promise((resolve) => this.waiters.push({ isDone, resolve }));
  }

  /** At rest, a frame is drawn only for whoever waits for one, and is a still. */
  rest(isAtRest: boolean): void {
    this.isAtRest = isAtRest;
    this.wake();
  }

  private wake(): void {
    if (!this.isAsleep) return;
    this.isAsleep = false;
    this.lastMs = performance.now();
    requestAnimationFrame(this.onFrame);
  }

  /** The picture can be read from the canvas until this task ends. */
  drawNow(scale = 1, settings: ViewSettings = this.viewer.settings, mustShow = true): void {
    const { renderer } = this.viewer;
    this.fitCanvas();
    this.wasPainted = this.currentPainter?.draw(mustShow) ?? false;
    if (this.wasPainted) return;
    renderer.scale = scale;
    const start = performance.now();
    if (this.isAtRest && !this.refines) renderer.resetHistory();
    this.viewer.draw(this.isAtRest && this.refines, settings);
    renderer.scale = 1;
    this.events.emit('drawn', performance.now() - start);
  }

  /** Compiles the shaders now, or starts to, so that the first frame need not. */
  prepare(): void {
    const { renderer, scene, settings } = this.viewer;
    this.fitCanvas();
    if (this.viewer.fallback.choose() === settings) renderer.prepare(scene, settings);
  }

  private fitCanvas(): void {
    const { display } = this.viewer;
    display.resize(toPixels(display.shownOn.clientWidth), toPixels(display.shownOn.clientHeight));
  }

  private readonly onFrame = (nowMs: number): void => {
    this.isAsleep = this.isAtRest && this.waiters.length === 0;
    if (this.signal.aborted || this.isAsleep) return;
    try {
      if (this.isTimeToDraw(nowMs)) this.runFrame(nowMs);
      requestAnimationFrame(this.onFrame);
    } catch (error) {
      this.onError(error);
    }
  };

  private isTimeToDraw(nowMs: number): boolean {
    const { display, renderer } = this.viewer;
    const { last } = this;
    if (this.viewer.isPaused) this.lastMs = nowMs;
    if (this.viewer.isPaused || !display.canDraw) return false;
    last.gpuWasLate ||= renderer.isBehind;
    if (renderer.isBusy) return false;
    if (last.frameMs < 0) last.frameMs = Math.max(nowMs - this.lastMs, 0);
    const rests = this.isBehindMenu && this.draws && this.waiters.length === 0 && last.frameMs > SLOW_FRAME_MS;
    return !rests || nowMs - this.lastMs > last.frameMs * REST_FACTOR;
  }

  private runFrame(nowMs: number): void {
    const { last } = this;
    const startMs = performance.now();
    const elapsedMs = Math.max(nowMs - this.lastMs, 0);
    this.lastMs = nowMs;
    this.frameMs = lerp(last.frameMs, this.frameMs, Math.exp(-elapsedMs / 400));
    this.judgeLastFrame();
    this.viewer.scene.isStill = this.isAtRest;
    this.viewer.scene.elapsedSeconds = this.isAtRest ? 0 : elapsedMs / 1000;
    this.arrangeScene(nowMs);

    const { uploads } = this.viewer.renderer;
    const share = this.draws ? UPLOAD_SHARE_OF_FRAME * Math.min(uploads.length / LONG_QUEUE, 1) : 0.5;
    const deadline = startMs + elapsedMs * share;
    uploads.uploadSome(MIN_UPLOAD_COLUMNS);
    while (uploads.length > 0 && performance.now() < deadline) uploads.uploadSome(1);
    const settings = this.draws ? this.viewer.fallback.choose() : this.viewer.settings;
    this.isCompiling = settings !== this.viewer.settings;
    if (settings && !this.viewer.follower.waitsForCaves) {
      if (this.draws) this.drawNow(this.scale, settings, false);
      if (this.waiters.length > 0) this.wakeWaiters();
    }
    last.frameMs = -1;
    last.pageMs = performance.now() - startMs;
    last.gpuWasLate = false;
  }

  private judgeLastFrame(): void {
    const { viewer } = this;
    const { settings } = viewer;
    // Other settings cost something else, and whoever chose them wants to see them.
    if (settings !== this.scaledSettings) this.autoScale = new AutoScale();
    this.scaledSettings = settings;
    if (!settings.autoScale) return;
    if (this.framesJudged++ % FRAMES_BETWEEN_COUNTS === 0)
      this.isLoaded = viewer.follower.loadedShare(settings.viewDistance) >= LOADED_SHARE;
    const isUsual = this.draws && !this.isAtRest && !this.isCompiling && !this.wasPainted && this.isLoaded;
    if (isUsual) this.autoScale.observe(this.last);
    else this.autoScale.disregard();
    if (this.autoScale.isNotEnough) this.events.emit('tooSlow', null);
  }

  private wakeWaiters(): void {
    this.waiters = this.waiters.filter(({ isDone, resolve }) => {
      if (!isDone()) return true;
      resolve();
      return false;
    });
  }
}
